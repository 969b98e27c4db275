#pragma once

#include <optional>
#include <vector>

#include "checkers/maze.hpp"
#include "checkers/rules.hpp"

namespace mazejudge {

/// Every legal maze whose interior has `least` to `most` cells, with every query: by cells, and
/// then by walls. Where the problem's least size is larger, the same mazes stretched to it.
class TinyMazes {
 public:
  static constexpr int kMostCells = 9;

  TinyMazes(const Rules& rules, int least, int most);

  std::optional<Maze> next();

 private:
  /// A grid, whose queries are yet to be chosen.
  struct Grid {
    int rows;
    int columns;
    unsigned walls;  ///< A bit a cell.
  };

  const Rules& rules_;
  std::vector<Grid> grids_;
  std::size_t grid_ = 0;
  int query_ = 0;
};

}  // namespace mazejudge
