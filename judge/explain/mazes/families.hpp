// Mazes of any size that each stretch one thing, so that a failure points at its cause.
#pragma once

#include "checkers/maze.hpp"

namespace mazejudge {

/// Each goes from the top left cell to the bottom right.
using Shape = Maze (*)(int rows, int columns);

/// One short, straight route: only the size is large.
Maze staircase(int rows, int columns);

/// No walls: the most cells and routes.
Maze open_field(int rows, int columns);

/// One route that runs along every other row: the distance is large.
Maze snake(int rows, int columns);

/// The first `steps` steps of a snake, in no more rows than they need. With `to_corner`, the
/// route then goes on to the bottom right cell.
Maze short_snake(int columns, int steps, bool to_corner);

}  // namespace mazejudge
