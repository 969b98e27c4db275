#include <gtest/gtest.h>

#include <set>

#include "checkers/maze_writer.hpp"
#include "checkers/validator.hpp"
#include "judge/explain/mazes/families.hpp"
#include "judge/explain/mazes/pool.hpp"
#include "judge/explain/mazes/shapes.hpp"
#include "judge/explain/mazes/tiny_mazes.hpp"
#include "judge/explain/model/faulty_search.hpp"

namespace mazejudge {
namespace {

std::vector<Rules> many_rules() {
  const std::vector<Cell> knight = {{1, 2},  {2, 1},  {-1, 2},  {-2, 1},
                                    {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
  return {{},
          {.search = {.task = Task::kSteps}, .format = {.query = QueryPlace::kNone}},
          {.search = {.moves = knight}, .format = {.grid = false}},
          {.search = {.task = Task::kFarthest, .many_starts = true, .has_target = false},
           .format = {.query = QueryPlace::kMarked}},
          {.format = {.one_size = true}, .promises = {.reachable = true, .one_route = true}},
          {.promises = {.min_rows = 12, .max_rows = 12, .min_columns = 5, .distinct = true}},
          {.promises = {.max_rows = 4, .max_columns = 5, .border = true, .open_target = true}}};
}

TEST(TinyMazes, HoldEveryGridAndQueryOnce) {
  const Rules rules;
  TinyMazes mazes(rules, 1, 4);
  std::multiset<std::string> inputs;
  while (const auto maze = mazes.next()) inputs.insert(write_input(rules, {*maze}));
  // For each shape of n cells: n starts, n targets, and any walls on the cells but the start.
  EXPECT_EQ(inputs.size(), 1 + 2 * (4 * 2) + 2 * (9 * 4) + 3 * (16 * 8));
  EXPECT_EQ(std::set(inputs.begin(), inputs.end()).size(), inputs.size());
}

TEST(ProbePool, IsLegalAndTheModelWithoutQuirksIsRightOnIt) {
  for (const Rules& rules : many_rules()) {
    const std::vector<Maze> pool = probe_pool(rules, 300);
    EXPECT_EQ(pool.size(), 300U);
    for (const Maze& maze : pool) {
      ASSERT_EQ(broken_promise(rules, maze), "");
      Answer answer = solve(rules.search, maze);
      std::ranges::replace(answer.labels, kNoPath, 0);
      ASSERT_EQ(predict(rules, {}, maze).figures,
                answer.labels.empty() ? Figures{answer.distance} : answer.labels);
    }
  }
}

TEST(Families, HaveOneRouteInEveryShape) {
  for (int rows = 1; rows <= 14; ++rows) {
    for (int columns = 1; columns <= 14; ++columns) {
      EXPECT_EQ(shortest_distance({}, staircase(rows, columns)), rows + columns - 2);
      EXPECT_GE(shortest_distance({}, snake(rows, columns)), (rows - 3) * (columns - 1) / 2);
      EXPECT_NE(shortest_distance({}, snake(rows, columns)), kNoPath);
      EXPECT_FALSE(has_loop({}, staircase(rows, columns)) || has_loop({}, snake(rows, columns)));
    }
  }
}

TEST(Families, AShortSnakeHasTheDistanceAskedFor) {
  for (int steps = 0; steps < 100; ++steps) {
    EXPECT_EQ(shortest_distance({}, short_snake(7, steps, false)), steps);
    EXPECT_GT(shortest_distance({}, short_snake(7, steps, true)), steps);
  }
}

}  // namespace
}  // namespace mazejudge
