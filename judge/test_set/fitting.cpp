#include "judge/test_set/fitting.hpp"

#include <algorithm>

#include "checkers/other_paths.hpp"
#include "checkers/validator.hpp"
#include "judge/test_set/maze_edits.hpp"

namespace mazejudge {

bool needs_fitting(const Rules& rules) {
  const GridSearch& search = rules.search;
  return !search.has_four_neighbours() || search.many_starts || !search.has_target ||
         !rules.format.has_walls() || rules.promises.one_route || rules.promises.one_shortest_path;
}

bool fit_maze(const Rules& rules, Maze& maze, bool wants_path) {
  const GridSearch& search = rules.search;
  const auto wall = [&](const std::vector<Cell>& cells) {
    for (const Cell cell : cells) maze.walls[maze.index(cell)] = 1;
  };
  if (!rules.format.has_walls()) std::ranges::fill(maze.walls, 0);
  if (!search.has_target) maze.target = kNowhere;
  if (wants_path || rules.promises.reachable) connect(rules, maze);
  if (rules.promises.one_route) wall(joins_of_routes(search, maze));
  if (rules.promises.one_shortest_path) wall(joins_of_shortest_paths(search, maze));
  return broken_promise_but_size(rules, maze).empty();
}

int least_cases(const Rules& rules) {
  return rules.format.cases == Cases::kOne ? 1 : rules.promises.min_cases;
}

int most_cases(const Rules& rules) {
  return rules.format.cases == Cases::kOne ? 1 : rules.promises.max_cases;
}

}  // namespace mazejudge
