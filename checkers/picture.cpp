#include "checkers/picture.hpp"

#include <algorithm>

#include "checkers/oracle.hpp"

namespace mazejudge {

std::vector<std::string> draw_mazes(const Search& search, const Mazes& mazes) {
  std::vector<std::string> lines;
  for (const Maze& maze : mazes) {
    std::vector<std::string> picture(maze.rows);
    for (int row = 0; row < maze.rows; ++row) {
      for (int column = 0; column < maze.columns; ++column) {
        picture[row] += maze.is_open({row, column}) ? '.' : '#';
      }
    }
    mark_path(picture, search, maze, shown_path(search, maze), {1, 1});
    if (!lines.empty()) lines.emplace_back();
    lines.insert(lines.end(), picture.begin(), picture.end());
  }
  return lines;
}

std::vector<Cell> shown_path(const Search& search, const Maze& maze) {
  if (search.task == Task::kPlain) return {};
  if (search.task != Task::kFarthest) return shortest_path(search, maze);
  const std::vector<int> labels = distance_labels(search, maze);
  if (distance_in(maze, labels) <= 0) return {};
  Maze aimed = maze;
  aimed.target = maze.cell_at(std::max_element(labels.begin(), labels.end()) - labels.begin());
  return shortest_path(search, aimed);
}

void mark_path(std::vector<std::string>& picture, const Search& search, const Maze& maze,
               const std::vector<Cell>& path, Cell block) {
  const auto at = [&](Cell cell) -> char& {
    return picture[cell.row / block.row][cell.column / block.column];
  };
  const bool numbered = !search.has_four_neighbours() && block == Cell{1, 1};
  for (std::size_t i = 0; i < path.size(); ++i) {
    at(path[i]) = numbered ? static_cast<char>('0' + i % 10) : '*';
  }
  const Cell target = path.empty() ? maze.target : path.back();
  if (target != kNowhere) at(target) = maze.is_open(target) ? 'T' : 'X';
  for (const Cell start : maze.starts()) {
    at(start) = target != kNowhere && &at(start) == &at(target) ? 'B' : 'S';
  }
}

}  // namespace mazejudge
