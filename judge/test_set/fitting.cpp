#include "judge/test_set/fitting.hpp"

#include <algorithm>

#include "checkers/other_paths.hpp"
#include "checkers/validator.hpp"
#include "judge/test_set/maze_edits.hpp"

namespace mazejudge {

bool needs_fitting(const Rules& rules) {
  const Search& search = rules.search;
  return !search.has_four_neighbours() || search.many_starts || !search.has_target ||
         !rules.format.has_walls() || rules.promises.one_route || rules.promises.one_shortest_path;
}

void keep_promises(const Rules& rules, Maze& maze) {
  const Promises& promises = rules.promises;
  if (promises.one_route || promises.one_shortest_path) {
    const auto joins = promises.one_route ? joins_of_routes : joins_of_shortest_paths;
    for (const Cell cell : joins(rules.search, maze)) maze.walls[maze.index(cell)] = 1;
  }
  // A dead end with loops is legal, but would defeat the backtracking that the promise invites.
  if (promises.one_route) break_loops(rules.search, maze);
  if (promises.reachable && !rules.search.has_target) connect(rules, maze);
}

bool fit_maze(const Rules& rules, Maze& maze, bool wants_path) {
  if (!rules.format.has_walls()) std::ranges::fill(maze.walls, 0);
  if (!rules.search.has_target) maze.target = kNowhere;
  if (wants_path || rules.promises.reachable) connect(rules, maze);
  keep_promises(rules, maze);
  return broken_promise_but_size(rules, maze).empty();
}

int least_cases(const Rules& rules) {
  return rules.format.cases == Cases::kOne ? 1 : rules.promises.min_cases;
}

int most_cases(const Rules& rules) {
  return rules.format.cases == Cases::kOne ? 1 : rules.promises.max_cases;
}

}  // namespace mazejudge
