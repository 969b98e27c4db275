// The generators draw mazes with walls, one start, a target and four moves. This makes them legal
// for any other exercise.
#pragma once

#include "checkers/maze.hpp"
#include "checkers/rules.hpp"

namespace mazejudge {

/// False where a generator's mazes are legal as they come, with the paths that it meant.
bool needs_fitting(const Rules& rules);

/// Walls what the promises rule out: other routes, and open cells that are out of reach.
void keep_promises(const Rules& rules, Maze& maze);

/// Changes as little as it can, and never the size. Gives the maze a path if one is promised or,
/// where possible, `wants_path`. Returns whether the maze is now legal, its size aside.
bool fit_maze(const Rules& rules, Maze& maze, bool wants_path = false);

/// The fewest and the most cases of an input.
int least_cases(const Rules& rules);
int most_cases(const Rules& rules);

}  // namespace mazejudge
