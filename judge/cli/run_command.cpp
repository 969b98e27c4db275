#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "checkers/plain_text.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/setup.hpp"
#include "judge/intake/intake.hpp"
#include "judge/problem/spelling.hpp"
#include "judge/report/output_file.hpp"
#include "judge/report/run_view.hpp"
#include "judge/report/words.hpp"
#include "judge/show/maze_file.hpp"
#include "judge/support/error.hpp"
#include "judge/test_set/own_input.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kMostSuggestions = 4;

std::string_view without_group(std::string_view name) { return name.substr(name.find('/') + 1); }

/// By its whole name or, where only one test has that, by its name within its group.
const TestCase& test_named(const TestSet& tests, const std::string& name) {
  std::vector<std::pair<std::size_t, const TestCase*>> by_distance;
  for (const TestCase& test : tests.cases) {
    if (test.name == name) return test;
    by_distance.emplace_back(std::min(spelling_distance(name, test.name),
                                      spelling_distance(name, without_group(test.name))),
                             &test);
  }
  std::ranges::sort(by_distance);
  const bool is_only_match = by_distance.size() == 1 || by_distance[1].first > 0;
  if (by_distance[0].first == 0 && is_only_match) return *by_distance[0].second;

  std::vector<std::string> nearest;
  for (const auto& [distance, test] : by_distance) {
    if (nearest.size() < kMostSuggestions) nearest.push_back(test->name);
  }
  throw Error(words("run.no_such_test", name, either(nearest)));
}

bool has_answer_file(fs::path input) {
  return lower_case(input.extension().string()) == ".in" &&
         (fs::exists(input.replace_extension(".ans")) ||
          fs::exists(input.replace_extension(".out")));
}

TestCase own_test(const Problem& problem, const std::string& operand, Kit& kit) {
  if (operand == "-" && isatty(STDIN_FILENO) != 0) std::cerr << words("run.type_input") << '\n';
  const std::string name = operand == "-" ? words("run.standard_input") : operand;
  TestCase test = test_from_text(kit, problem, name, read_operand(operand));
  if (test.answer.empty() && has_answer_file(operand)) {
    test = read_tests(kit, problem, operand).front();
    test.name = name;
  }
  return test;
}

}  // namespace

int run_command(const Options& options) {
  const Problem problem = chosen_problem(options);
  const Submission submission = read_submission(options.operands[0]);
  const std::string input = options.operands.size() > 1 ? options.operands[1] : "-";
  check_report_paths({options.save}, options.operands);
  Kit kit = chosen_kit(options);
  kit.sandbox.keep_whole_streams();

  std::error_code absent;
  const bool is_own = input == "-" || (fs::exists(input, absent) && !fs::is_directory(input));
  TestCase test = is_own ? own_test(problem, input, kit) : TestCase();
  const bool needs_no_tests = is_own && !problem.generates_tests() && options.tests.empty();
  const TestSet tests =
      needs_no_tests ? TestSet() : chosen_tests(options, problem, kit, {&submission, 1});
  if (!is_own) test = test_named(tests, input);
  write_report(options.save, [&](std::ostream& out) { out << test.input; });

  const SingleRun run = run_once(kit, problem, tests, submission, test, options.lenient);
  options.json ? write_run_json(std::cout, run) : print_run(std::cout, run);
  return run.submission.verdict == Verdict::kAC ? kExitAccepted : kExitRejected;
}

}  // namespace mazejudge
