#include <iostream>

#include "judge/cli/commands.hpp"
#include "judge/cli/setup.hpp"
#include "judge/grading/best_program.hpp"
#include "judge/intake/intake.hpp"
#include "judge/report/class_reports.hpp"
#include "judge/report/comparison_view.hpp"
#include "judge/report/json.hpp"
#include "judge/report/output_file.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

void print_result(const Options& options, const Result& result, const Comparison* comparison) {
  if (options.json) return write_json(std::cout, result, comparison);
  print_class(std::cout, result);
  if (comparison != nullptr) print_comparison(std::cout << '\n', *comparison);
  const char* gap = "\n";
  for (const std::string& path : {options.html, options.csv, options.junit}) {
    if (!path.empty()) std::cout << std::exchange(gap, "") << "Wrote " << printable(path) << '\n';
  }
}

}  // namespace

int grade_command(const Options& options) {
  const Problem problem = chosen_problem(options);
  std::vector<std::string> inputs = options.operands;
  inputs.insert(inputs.end(), {options.baseline, options.problem});
  check_report_paths({options.html, options.csv, options.junit}, inputs);
  std::optional<Result> baseline;
  if (!options.baseline.empty()) baseline = read_json(options.baseline);

  Intake intake = read_class({options.operands.begin(), options.operands.end()},
                             {options.layout, options.files});
  Result result = grade_students(std::move(intake.students),
                                 [&](std::vector<Submission> submissions, bool marks_only) {
                                   Options chosen = options;
                                   chosen.no_explain |= marks_only;
                                   return grade_as_chosen(chosen, problem, std::move(submissions));
                                 });
  result.ignored = std::move(intake.ignored);
  const Comparison changes = baseline ? compare_results(*baseline, result) : Comparison{};
  const Comparison* comparison = baseline ? &changes : nullptr;

  // Files first: a reader that closes standard output early, as `head` does, must not cost them.
  write_report(options.html, [&](std::ostream& out) { write_class_page(out, result, comparison); });
  write_report(options.csv, [&](std::ostream& out) { write_class_csv(out, result); });
  write_report(options.junit, [&](std::ostream& out) { write_junit(out, result); });
  print_result(options, result, comparison);
  return changes.worse.empty() ? kExitAccepted : kExitRejected;
}

}  // namespace mazejudge
