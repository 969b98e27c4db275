#include <algorithm>
#include <iostream>

#include "judge/bench/json.hpp"
#include "judge/bench/lineup.hpp"
#include "judge/bench/rounds.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/setup.hpp"
#include "judge/report/output_file.hpp"
#include "judge/support/error.hpp"
#include "judge/test_set/subset.hpp"

namespace mazejudge {
namespace {

Measurements measure(const Options& options, const Problem& problem,
                     const std::optional<Measurements>& baseline) {
  const std::vector<Submission> lineup =
      options.operands.empty() ? reference_lineup(problem) : read_lineup(options.operands);
  Kit kit = chosen_kit(options);
  const Hyperfine hyperfine(kit.cache);
  std::vector<InputMaker> inputs;
  if (options.tests.empty() && !problem.is_plain()) {
    inputs = maze_inputs(kit, problem, {options.families, options.sweep, options.sizes});
  }
  const TestSet tests = chosen_tests(options, problem, kit);
  const TestSet timed = subset_of(tests, [&](const TestCase& test) {
    return problem.generator.empty() || tests.equal_shares ||
           test.group == tests.groups.back().name;
  });
  if (inputs.empty()) inputs = test_inputs(kit, problem, timed);
  Field field = check_field(kit, problem, tests, lineup, inputs, options.lenient);
  if (baseline) require_comparable(*baseline, field.measurements);
  return time_field(kit, hyperfine, std::move(field));
}

}  // namespace

int bench_command(const Options& options) {
  const bool own_tests = !options.tests.empty();
  if (own_tests && (options.sweep || !options.families.empty())) {
    throw Error("--tests are timed as they are, so --sizes and --families do not go with it");
  }
  check_report_paths({options.csv, options.html}, {options.baseline, options.problem});
  std::optional<Measurements> baseline;
  if (!options.baseline.empty()) baseline = read_bench_json(options.baseline);

  BenchReport report;
  Problem problem = chosen_problem(options);
  if (problem.is_plain() && (options.sweep || !options.families.empty())) {
    throw Error("--sizes and --families need a maze problem");
  }
  report.adapted = options.operands.empty() && adapt_to_references(problem);
  if (report.adapted && own_tests) {
    throw Error(
        "the reference solutions cannot read this problem's tests: name the programs to compare");
  }
  report.measurements = measure(options, problem, baseline);
  report.standings = standings_of(report.measurements);
  if (baseline) report.baseline = compare_with_baseline(*baseline, report.measurements);

  (options.json ? write_bench_json : print_bench)(std::cout, report);
  write_report(options.csv, [&](std::ostream& out) { write_bench_csv(out, report); });
  write_report(options.html, [&](std::ostream& out) { write_bench_page(out, report); });
  const std::vector<Contender>& contenders = report.measurements.contenders;
  const bool rejected = std::any_of(contenders.begin(), contenders.end(),
                                    [](const Contender& contender) { return contender.rejected; });
  return rejected || (report.baseline && report.baseline->got_slower()) ? kExitRejected
                                                                        : kExitAccepted;
}

}  // namespace mazejudge
