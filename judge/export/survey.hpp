// Measures a maze, to tell which programs it can catch.
#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "checkers/maze.hpp"
#include "checkers/rules.hpp"

namespace mazejudge {

/// What a search from the start meets. Loops, rooms and shortcuts are those of the four neighbours.
struct Survey {
  int distance = 0;
  std::int64_t reached = 0;
  std::int64_t loops = 0;  ///< Links that could be cut with no cell lost.
  int widest_frontier = 0;
  bool has_open_room = false;  ///< An 8x8 block with no wall.
  /// The slips of a program, such as "wrap", that would give it a shorter way. Small mazes only.
  std::set<std::string> shortcuts;
  /// Every shortest path crosses the cell that a start counted from 1 would mark. Small mazes only.
  bool needs_diagonal = false;
};

Survey survey(const Search& search, const Maze& maze);

}  // namespace mazejudge
