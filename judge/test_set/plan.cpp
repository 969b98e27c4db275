#include "judge/test_set/plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "checkers/maze_writer.hpp"
#include "checkers/oracle.hpp"
#include "judge/support/digest.hpp"
#include "judge/test_set/fitting.hpp"
#include "judge/test_set/joined_cases.hpp"
#include "judge/test_set/maze_edits.hpp"

namespace mazejudge {
namespace {

constexpr int kRandomMazes = 16;
constexpr int kRandomSide = 12;
constexpr int kTriesForATie = 3000;

Cell size_of(const Maze& maze) { return {maze.rows, maze.columns}; }

class Planner {
 public:
  Planner(const Problem& problem, const std::vector<PlannedTest>& drawn) : rules_(problem.rules) {
    const Rules& rules = rules_;
    for (const PlannedTest& test : drawn) {
      add(test.group, test.name, test.mazes[0]);
      if (test.group == "sample" || test.group == "edge") continue;
      if (first_group_.empty()) first_group_ = test.group;
      largest_[test.group] = &test.mazes[0];
    }
    if (first_group_.empty()) return;
    if (!rules.search.has_four_neighbours()) add_each_move();
    if (needs_fitting(rules)) add_random_mazes();
    add_ties();
    if (rules.search.many_starts) add_many_starts(drawn);
    if (rules.format.answer == AnswerForm::kYesNo && rules.format.has_walls()) add_both_answers();
    if (!problem.reference.empty() && rules.format.has_walls()) add_obstacles();
  }

  std::vector<PlannedTest> tests() && {
    std::ranges::stable_sort(tests_, {}, [](const PlannedTest& test) {
      return test.group == "sample" ? 0 : test.mazes[0].walls.size();
    });
    return std::move(tests_);
  }

 private:
  /// Fits a maze, and keeps it unless it is there already. Edge cases stay in `edge`.
  void add(std::string group, const std::string& name, Maze maze) {
    const bool is_edge = group == "edge";
    if (group == "sample" && rules_.search.many_starts) add_starts(maze, 1, dice_);
    if (!fit_maze(rules_, maze, !is_edge)) return;
    const int distance = shortest_distance(rules_.search, maze);
    const bool is_answered_like_any =
        rules_.search.task == Task::kSteps || rules_.format.answer == AnswerForm::kYesNo;
    if (is_edge && distance > 0) return;
    if (!is_edge && (distance == 0 || (distance == kNoPath && !is_answered_like_any))) {
      if (group != "small") return;
      group = "edge";
    }
    keep({group, name, {std::move(maze)}});
  }

  void keep(PlannedTest test) {
    const std::string digest = Digest().add(write_input(rules_, test.mazes)).hex();
    if (seen_.insert(digest).second) tests_.push_back(std::move(test));
  }

  /// No larger than the first group's mazes, and all walls if there can be any.
  Maze small_maze(Cell size) {
    const Cell most = size_of(*largest_[first_group_]);
    const int border = rules_.promises.border ? 2 : 0;
    return blank_maze(
        rules_,
        {std::min(size.row + border, most.row), std::min(size.column + border, most.column)}, true);
  }

  void add_each_move() {
    if (rules_.format.query == QueryPlace::kNone) return;
    for (const Cell move : rules_.search.moves) {
      Maze maze = small_maze({std::abs(move.row) + 1, std::abs(move.column) + 1});
      const Cell last = maze.target;
      maze.start = maze.start + Cell{std::max(0, -move.row), std::max(0, -move.column)};
      maze.target = maze.start + move;
      if (std::max(maze.start.row, maze.target.row) > last.row ||
          std::max(maze.start.column, maze.target.column) > last.column) {
        continue;
      }
      maze.walls[maze.index(maze.start)] = maze.walls[maze.index(maze.target)] = 0;
      add(first_group_,
          fmt::format("move-{}-{}-{}-{}", move.row < 0 ? "up" : "down", std::abs(move.row),
                      move.column < 0 ? "left" : "right", std::abs(move.column)),
          maze);
    }
  }

  Maze with_any_ends(Maze maze) {
    if (rules_.format.query == QueryPlace::kNone) return maze;
    maze.start = any_cell(rules_, maze, dice_);
    maze.target = any_cell(rules_, maze, dice_);
    return maze;
  }

  /// Corridors that follow the exercise's own moves or, with no walls, a start and a target.
  void add_random(const std::string& group, const std::string& name, const Maze& walls) {
    Maze maze = with_any_ends(walls);
    if (rules_.format.has_walls()) carve_corridors(rules_, maze, dice_);
    add(group, (rules_.format.has_walls() ? "corridors-" : "anywhere-") + name, std::move(maze));
  }

  void add_random_mazes() {
    for (int i = 1; i <= kRandomMazes; ++i) {
      const Cell size{3 + dice_.below(kRandomSide), 3 + dice_.below(kRandomSide)};
      add_random(first_group_, std::to_string(i), small_maze(size));
    }
    for (const auto& [group, maze] : largest_) {
      add_random(group, "at-most", blank_maze(rules_, size_of(*maze), true));
    }
  }

