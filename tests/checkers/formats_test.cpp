// Properties that hold for every search and every format together.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <functional>

#include "checkers/answer_reader.hpp"
#include "checkers/answer_writer.hpp"
#include "checkers/maze_reader.hpp"
#include "checkers/maze_writer.hpp"
#include "checkers/other_paths.hpp"
#include "checkers/output_checker.hpp"
#include "checkers/picture.hpp"
#include "checkers/validator.hpp"
#include "tests/checkers/any_maze.hpp"

namespace mazejudge {
namespace {

using Path = std::vector<Cell>;

template <class Value>
Value any_of(std::initializer_list<Value> values) {
  return values.begin()[any_number(0, static_cast<int>(values.size()) - 1)];
}

/// Up to five moves, which need not have opposites.
Search any_search(Task task) {
  Search search{task, {}};
  while (search.moves.size() < 2 || (search.moves.size() < 5 && any_number(0, 3) > 0)) {
    const Cell move{any_number(-1, 2), any_number(-2, 1)};
    if (move != Cell{} && std::ranges::count(search.moves, move) == 0) search.moves.push_back(move);
  }
  return search;
}

Maze any_tiny_maze() {
  Maze maze = any_maze();
  RC_PRE(maze.walls.size() <= 16U);
  return maze;
}

/// Every path that does not cross itself, in the order of the moves that they take.
std::vector<Path> all_routes(const Search& search, const Maze& maze) {
  std::vector<Path> routes;
  Path path;
  const std::function<void(Cell)> visit = [&](Cell cell) {
    if (!maze.is_open(cell) || std::ranges::count(path, cell) > 0) return;
    path.push_back(cell);
    if (cell == maze.target) routes.push_back(path);
    for (const Cell move : search.moves) {
      if (cell != maze.target) visit(cell + move);
    }
    path.pop_back();
  };
  visit(maze.start);
  std::ranges::stable_sort(routes, {}, &Path::size);
  return routes;
}

Rules any_rules() {
  Rules rules{any_search(any_of({Task::kDistance, Task::kSteps, Task::kPath})), any_format()};
  Format& format = rules.format;
  format.columns_first = any_of({false, true});
  format.cases = any_of({Cases::kCounted, Cases::kUntilEnd, Cases::kUntilZeros});
  format.blank_line = any_of({false, true});
  format.query = any_of({format.query, QueryPlace::kMarked, QueryPlace::kWithSize});
  if (format.spaced) format.wall = any_of<std::string>({format.wall, "-1", "00"});
  format.label = any_of({"", "Case {case}: ", "#{case}\n"});
  format.sentence = any_of({"{answer}", "YES\n{answer}", "In {answer} steps."});
  if (rules.search.task == Task::kPath && any_of({false, true})) format.sentence = "";
  format.path = any_of({PathForm::kCells, PathForm::kLetters});
  format.path_cell = any_of({"{row} {column}", "({row}, {column})", "[{column},{row}]"});
  format.path_separator = any_of({"\n", " ", "->"});
  format.letters = std::string("ABCDE").substr(0, rules.search.moves.size());
  format.wall_value = any_of({"0", "#"});
  format.unreached_value = any_of({"-1", "INF"});
  return rules;
}

Mazes any_input(const Rules& rules) {
  Mazes mazes;
  for (int left = any_number(1, 3); left > 0;) {
    mazes.push_back(any_maze());
    broken_promise(rules, mazes.back()).empty() ? void(--left) : mazes.pop_back();
  }
  return mazes;
}

RC_GTEST_PROP(AnySearch, FindsTheFirstOfTheShortestRoutes, ()) {
  const Search search = any_search(Task::kPath);
  const Maze maze = any_tiny_maze();
  const std::vector<Path> routes = all_routes(search, maze);
  const Path first = routes.empty() ? Path() : routes[0];
  RC_ASSERT(shortest_path(search, maze) == first);
  RC_ASSERT(shortest_distance(search, maze) + 1 == static_cast<int>(first.size()));
}

RC_GTEST_PROP(AnySearch, KnowsWhenAPathIsTheOnlyOneAndCanMakeItSo, ()) {
  const Search search = any_of({Search(), any_search(Task::kPath)});
  const Maze maze = any_tiny_maze();
  const auto count = [&](const Maze& one, bool shortest_only) {
    const std::vector<Path> routes = all_routes(search, one);
    return std::ranges::count_if(routes, [&](const Path& route) {
      return !shortest_only || route.size() == routes[0].size();
    });
  };
  for (const bool shortest_only : {false, true}) {
    const Path joins = (shortest_only ? joins_of_shortest_paths : joins_of_routes)(search, maze);
    RC_ASSERT(joins.empty() == (count(maze, shortest_only) <= 1));
    Maze walled = maze;
    for (const Cell cell : joins) walled.walls[walled.index(cell)] = 1;
    RC_ASSERT((count(walled, shortest_only) == 1) == (count(maze, shortest_only) > 0));
  }
}

RC_GTEST_PROP(AnySearch, MeasuresFromTheNearestStart, ()) {
  const Search search = any_search(Task::kSteps);
  Maze both = any_maze();
  RC_PRE(both.is_open(both.target) && both.start != both.target);
  const std::vector<int> from_one = distance_labels(search, both);
  std::swap(both.start, both.target);
  std::vector<int> nearest = distance_labels(search, both);
  std::ranges::transform(nearest, from_one, nearest.begin(), [](int a, int b) {
    return a == kNoPath || b == kNoPath ? std::max(a, b) : std::min(a, b);
  });
  both.other_starts = {both.target};
  RC_ASSERT(distance_labels(search, both) == nearest);
}

RC_GTEST_PROP(AnyFormat, ReadsBackItsInputsAndAnswers, ()) {
  const Rules rules = any_rules();
  const Mazes mazes = any_input(rules);
  const std::string input = write_input(rules, mazes);
  validate_strictly(rules, input);
  RC_ASSERT(draw_mazes(rules.search, read_input(rules, input)) == draw_mazes(rules.search, mazes));
  const std::string output = right_output(rules, mazes);
  const std::vector<PrintedAnswer> printed = read_output(rules, mazes, output);
  RC_ASSERT(printed.back().readable);
  RC_ASSERT(write_output(rules, mazes, {printed.begin(), printed.end()}) == output);
}

RC_GTEST_PROP(AnyFormat, AcceptsAnOutputWithOneByteChangedOnlyIfItIsStillRight, ()) {
  const Rules rules = any_rules();
  const Mazes mazes = any_input(rules);
  const std::string input = write_input(rules, mazes);
  const std::string right = right_output(rules, mazes);
  for (std::size_t at = 0; at < std::min<std::size_t>(right.size(), 60); ++at) {
    for (const std::string& output : {right.substr(0, at), std::string(right).replace(at, 1, "x"),
                                      std::string(right).insert(at, "99")}) {
      RC_ASSERT(check_output(rules, input, right, output).accepted == same_tokens(right, output));
    }
  }
}

RC_GTEST_PROP(AnyFormat, AcceptsEveryShortestPathAndNoOther, ()) {
  Rules rules = any_rules();
  rules.search.task = Task::kPath;
  const Maze maze = any_tiny_maze();
  RC_PRE(broken_promise(rules, maze).empty());
  const Mazes mazes{maze, maze};
  const std::string input = write_input(rules, mazes);
  const std::vector<Path> routes = all_routes(rules.search, maze);
  for (const bool only_first : {false, true}) {
    if (only_first) rules.search.preferred_moves = rules.search.moves;
    for (const Path& route : routes) {
      const Answer answer{static_cast<int>(route.size()) - 1, {}, route};
      const Check check = check_output(rules, input, right_output(rules, mazes),
                                       write_output(rules, mazes, {answer, answer}));
      RC_ASSERT(check.accepted ==
                (only_first ? route == routes[0] : route.size() == routes[0].size()));
    }
  }
}

TEST(Marks, AreCountedWithTheirPlace) {
  const auto error = [](const std::string& text) {
    try {
      read_input({.format = {.spaced = false, .query = QueryPlace::kMarked}}, text);
      return std::string();
    } catch (const InputError& fault) {
      return std::string(fault.what());
    }
  };
  EXPECT_EQ(error("1 3\nSST\n"), "line 2, column 2: a second cell is marked S");
  EXPECT_EQ(error("1 2\nS0\n"), "line 2, column 1: no cell is marked T as the target");
}

TEST(Picture, NumbersJumpsAndShowsEveryStart) {
  const Search jumps{.moves = {{0, 2}}};
  const Maze row{1, 7, {0, 1, 0, 0, 0, 0, 0}, {0, 0}, {0, 6}};
  EXPECT_EQ(draw_mazes(jumps, {row, row}), (std::vector<std::string>{"S#1.2.T", "", "S#1.2.T"}));
  const Search spread{.task = Task::kFarthest, .many_starts = true, .has_target = false};
  const Maze field{1, 6, {0, 0, 0, 0, 0, 0}, {0, 0}, kNowhere, {{0, 2}}};
  EXPECT_EQ(draw_mazes(spread, {field}), std::vector<std::string>{"S.S**T"});
}

}  // namespace
}  // namespace mazejudge
