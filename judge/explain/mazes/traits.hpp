// What sets one maze apart from another, as a search meets it.
#pragma once

#include <algorithm>

#include "checkers/rules.hpp"

namespace mazejudge {

enum class Situation { kOrdinary, kUnreachable, kStartIsTarget, kWallTarget };

/// Where no target is sought, kUnreachable means that some open cell is out of reach.
Situation situation_of(const Rules& rules, const Maze& maze);

/// Whether some cell can be reached from the start by two routes.
bool has_loop(const Search& search, const Maze& maze);

/// The distance of the target or, where the task has none, of the farthest cell.
int longest_distance(const Rules& rules, const Maze& maze);

/// Whether the outer ring is all wall.
bool is_walled_in(const Maze& maze);

inline int longer_side(const Maze& maze) { return std::max(maze.rows, maze.columns); }

}  // namespace mazejudge
