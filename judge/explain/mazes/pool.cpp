#include "judge/explain/mazes/pool.hpp"

#include <algorithm>
#include <random>

#include "checkers/oracle.hpp"
#include "judge/explain/mazes/shapes.hpp"

namespace mazejudge {
namespace {

constexpr int kLongestSide = 7;
constexpr int kMostOpenInField = 22;
constexpr std::size_t kMostCellsInAll = 200'000;
constexpr std::size_t kLeastCount = 40;

class PoolMaker {
 public:
  explicit PoolMaker(const Rules& rules) : rules_(rules) {}

  std::optional<Maze> draw() {
    const bool tree = below(3) == 0;
    const int rows = side(tree, rules_.promises.min_rows, rules_.promises.max_rows);
    const int columns = rules_.format.one_size || below(3) == 0
                            ? rows
                            : side(tree, rules_.promises.min_columns, rules_.promises.max_columns);
    Maze maze = filled_maze(rows, columns, true);
    if (has_query(rules_)) maze.start = any_cell(maze);
    tree ? grow_tree(maze) : scatter_walls(maze);
    if (!rules_.format.has_walls()) std::ranges::fill(maze.walls, 0);
    for (int more = rules_.search.many_starts ? below(3) : 0; more > 0; --more) {
      if (const Cell cell = any_cell(maze); maze.is_open(cell) && cell != maze.start &&
                                            std::ranges::count(maze.other_starts, cell) == 0)
        maze.other_starts.push_back(cell);
    }
    if (has_query(rules_)) {
      choose_target(maze);
    } else if (below(8) != 0) {
      maze.walls.back() = 0;
    }
    return legal_form(rules_, std::move(maze));
  }

 private:
  int below(std::size_t bound) { return static_cast<int>(dice_() % bound); }

  int side(bool tree, int least, int most) {
    const int wanted = below(12) == 0 ? 1 : 2 + below(kLongestSide - (tree ? 1 : 3));
    return std::min(std::max(wanted, std::min(least, kLongestSide) - border_size(rules_)),
                    most - border_size(rules_));
  }

  Cell any_cell(const Maze& maze) { return {below(maze.rows), below(maze.columns)}; }

  void scatter_walls(Maze& maze) {
    const int walls_in_ten = 1 + below(4);
    for (std::uint8_t& wall : maze.walls) wall = below(10) < walls_in_ten;
    while (std::count(maze.walls.begin(), maze.walls.end(), 0) > kMostOpenInField) {
      maze.walls[below(maze.walls.size())] = 1;
    }
    maze.walls[maze.index(maze.start)] = 0;
  }

  /// Opens only cells with one open neighbour, mostly beside the newest, so that the paths wind.
  void grow_tree(Maze& maze) {
    maze.walls[maze.index(maze.start)] = 0;
    const std::vector<Cell>& moves = rules_.search.moves;
    std::vector<Cell> opened{maze.start};
    for (std::size_t tries = 12 * maze.walls.size(); tries > 0; --tries) {
      const Cell from = below(8) == 0 ? opened[below(opened.size())] : opened.back();
      const Cell cell = from + moves[below(moves.size())];
      if (!maze.contains(cell) || maze.is_open(cell)) continue;
      const auto leads_in = [&](Cell step) { return maze.is_open(cell + step); };
      if (std::ranges::count_if(moves, leads_in) > 1) continue;
      maze.walls[maze.index(cell)] = 0;
      opened.push_back(cell);
    }
  }

  void choose_target(Maze& maze) {
    const std::vector<int> labels = distance_labels(rules_.search, maze);
    const int wish = below(10);
    for (int tries = 0; tries < 20; ++tries) {
      maze.target = wish == 0 ? maze.start : any_cell(maze);
      const bool open = maze.is_open(maze.target);
      const int label = labels[maze.index(maze.target)];
      if (wish == 0 || (wish == 1 ? !open : wish <= 3 ? open && label == kNoPath : label > 0)) {
        return;
      }
    }
  }

  const Rules& rules_;
  std::minstd_rand dice_{1};
};

}  // namespace

std::vector<Maze> probe_pool(const Rules& rules, int count) {
  PoolMaker maker(rules);
  std::vector<Maze> pool;
  std::size_t cells = 0;
  for (int tries = 4 * count; tries > 0 && std::ssize(pool) < count; --tries) {
    if (cells > kMostCellsInAll && pool.size() >= kLeastCount) break;
    if (std::optional<Maze> maze = maker.draw()) {
      cells += maze->walls.size();
      pool.push_back(std::move(*maze));
    }
  }
  return pool;
}

}  // namespace mazejudge
