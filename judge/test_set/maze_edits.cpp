#include "judge/test_set/maze_edits.hpp"

#include <algorithm>
#include <deque>

#include "checkers/oracle.hpp"

namespace mazejudge {
namespace {

int inset(const Rules& rules) { return rules.promises.border ? 1 : 0; }

bool is_inside(const Rules& rules, const Maze& maze, Cell cell) {
  const Cell border{inset(rules), inset(rules)};
  return maze.contains(cell - border) && maze.contains(cell + border);
}

/// False where the target is fixed, or nothing but the starts is reached.
bool aim_at_farthest(const Rules& rules, Maze& maze, const std::vector<int>& labels) {
  const auto farthest = std::ranges::max_element(labels);
  if (rules.format.query == QueryPlace::kNone || *farthest <= 0) return false;
  maze.target = maze.cell_at(farthest - labels.begin());
  return true;
}

/// A search in which open cells go to the front of the queue, and walls to the back.
void open_fewest_walls(const Rules& rules, Maze& maze) {
  std::vector<Cell> came_from(maze.walls.size(), kNowhere);
  came_from[maze.index(maze.start)] = maze.start;
  std::deque<Cell> queue{maze.start};
  while (!queue.empty()) {
    const Cell cell = queue.front();
    queue.pop_front();
    for (const Cell move : rules.search.moves) {
      const Cell next = cell + move;
      if (!is_inside(rules, maze, next) || came_from[maze.index(next)] != kNowhere) continue;
      came_from[maze.index(next)] = cell;
      maze.is_open(next) ? queue.push_front(next) : queue.push_back(next);
    }
  }
  if (came_from[maze.index(maze.target)] == kNowhere) return;
  for (Cell cell = maze.target; cell != maze.start; cell = came_from[maze.index(cell)]) {
    maze.walls[maze.index(cell)] = 0;
  }
}

}  // namespace

Maze blank_maze(const Rules& rules, Cell size, bool walled) {
  const Promises& sizes = rules.promises;
  if (rules.format.one_size) size.row = size.column = std::max(size.row, size.column);
  Maze maze{std::clamp(size.row, sizes.min_rows, sizes.max_rows),
            std::clamp(size.column, sizes.min_columns, sizes.max_columns)};
  for (int row = 0; row < maze.rows; ++row) {
    for (int column = 0; column < maze.columns; ++column) {
      maze.walls.push_back(walled || !is_inside(rules, maze, {row, column}));
    }
  }
  maze.start = {inset(rules), inset(rules)};
  maze.target = Cell{maze.rows - 1, maze.columns - 1} - maze.start;
  return maze;
}

Cell any_cell(const Rules& rules, const Maze& maze, Dice& dice) {
  const int border = inset(rules);
  return {border + dice.below(maze.rows - 2 * border),
          border + dice.below(maze.columns - 2 * border)};
}

void connect(const Rules& rules, Maze& maze) {
  const std::vector<int> labels = distance_labels(rules.search, maze);
  if (distance_in(maze, labels) != kNoPath || maze.start == kNowhere) return;
  if (rules.search.has_target) {
    if (!aim_at_farthest(rules, maze, labels)) open_fewest_walls(rules, maze);
  } else if (rules.format.has_walls()) {
    std::ranges::transform(labels, maze.walls.begin(), [](int label) { return label == kNoPath; });
  }
}

bool cut_off(const Search& search, Maze& maze, int layers) {
  const std::vector<int> labels = distance_labels(search, maze);
  const int layer = 2 * distance_in(maze, labels) / 3;
  if (layer < layers) return false;
  for (std::size_t cell = 0; cell < labels.size(); ++cell) {
    if (labels[cell] <= layer && labels[cell] > layer - layers) maze.walls[cell] = 1;
  }
  return true;
}

void break_loops(const Search& search, Maze& maze) {
  std::vector<Cell> tree = shortest_path(search, maze);
  std::vector<std::uint8_t> in_tree(maze.walls.size());
  for (const Cell cell : tree) in_tree[maze.index(cell)] = 1;
  const auto is_in_tree = [&](Cell cell) {
    return maze.contains(cell) && in_tree[maze.index(cell)] != 0;
  };
  for (std::size_t i = 0; i < tree.size(); ++i) {
    for (const Cell move : search.moves) {
      const Cell next = tree[i] + move;
      if (!maze.is_open(next) || is_in_tree(next)) continue;
      const auto leads_here = [&](Cell way) { return is_in_tree(next - way); };
      if (std::ranges::count_if(search.moves, leads_here) > 1) {
        maze.walls[maze.index(next)] = 1;
      } else {
        in_tree[maze.index(next)] = 1;
        tree.push_back(next);
      }
    }
  }
}

void carve_corridors(const Rules& rules, Maze& maze, Dice& dice) {
  const std::vector<Cell>& moves = rules.search.moves;
  const auto has_one_way_in = [&](Cell cell) {
    return std::ranges::count_if(moves, [&](Cell move) { return maze.is_open(cell - move); }) == 1;
  };
  maze.walls[maze.index(maze.start)] = 0;
  std::vector<Cell> choices;
  for (std::vector<Cell> trail{maze.start}; !trail.empty(); choices.clear()) {
    for (const Cell move : moves) {
      const Cell next = trail.back() + move;
      if (is_inside(rules, maze, next) && !maze.is_open(next) && has_one_way_in(next)) {
        choices.push_back(next);
      }
    }
    if (choices.empty()) {
      trail.pop_back();
    } else {
      trail.push_back(choices[dice.below(choices.size())]);
      maze.walls[maze.index(trail.back())] = 0;
    }
  }
  aim_at_farthest(rules, maze, distance_labels(rules.search, maze));
}

void add_starts(Maze& maze, std::size_t count, Dice& dice) {
  std::vector<std::uint8_t> taken = maze.walls;
  std::vector<Cell> starts = maze.starts();
  for (const Cell start : starts) taken[maze.index(start)] = 1;
  if (maze.target != kNowhere) taken[maze.index(maze.target)] = 1;
  std::size_t free_cells = std::ranges::count(taken, 0);
  for (std::size_t cell = 0; cell < taken.size(); ++cell) {
    if (taken[cell] != 0 || static_cast<std::size_t>(dice.below(free_cells--)) >= count) continue;
    starts.push_back(maze.cell_at(cell));
    --count;
  }
  maze.set_starts(starts);
}

}  // namespace mazejudge
