#include "judge/explain/mazes/families.hpp"

#include <algorithm>

#include "judge/explain/mazes/shapes.hpp"

namespace mazejudge {
namespace {

void open_row(Maze& maze, int row, int first, int last) {
  std::fill_n(maze.walls.begin() + maze.index({row, first}), last - first + 1, 0);
}

}  // namespace

Maze staircase(int rows, int columns) {
  Maze maze = filled_maze(rows, columns, true);
  int first = 0;
  for (int row = 0; row < rows; ++row) {
    const int last = static_cast<int>(std::int64_t{row + 1} * (columns - 1) / rows);
    open_row(maze, row, first, last);
    first = last;
  }
  return maze;
}

Maze open_field(int rows, int columns) { return filled_maze(rows, columns, false); }

Maze snake(int rows, int columns) {
  Maze maze = filled_maze(rows, columns, true);
  const int last_run = (rows - 1) / 4 * 4;
  for (int row = 0; row < rows; ++row) {
    const bool at_left = row < last_run && row % 4 != 1;
    const bool at_right = row >= last_run || row % 4 != 3;
    open_row(maze, row, at_left || row == last_run ? 0 : columns - 1, at_right ? columns - 1 : 0);
  }
  return maze;
}

Maze short_snake(int columns, int steps, bool to_corner) {
  const int runs = steps / (columns + 1) + 1;
  Maze maze = path_alone({}, snake(2 * runs + 4, columns), steps);
  const Cell end = maze.target;
  const int rows = end.row + (to_corner ? 3 : 1);
  maze = set_in_walls(maze, 0, rows, columns);
  if (to_corner) {
    open_row(maze, rows - 2, end.column, end.column);
    open_row(maze, rows - 1, end.column, columns - 1);
    maze.target = {rows - 1, columns - 1};
  }
  return maze;
}

}  // namespace mazejudge
