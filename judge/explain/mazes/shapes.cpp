#include "judge/explain/mazes/shapes.hpp"

#include <algorithm>

#include "checkers/oracle.hpp"
#include "checkers/validator.hpp"
#include "judge/test_set/fitting.hpp"

namespace mazejudge {
namespace {

/// Moves every start and the target. Starts that come to coincide stay so until `legal_form`.
template <class Move>
void move_ends(Maze& maze, Move move) {
  for (Cell* const end : {&maze.start, &maze.target}) {
    if (*end != kNowhere) *end = move(*end);
  }
  for (Cell& start : maze.other_starts) start = move(start);
}

/// Each cell is copied from `source(cell)`, and is a wall where that lies outside.
template <class Source, class Move>
Maze redrawn(const Maze& maze, int rows, int columns, Source source, Move move) {
  Maze result{rows, columns, {}, maze.start, maze.target, maze.other_starts};
  result.walls.reserve(static_cast<std::size_t>(rows) * columns);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      result.walls.push_back(!maze.is_open(source(Cell{row, column})));
    }
  }
  move_ends(result, move);
  return result;
}

template <class Reflection>
Maze reflected(const Maze& maze, int rows, int columns, Reflection reflect) {
  return redrawn(maze, rows, columns, reflect, reflect);
}

/// In the order in which a program meets them in the grid, each once.
void settle_starts(const Search& search, Maze& maze) {
  if (!search.many_starts) maze.other_starts.clear();
  std::vector<Cell> starts = maze.starts();
  std::ranges::sort(starts, {}, [&](Cell cell) { return maze.index(cell); });
  starts.erase(std::unique(starts.begin(), starts.end()), starts.end());
  for (const Cell start : starts) maze.walls[maze.index(start)] = 0;
  maze.set_starts(starts);
}

/// Repeating the last row and column joins and parts no cells.
Maze stretched(const Maze& maze, int rows, int columns) {
  const auto source = [&](Cell cell) {
    return Cell{std::min(cell.row, maze.rows - 1), std::min(cell.column, maze.columns - 1)};
  };
  return redrawn(maze, rows, columns, source, std::identity());
}

}  // namespace

Maze filled_maze(int rows, int columns, bool walls) {
  const std::size_t cells = static_cast<std::size_t>(rows) * columns;
  return {rows, columns, std::vector<std::uint8_t>(cells, walls), {0, 0}, {rows - 1, columns - 1}};
}

Maze transposed(const Maze& maze) {
  return reflected(maze, maze.columns, maze.rows, [](Cell at) { return Cell{at.column, at.row}; });
}

Maze upside_down(const Maze& maze) {
  return reflected(maze, maze.rows, maze.columns, [&](Cell at) {
    return Cell{maze.rows - 1 - at.row, at.column};
  });
}

Maze mirrored(const Maze& maze) { return transposed(upside_down(transposed(maze))); }

Maze set_in_walls(const Maze& maze, int above, int rows, int columns) {
  const Cell shift{above, above};
  return redrawn(
      maze, rows, columns, [&](Cell cell) { return cell - shift; },
      [&](Cell cell) { return cell + shift; });
}

Maze walled_in(const Maze& maze) { return set_in_walls(maze, 1, maze.rows + 2, maze.columns + 2); }

Maze without_rows(const Maze& maze, int first, int count) {
  Maze result = maze;
  const auto begin = result.walls.begin() + maze.index({first, 0});
  result.walls.erase(begin, begin + maze.index({count, 0}));
  result.rows -= count;
  move_ends(result, [&](Cell end) {
    if (end.row >= first) end.row = std::min(std::max(end.row - count, first), result.rows - 1);
    return end;
  });
  return result;
}

Maze path_alone(const Search& search, const Maze& maze, int steps) {
  std::vector<Cell> path = shortest_path(search, maze);
  path.resize(std::min<std::size_t>(path.size(), steps + 1));
  Maze result = filled_maze(maze.rows, maze.columns, true);
  for (const Cell cell : path) result.walls[result.index(cell)] = 0;
  result.start = path.front();
  result.target = path.back();
  return result;
}

Maze interior(const Rules& rules, const Maze& maze) {
  if (!rules.promises.border) return maze;
  return set_in_walls(maze, -1, maze.rows - 2, maze.columns - 2);
}

std::optional<Maze> legal_form(const Rules& rules, Maze inner) {
  int rows = std::max(inner.rows, rules.promises.min_rows - border_size(rules));
  int columns = std::max(inner.columns, rules.promises.min_columns - border_size(rules));
  if (rules.format.one_size) rows = columns = std::max(rows, columns);
  if (rows != inner.rows || columns != inner.columns) inner = stretched(inner, rows, columns);
  if (!rules.format.has_walls()) std::ranges::fill(inner.walls, 0);
  if (!has_query(rules)) {
    inner.start = {0, 0};
    inner.target = {rows - 1, columns - 1};
  }
  if (!rules.search.has_target) inner.target = kNowhere;
  settle_starts(rules.search, inner);
  keep_promises(rules, inner);
  if (rules.promises.border) inner = walled_in(inner);
  if (!broken_promise(rules, inner).empty()) return std::nullopt;
  return inner;
}

}  // namespace mazejudge
