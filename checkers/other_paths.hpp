// Finds what keeps the path to the target from being the only one. C++14.
#pragma once

#include <vector>

#include "checkers/maze.hpp"
#include "checkers/rules.hpp"

namespace mazejudge {

/// Cells by which other shortest paths join the oracle's. With these walled, it is the only one.
std::vector<Cell> joins_of_shortest_paths(const Search& search, const Maze& maze);

/// The same, for other paths of any length that do not cross themselves.
std::vector<Cell> joins_of_routes(const Search& search, const Maze& maze);

}  // namespace mazejudge
