#include "judge/show/overview.hpp"

#include <algorithm>

#include "checkers/picture.hpp"

namespace mazejudge {
namespace {

char shade(const Maze& maze, Cell corner, Cell block) {
  const int rows = std::min(block.row, maze.rows - corner.row);
  const int columns = std::min(block.column, maze.columns - corner.column);
  int walls = 0;
  for (int row = 0; row < rows; ++row) {
    const auto first = maze.walls.begin() + maze.index(corner + Cell{row, 0});
    walls += std::count(first, first + columns, 1);
  }
  const int cells = rows * columns;
  return walls == 0 ? '.' : 3 * walls > 2 * cells ? '#' : ':';
}

}  // namespace

int block_side(int cells, int most) { return (cells + most - 1) / most; }

Overview make_overview(const Search& search, const Maze& maze, Cell block) {
  Overview overview{{}, block};
  for (int row = 0; row < maze.rows; row += block.row) {
    std::string& line = overview.lines.emplace_back();
    for (int column = 0; column < maze.columns; column += block.column) {
      line += shade(maze, {row, column}, block);
    }
  }
  mark_path(overview.lines, search, maze, shown_path(search, maze), block);
  return overview;
}

}  // namespace mazejudge
