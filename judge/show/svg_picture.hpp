#pragma once

#include <string>
#include <vector>

#include "checkers/maze.hpp"
#include "checkers/rules.hpp"

namespace mazejudge {

/// An SVG file of a picture from `draw_mazes`. `caption` holds no markup.
std::string draw_svg(const std::vector<std::string>& picture, const std::string& caption);

/// The same for mazes of any size: sides above 1000 are shrunk, to keep the file small.
std::string draw_svg(const Search& search, const Mazes& mazes, const std::string& caption);

}  // namespace mazejudge
