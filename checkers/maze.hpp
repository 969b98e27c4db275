// The maze itself, free of any file format. C++14: exported checkers include it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace mazejudge {

/// The most cells that the kit's tools take in one input, in any shape.
constexpr std::int64_t kMaxCells = 25000000;
constexpr int kMaxCases = 100000;

/// A place in the grid, counted from 0, or a move from one place to another.
struct Cell {
  int row = 0;
  int column = 0;
};

inline bool operator==(Cell a, Cell b) { return a.row == b.row && a.column == b.column; }
inline bool operator!=(Cell a, Cell b) { return !(a == b); }
inline Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }
inline Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.column - b.column}; }

/// Up, down, left, right.
constexpr Cell kSteps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

/// The start or the target of a maze that has none.
constexpr Cell kNowhere = {-1, -1};

struct Maze {
  int rows = 0;
  int columns = 0;
  std::vector<std::uint8_t> walls;  ///< Row by row: 1 is a wall, 0 is open.
  Cell start;
  Cell target;
  std::vector<Cell> other_starts{};  ///< Where a search has many. No cell is a start twice.

  std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.row) * columns + cell.column;
  }
  Cell cell_at(std::size_t index) const {
    return {static_cast<int>(index / columns), static_cast<int>(index % columns)};
  }
  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
  }
  /// False for walls and for places outside the grid.
  bool is_open(Cell cell) const { return contains(cell) && walls[index(cell)] == 0; }

  std::vector<Cell> starts() const {
    std::vector<Cell> all = other_starts;
    if (start != kNowhere) all.insert(all.begin(), start);
    return all;
  }
  void set_starts(const std::vector<Cell>& all) {
    start = all.empty() ? kNowhere : all.front();
    other_starts.assign(all.begin() + (all.empty() ? 0 : 1), all.end());
  }
};

/// One input: a maze for each of its cases.
using Mazes = std::vector<Maze>;

}  // namespace mazejudge