  /// Any wrong order of the moves swaps two that are next to each other in the right one. For each
  /// such pair, this seeks a maze in which the swap changes the first path.
  void add_ties() {
    const std::vector<Cell>& order = rules_.search.preferred_moves;
    for (std::size_t i = 1; i < order.size(); ++i) {
      Search swapped = rules_.search;
      std::swap(swapped.preferred_moves[i - 1], swapped.preferred_moves[i]);
      for (int tries = 0; tries < kTriesForATie; ++tries) {
        Maze maze =
            with_any_ends(small_maze({3 + dice_.below(kRandomSide), 3 + dice_.below(kRandomSide)}));
        carve_corridors(rules_, maze, dice_);
        for (int hole = 0; hole < 3; ++hole)
          maze.walls[maze.index(any_cell(rules_, maze, dice_))] = 0;
        if (!fit_maze(rules_, maze, true) ||
            shortest_path(swapped, maze) == shortest_path(rules_.search, maze)) {
          continue;
        }
        add(first_group_, fmt::format("tie-between-moves-{}-and-{}", i, i + 1), maze);
        break;
      }
    }
  }

  void add_with_starts(const std::string& group, const std::string& name, Maze maze,
                       std::size_t count) {
    if (!rules_.format.has_walls()) std::ranges::fill(maze.walls, 0);
    if (!rules_.search.has_target) maze.target = kNowhere;
    add_starts(maze, count, dice_);
    add(group, name, std::move(maze));
  }

  void add_many_starts(const std::vector<PlannedTest>& drawn) {
    for (const PlannedTest& test : drawn) {
      Maze maze = test.mazes[0];
      if (maze.walls.size() > std::size_t{kRandomSide} * kRandomSide) continue;
      if (test.group == first_group_) {
        add_with_starts(test.group, test.name + "-more-starts", maze, 1 + dice_.below(2));
      } else if (test.group == "edge" && maze.walls.size() <= 6) {
        add_with_starts("edge", test.name + "-all-starts", maze, maze.walls.size());
        maze.set_starts({});
        add("edge", test.name + "-no-start", maze);
      }
    }
    for (const auto& [group, maze] : largest_) {
      add_with_starts(group, "few-starts", *maze, 6);
      Maze field = blank_maze(rules_, size_of(*maze), false);
      add_with_starts(group, "starts-everywhere", field, field.walls.size() / 10);
      // Searched from in turn, each of these brings most of the field nearer.
      for (Cell cell = field.start + Cell{0, 1}; field.is_open(cell); ++cell.column) {
        field.other_starts.push_back(cell);
      }
      add(group, "row-of-starts", std::move(field));
    }
  }

  /// A maze with no path for each size in each group.
  void add_both_answers() {
    std::set<std::tuple<std::string, int, int>> done;
    for (PlannedTest test : std::vector(tests_)) {
      Maze& maze = test.mazes[0];
      const std::tuple size(test.group, maze.rows, maze.columns);
      if (done.contains(size) || !cut_off(rules_.search, maze)) continue;
      done.insert(size);
      test.name += "-cut-off";
      keep(std::move(test));
    }
  }

  /// Keeps a maze with or without a path.
  void add_as_it_is(const std::string& group, const std::string& name, Maze maze) {
    if (fit_maze(rules_, maze)) keep({group, name, {std::move(maze)}});
  }

  void add_scattered(const std::string& group, const std::string& name, Cell size, int percent) {
    Maze maze = blank_maze(rules_, size, false);
    for (std::uint8_t& wall : maze.walls) wall |= dice_.below(100) < percent ? 1 : 0;
    maze.walls[maze.index(maze.start)] = maze.walls[maze.index(maze.target)] = 0;
    add_as_it_is(group, fmt::format("scattered-{}-{}", percent, name), std::move(maze));
  }

  /// A reference has its own idea of what bars the way. So each group gains mazes that a wall of
  /// one layer cuts off, and of two, and fields with too many walls for an ordinary path.
  void add_obstacles() {
    constexpr std::size_t kCutOffInGroup = 4;
    for (const auto& [group, largest] : largest_) {
      std::vector<PlannedTest> own;
      for (const PlannedTest& test : tests_) {
        if (test.group == group) own.push_back(test);
      }
      for (std::size_t i = 0; i < std::min(kCutOffInGroup, own.size()); ++i) {
        const PlannedTest& test = own[own.size() - 1 - i * own.size() / kCutOffInGroup];
        for (const int layers : {1, 2}) {
          Maze maze = test.mazes[0];
          if (!cut_off(rules_.search, maze, layers)) continue;
          add_as_it_is(group, fmt::format("{}-behind-{}", test.name, layers), std::move(maze));
        }
      }
      for (const int percent : {10, 30})
        add_scattered(group, "at-most", size_of(*largest), percent);
    }
    for (int i = 1; i <= 2 * kRandomMazes; ++i) {
      const Cell size{2 + dice_.below(kRandomSide / 2), 2 + dice_.below(kRandomSide / 2)};
      add_scattered(first_group_, std::to_string(i), size_of(small_maze(size)), 30 + i % 4 * 10);
    }
  }

  const Rules& rules_;
  Dice dice_{1};
  std::string first_group_;
  std::map<std::string, const Maze*> largest_;  ///< Of each group that has a size.
  std::set<std::string> seen_;
  std::vector<PlannedTest> tests_;
};

}  // namespace

bool needs_planning(const Problem& problem) {
  const Rules& rules = problem.rules;
  return !problem.reference.empty() || needs_fitting(rules) ||
         rules.format.answer == AnswerForm::kYesNo || most_cases(rules) > 1 ||
         rules.format.first_path;
}

std::vector<PlannedTest> plan_tests(const Problem& problem, const std::vector<PlannedTest>& drawn) {
  const Rules& rules = problem.rules;
  std::vector<PlannedTest> tests = Planner(problem, drawn).tests();
  if (most_cases(rules) > 1) join_cases(rules, tests);
  return tests;
}

}  // namespace mazejudge
