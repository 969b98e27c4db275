// A maze's picture, shrunk to fit.
#pragma once

#include <string>
#include <vector>

#include "checkers/maze.hpp"
#include "checkers/rules.hpp"

namespace mazejudge {

struct Overview {
  /// The symbols of `draw_mazes`, and `:` for a block that is partly wall.
  std::vector<std::string> lines;
  Cell block;  ///< The rows and columns that one character stands for.

  bool is_shrunk() const { return block != Cell{1, 1}; }
};

/// The least number of cells to a block that leaves at most `most` blocks.
int block_side(int cells, int most);

/// A block shows the ends of the path before the path, and the path before walls.
Overview make_overview(const Search& search, const Maze& maze, Cell block);

}  // namespace mazejudge
