#include "judge/bench/inputs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include <map>
#include "checkers/maze_reader.hpp"
#include "checkers/maze_writer.hpp"
#include "checkers/validator.hpp"
#include "judge/kit/jury.hpp"
#include "judge/support/digest.hpp"
#include "judge/support/error.hpp"
#include "judge/test_set/generator.hpp"

namespace mazejudge {
namespace {

constexpr int kUsualSide = 1000;
constexpr int kLeastSide = 4;
constexpr int kGreatestSide = 5000;
constexpr std::size_t kMostSizes = 12;

using Shape = std::pair<int, int>;

Question question_of(Kit& kit, const Problem& problem, const Mazes& mazes) {
  std::string input = write_input(problem.rules, mazes);
  std::string answer = Jury(kit, problem).answer(input, &mazes);
  return {std::move(input), std::move(answer)};
}

/// Leaves the start a pocket of its own, with the target in it where the target can be moved.
void wall_in_start(const Rules& rules, Maze& maze) {
  const bool move_target = rules.search.has_target && rules.format.query != QueryPlace::kNone;
  std::vector<Cell> pocket = {maze.start};
  for (const Cell move : rules.search.moves) {
    if (move_target && pocket.size() == 1 && maze.is_open(maze.start + move)) {
      pocket.push_back(maze.target = maze.start + move);
    }
  }
  for (const Cell cell : pocket) {
    for (const Cell move : rules.search.moves) {
      if (maze.contains(cell + move)) maze.walls[maze.index(cell + move)] = 1;
    }
  }
  for (const Cell cell : pocket) maze.walls[maze.index(cell)] = 0;
}

void describe_mazes(Input& input, Kit& kit, const Problem& problem, Mazes mazes) {
  const Rules& rules = problem.rules;
  input.workload.rows = mazes[0].rows;
  input.workload.columns = mazes[0].columns;
  input.workload.legal = broken_input(rules, mazes).empty();
  // Walls need not stop the search that a reference does.
  if (rules.search.many_starts || !problem.reference.empty()) return;
  for (Maze& maze : mazes) wall_in_start(rules, maze);
  if (broken_promise_but_size(rules, mazes).empty())
    input.reading = question_of(kit, problem, mazes);
}

Input input_of(std::string name, Question whole) {
  return {{.name = std::move(name), .digest = Digest().add(whole.input).hex()}, std::move(whole)};
}

InputMaker maker_of(Kit& kit, const Problem& problem, const std::string& family, Shape shape,
                    Workload::Role role, const std::string& description = "") {
  return [&kit, &problem, family, shape, role, description] {
    Generator generator(kit.cache, problem,
                        {"gen", family, "--rows", std::to_string(shape.first), "--cols",
                         std::to_string(shape.second), "--seed", "1"});
    Mazes mazes = generator.only_input();
    const bool start_up = role == Workload::Role::kStartUp;
    Input input = input_of(start_up ? "start-up" : family, question_of(kit, problem, mazes));
    input.workload.role = role;
    input.workload.description = description;
    describe_mazes(input, kit, problem, std::move(mazes));
    if (role != Workload::Role::kCompared) input.reading.reset();
    return input;
  };
}

/// By the family's name.
using Descriptions = std::map<std::string, std::string>;

Descriptions known_families(Cache& cache, const Problem& problem) {
  Descriptions known;
  Generator listing(cache, problem, {"list"});
  while (const auto line = listing.next_line()) {
    const std::size_t gap = line->find(' ');
    known[line->substr(0, gap)] =
        line->substr(std::min(line->size(), line->find_first_not_of(' ', gap)));
  }
  return known;
}

std::vector<std::string> chosen_families(const Descriptions& known, const Problem& problem,
                                         const std::vector<std::string>& asked) {
  if (asked.empty() && !problem.rules.format.has_walls()) return {"open"};
  if (asked.empty()) {
    return {"open",        "random-20",        "random-35",      "random-39", "rooms",
            "backtracker", "snake-horizontal", "snake-vertical", "sealed"};
  }
  std::vector<std::string> families;
  for (const std::string& family : asked) {
    if (!known.contains(family)) {
      throw Error("no maze family is called '" + family + "'; mazejudge gen --list names them");
    }
    if (std::count(families.begin(), families.end(), family) == 0) families.push_back(family);
  }
  return families;
}

/// The legal shape nearest to `rows` by `columns`.
Shape legal_shape(const Rules& rules, int rows, int columns) {
  const Promises& sizes = rules.promises;
  rows = std::clamp(std::max(rows, kLeastSide), sizes.min_rows, sizes.max_rows);
  columns = std::clamp(std::max(columns, kLeastSide), sizes.min_columns, sizes.max_columns);
  if (rules.format.one_size) rows = columns = std::min(rows, columns);
  return {rows, columns};
}

std::set<Shape> chosen_shapes(const Rules& rules, const MazeChoice& choice) {
  std::set<Shape> shapes;
  for (const int side : choice.sides) {
    if (side < kLeastSide || side > kGreatestSide) {
      throw Error(fmt::format("--sizes takes sides from {} to {}, not {}", kLeastSide,
                              kGreatestSide, side));
    }
    shapes.emplace(side, side);
  }
  if (shapes.size() > kMostSizes)
    throw Error(fmt::format("--sizes takes at most {} sides", kMostSizes));
  if (!shapes.empty()) return shapes;
  const Shape largest = legal_shape(rules, kUsualSide, kUsualSide);
  for (int divisor = 1; divisor <= (choice.sweep ? 8 : 1); divisor *= 2) {
    shapes.insert(legal_shape(rules, largest.first / divisor, largest.second / divisor));
  }
  return shapes;
}

}  // namespace

std::vector<InputMaker> maze_inputs(Kit& kit, const Problem& problem, const MazeChoice& choice) {
  using Role = Workload::Role;
  const std::set<Shape> shapes = chosen_shapes(problem.rules, choice);
  std::vector<InputMaker> makers;
  Descriptions known = known_families(kit.cache, problem);
  for (const std::string& family : chosen_families(known, problem, choice.families)) {
    for (const Shape& shape : shapes) {
      const Role role = shape == *shapes.rbegin() ? Role::kCompared : Role::kSwept;
      makers.push_back(maker_of(kit, problem, family, shape, role, known[family]));
    }
  }
  if (shapes.size() > 1) {
    makers.push_back(
        maker_of(kit, problem, "open", legal_shape(problem.rules, 0, 0), Role::kStartUp));
  }
  return makers;
}

std::vector<InputMaker> test_inputs(Kit& kit, const Problem& problem, const TestSet& tests) {
  std::vector<InputMaker> makers;
  makers.reserve(tests.cases.size());
  for (const TestCase& test : tests.cases) {
    makers.emplace_back([&kit, &problem, &test] {
      Input input = input_of(test.name, {std::string(test.input), std::string(test.answer)});
      if (problem.rules.search.task != Task::kPlain) {
        describe_mazes(input, kit, problem, read_input(problem.rules, test.input));
        input.workload.legal = true;
      }
      return input;
    });
  }
  return makers;
}

}  // namespace mazejudge
