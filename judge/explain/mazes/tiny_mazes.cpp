#include "judge/explain/mazes/tiny_mazes.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

#include "judge/explain/mazes/shapes.hpp"

namespace mazejudge {

TinyMazes::TinyMazes(const Rules& rules, int least, int most) : rules_(rules) {
  const int least_rows = std::max(1, rules.promises.min_rows - border_size(rules));
  const int least_columns = std::max(1, rules.promises.min_columns - border_size(rules));
  const bool must_stretch = std::int64_t{least_rows} * least_columns > kMostCells;
  for (int rows = 1; rows <= most; ++rows) {
    for (int columns = 1; rows * columns <= most; ++columns) {
      const bool fits = rows >= least_rows && columns >= least_columns &&
                        (rows == columns || !rules.format.one_size);
      if (rows * columns < least || !(fits || must_stretch)) continue;
      const unsigned grids = rules.format.has_walls() ? 1U << (rows * columns) : 1;
      for (unsigned walls = 0; walls < grids; ++walls) {
        grids_.push_back({rows, columns, walls});
      }
    }
  }
  const auto rank = [](const Grid& grid) {
    return std::tuple(grid.rows * grid.columns, grid.rows + grid.columns,
                      std::popcount(grid.walls));
  };
  std::stable_sort(grids_.begin(), grids_.end(),
                   [&](const Grid& a, const Grid& b) { return rank(a) < rank(b); });
}

std::optional<Maze> TinyMazes::next() {
  for (; grid_ < grids_.size(); ++grid_, query_ = 0) {
    const Grid& grid = grids_[grid_];
    const int cells = grid.rows * grid.columns;
    while (query_ < (has_query(rules_) ? cells * cells : 1)) {
      const int start = query_ / cells;
      const int target = query_++ % cells;
      if ((grid.walls >> start & 1) != 0) continue;
      Maze maze = filled_maze(grid.rows, grid.columns, false);
      for (int cell = 0; cell < cells; ++cell) maze.walls[cell] = grid.walls >> cell & 1;
      maze.start = {start / grid.columns, start % grid.columns};
      maze.target = {target / grid.columns, target % grid.columns};
      // With no target, the second cell serves as a second start, or is not needed.
      if (!rules_.search.has_target && (!rules_.search.many_starts ? target > 0 : target < start)) {
        continue;
      }
      if (!rules_.search.has_target) maze.other_starts = {maze.target};
      if (auto legal = legal_form(rules_, std::move(maze))) return legal;
    }
  }
  return std::nullopt;
}

}  // namespace mazejudge
