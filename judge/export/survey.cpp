#include "judge/export/survey.hpp"

#include <algorithm>
#include <cstdlib>

#include "checkers/oracle.hpp"

namespace mazejudge {
namespace {

constexpr int kRoomSide = 8;
constexpr int kLongestSideForShortcuts = 100;

void measure_region(const Maze& maze, const std::vector<int>& labels, Survey& found) {
  std::vector<int> frontiers(*std::max_element(labels.begin(), labels.end()) + 1);
  // The side of the largest open square that ends at each cell of this row and the one above.
  std::vector<int> squares(maze.columns + 1);
  std::vector<int> above(maze.columns + 1);
  std::int64_t links = 0;
  for (int row = 0; row < maze.rows; ++row) {
    squares.swap(above);
    for (int column = 0; column < maze.columns; ++column) {
      const int label = labels[maze.index({row, column})];
      squares[column + 1] = 0;
      if (label == kNoPath) continue;
      squares[column + 1] = 1 + std::min({squares[column], above[column], above[column + 1]});
      found.has_open_room |= squares[column + 1] >= kRoomSide;
      found.widest_frontier = std::max(found.widest_frontier, ++frontiers[label]);
      links += (squares[column] != 0) + (above[column + 1] != 0);
      ++found.reached;
    }
  }
  found.loops = links - found.reached + 1;
}

/// Tries illegal moves between a cell reached from the start and one that reaches the target.
class ShortcutFinder {
 public:
  ShortcutFinder(const Maze& maze, const std::vector<int>& labels)
      : maze_(maze), from_start_(labels) {
    Maze backwards = maze;
    backwards.set_starts({maze.target});
    to_target_ = distance_labels({}, backwards);
  }

  std::set<std::string> find() {
    const Cell last{maze_.rows - 1, maze_.columns - 1};
    try_lane("above", {0, 0}, {0, 1});
    try_lane("below", {last.row, 0}, {0, 1});
    try_lane("left", {0, 0}, {1, 0});
    try_lane("right", {0, last.column}, {1, 0});
    for (int row = 0; row < last.row; ++row) {
      try_move("wrap on", {row, last.column}, {row + 1, 0}, 1);
      try_move("wrap back", {row + 1, 0}, {row, last.column}, 1);
    }
    return found_;
  }

 private:
  /// A walk along the outside of one edge.
  void try_lane(const char* name, Cell first, Cell along) {
    for (Cell from = first; maze_.contains(from); from = from + along) {
      for (Cell to = first; maze_.contains(to); to = to + along) {
        try_move(name, from, to, 2 + std::abs(from.row - to.row + from.column - to.column));
      }
    }
  }

  void try_move(const char* name, Cell from, Cell to, int steps) {
    const int before = from_start_[maze_.index(from)];
    const int after = to_target_[maze_.index(to)];
    const int distance = from_start_[maze_.index(maze_.target)];
    if (before == kNoPath || after == kNoPath) return;
    if (distance == kNoPath || before + steps + after < distance) found_.insert(name);
  }

  const Maze& maze_;
  const std::vector<int>& from_start_;
  std::vector<int> to_target_;
  std::set<std::string> found_;
};

bool needs_cell(Maze maze, Cell cell, int distance) {
  if (!maze.contains(cell) || cell == maze.target) return false;
  maze.walls[maze.index(cell)] = 1;
  return shortest_distance({}, maze) != distance;
}

}  // namespace

Survey survey(const Search& search, const Maze& maze) {
  const std::vector<int> labels = distance_labels(search, maze);
  Survey found;
  found.distance = distance_in(maze, labels);
  measure_region(maze, labels, found);
  if (!search.has_four_neighbours() || !search.has_target) return found;
  if (std::max(maze.rows, maze.columns) <= kLongestSideForShortcuts && maze.is_open(maze.target)) {
    found.shortcuts = ShortcutFinder(maze, labels).find();
    found.needs_diagonal = needs_cell(maze, maze.start + Cell{1, 1}, found.distance);
  }
  return found;
}

}  // namespace mazejudge
