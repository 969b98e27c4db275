// A learner's program as a function, with mistakes to switch on. It shares no code with the model.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "checkers/answer_writer.hpp"
#include "checkers/maze_reader.hpp"
#include "checkers/maze_writer.hpp"
#include "checkers/output_checker.hpp"
#include "judge/explain/explain.hpp"
#include "judge/explain/mazes/families.hpp"
#include "judge/explain/mazes/shapes.hpp"

namespace mazejudge {

struct Learner {
  struct Entry {
    int x, y, steps;
  };

  std::vector<Cell> moves = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  int top = 0, left = 0, bottom = 0, right = 0;  ///< Added to its bounds.
  int open = 0;
  int first_steps = 0;
  bool ignores_walls = false, has_stack = false, breaks_at_bounds = false, breaks_at_walls = false;
  bool tests_before_walls = false, tests_neighbours_only = false;
  std::function<void(Entry& start, Entry& target, int n, int m)> after_reading = [](auto&&...) {};
  std::function<bool(Entry at, Entry target)> is_target = [](Entry at, Entry target) {
    return at.x == target.x && at.y == target.y;
  };
  std::function<int(int x, int y)> key = [](int x, int y) { return x * 200 + y; };
  /// From the distance, the cells taken so far, and the entry queued last.
  std::function<int(int steps, int taken, Entry last)> answer = [](int steps, int, Entry) {
    return steps;
  };
  std::function<std::string(Entry last)> no_path = [](Entry) { return "-1"; };

  std::string operator()(std::string_view input) const {
    const char* next = input.data();
    const auto read = [&] {
      return static_cast<int>(std::strtol(next, const_cast<char**>(&next), 10));
    };
    const int n = read();
    const int m = read();
    if (std::max(n, m) > 150) return "";
    std::vector<std::vector<int>> cells(n + 4, std::vector<int>(m + 4));
    for (int x = 1; x <= n; ++x) {
      for (int y = 1; y <= m; ++y) cells[x][y] = read();
    }
    Entry start{read(), read(), first_steps};
    Entry target{read(), read(), 0};
    after_reading(start, target, n, m);
    std::deque<Entry> queue{start};
    std::set<int> seen{key(start.x, start.y)};
    Entry last = start;
    for (int taken = 0; !queue.empty(); ++taken) {
      const Entry at = has_stack ? queue.back() : queue.front();
      has_stack ? queue.pop_back() : queue.pop_front();
      if (!tests_neighbours_only && is_target(at, target))
        return std::to_string(answer(at.steps, taken, last));
      for (const Cell move : moves) {
        const Entry to{at.x + move.row, at.y + move.column, at.steps + 1};
        if (to.x < 1 + top || to.y < 1 + left || to.x > n + bottom || to.y > m + right) {
          if (breaks_at_bounds) break;
          continue;
        }
        const bool is_wall = cells[to.x][to.y] != open && !ignores_walls;
        const bool may_enter = !is_wall && seen.insert(key(to.x, to.y)).second;
        if (is_target(to, target) &&
            (is_wall ? tests_before_walls : tests_neighbours_only && may_enter)) {
          return std::to_string(answer(to.steps, taken + 1, to));
        }
        if (is_wall && breaks_at_walls) break;
        if (may_enter) queue.push_back(last = to);
      }
    }
    return no_path(last);
  }
};

/// Stands a function in for a program, with tests of every kind up to the problem's size.
class Bench {
 public:
  using Program = std::function<Response(std::string_view input)>;

  explicit Bench(Rules given) : rules(std::move(given)), mazes_(rules) {
    std::vector<Maze> mazes(mazes_.pool.end() - 150, mazes_.pool.end());
    for (const Shape shape : {staircase, open_field, snake}) {
      mazes.push_back(
          legal_form(rules, shape(rules.promises.max_rows, rules.promises.max_columns)).value());
    }
    for (const Maze& maze : mazes) {
      tests_.push_back(make_test(write_input(rules, {maze}), right_output(rules, {maze})));
    }
  }

  static Program printing(const std::function<std::string(std::string_view)>& program) {
    return [=](std::string_view input) { return Response{.output = program(input) + "\n"}; };
  }

  std::vector<Finding> findings(const Program& program) {
    const auto run = [&](const Request& request) {
      Response response = program(std::string(request.written));
      response.expected = right_output(rules, read_input(rules, request.input));
      if (response.verdict != Verdict::kSkip) return response;
      const bool accepted =
          check_output(rules, request.input, response.expected, response.output).accepted;
      response.verdict = accepted ? Verdict::kAC : Verdict::kWA;
      return response;
    };
    Subject subject{rules, workers_, run};
    for (const TestCase& test : tests_) {
      const Response response = run({test.input, test.input});
      subject.tests.push_back({test, response.exit_status == 0 ? response.verdict : Verdict::kRE});
    }
    return explain(subject, &mazes_);
  }

  std::set<std::string> ids(const Program& program) {
    std::set<std::string> found;
    for (const Finding& finding : findings(program)) found.insert(finding.id);
    return found;
  }

  const Rules rules;

 private:
  ProbeMazes mazes_;
  Workers workers_{1};
  std::vector<TestCase> tests_;
};

}  // namespace mazejudge
