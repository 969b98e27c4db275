#pragma once

#include <ostream>

#include "checkers/maze.hpp"
#include "checkers/rules.hpp"

namespace mazejudge {

/// Prints the maze, the path and a legend. A maze too large for the terminal is shrunk.
void print_picture(std::ostream& out, const Search& search, const Maze& maze);

/// Prints where one move can lead, unless that is to the four neighbours.
void print_moves(std::ostream& out, const Search& search);

}  // namespace mazejudge
