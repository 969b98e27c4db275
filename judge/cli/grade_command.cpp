#include <fmt/ranges.h>

#include <iostream>
#include <map>
#include <set>

#include "judge/cli/commands.hpp"
#include "judge/cli/setup.hpp"
#include "judge/compile/toolchains.hpp"
#include "judge/course/feedback.hpp"
#include "judge/course/gradebook.hpp"
#include "judge/grading/best_program.hpp"
#include "judge/intake/intake.hpp"
#include "judge/report/class_reports.hpp"
#include "judge/report/comparison_view.hpp"
#include "judge/report/json.hpp"
#include "judge/report/output_file.hpp"
#include "judge/report/words.hpp"
#include "judge/support/error.hpp"
#include "judge/support/terminal.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

std::vector<std::string> reports_of(const Options& options) {
  return {options.html, options.csv, options.junit, options.gradebook, options.feedback};
}

/// Returns the notes on it.
std::vector<Message> write_upload(const std::string& path, Upload upload) {
  write_report(path, [&](std::ostream& out) { out << upload.bytes; });
  return std::move(upload.notes);
}

/// A student whose language this machine lacks gets no mark, and must not keep the rest from
/// theirs. Returns the fixes.
std::string set_aside_unjudgeable(Intake& intake, Enrolment& enrolment) {
  std::map<Language, std::string> fix_for;  // Empty for a language that the machine has.
  std::set<std::string> fixes;
  const auto lacks_tool = [&](const Submission& program) {
    if (program.files.empty()) return false;
    const Language language = language_of(program.files[0].path).value();
    if (!fix_for.contains(language)) fix_for[language] = missing_tool(row_of(language));
    const std::string& fix = fix_for[language];
    if (!fix.empty()) fixes.insert(fix);
    return !fix.empty();
  };
  for (std::size_t i = intake.students.size(); i-- > 0;) {
    const auto student = intake.students.begin() + static_cast<std::ptrdiff_t>(i);
    if (std::ranges::count_if(student->programs, lacks_tool) == 0) continue;
    intake.ignored.push_back({student->name, "has no mark: this machine lacks a compiler for it"});
    intake.students.erase(student);
    for (std::optional<std::size_t>& work : enrolment.work) {
      if (work == i) work.reset();
      if (work > i) --*work;
    }
  }
  return fmt::format("{}", fmt::join(fixes, "\n"));
}

void print_result(const Options& options, const Result& result, const Comparison* comparison) {
  if (options.json) return write_json(std::cout, result, comparison);
  print_class(std::cout, result);
  if (comparison != nullptr) print_comparison(std::cout << '\n', *comparison);
  const char* gap = "\n";
  for (const std::string& path : reports_of(options)) {
    if (path.empty()) continue;
    std::cout << std::exchange(gap, "") << words("class.wrote", printable(path)) << '\n';
  }
}

}  // namespace

int grade_command(const Options& options) {
  const Problem problem = chosen_problem(options);
  std::vector<std::string> inputs = options.operands;
  inputs.insert(inputs.end(), {options.baseline, options.problem, options.roster});
  check_report_paths(reports_of(options), inputs);
  std::optional<Result> baseline;
  if (!options.baseline.empty()) baseline = read_json(options.baseline);
  const bool has_roster = !options.roster.empty();
  const SiteSheet sheet = has_roster ? read_site_sheet(options.roster) : SiteSheet{};
  const Assignment assignment =
      options.gradebook.empty() ? Assignment{} : chosen_assignment(sheet, options.assignment);

  Intake intake = read_class({options.operands.begin(), options.operands.end()},
                             {options.layout, options.files});
  Enrolment enrolment = has_roster ? enrol(intake.students, sheet) : Enrolment{};
  const std::string missing_tools = set_aside_unjudgeable(intake, enrolment);
  if (intake.students.empty() && !missing_tools.empty()) throw Error(missing_tools);
  Result result = grade_students(std::move(intake.students),
                                 [&](std::vector<Submission> submissions, bool marks_only) {
                                   Options chosen = options;
                                   chosen.no_explain |= marks_only;
                                   return grade_as_chosen(chosen, problem, std::move(submissions));
                                 });
  result.ignored = std::move(intake.ignored);
  if (has_roster) result.roster = enrolment.check;
  const Comparison changes = baseline ? compare_results(*baseline, result) : Comparison{};
  const Comparison* comparison = baseline ? &changes : nullptr;

  // Files first: a reader that closes standard output early, as `head` does, must not cost them.
  write_report(options.html, [&](std::ostream& out) { write_class_page(out, result, comparison); });
  write_report(options.csv, [&](std::ostream& out) { write_class_csv(out, result); });
  write_report(options.junit, [&](std::ostream& out) { write_junit(out, result); });
  std::vector<Message> notes;
  if (!options.gradebook.empty()) {
    notes = write_upload(options.gradebook, fill_gradebook(sheet, assignment, enrolment, result));
  }
  if (!options.feedback.empty()) {
    for (Message& note : write_upload(options.feedback, pack_feedback(result))) {
      notes.push_back(std::move(note));
    }
  }
  print_result(options, result, comparison);
  for (const Message& note : notes) {
    print_wrapped(options.json ? std::cerr : std::cout, "  - ", printable(words(note)));
  }
  if (!missing_tools.empty()) throw Error("some students have no mark, since " + missing_tools);
  return changes.worse.empty() ? kExitAccepted : kExitRejected;
}

}  // namespace mazejudge
