#include "judge/report/submission_view.hpp"

#include <fmt/core.h>

#include "judge/judging/scoring.hpp"
#include "judge/report/finding_view.hpp"
#include "judge/report/summary.hpp"
#include "judge/report/wording.hpp"
#include "judge/report/words.hpp"
#include "judge/support/terminal.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

void print_headline(std::ostream& out, const SubmissionResult& submission, bool scored) {
  out << paint(ink_of(submission.verdict), name_of(submission.verdict)) << "  "
      << paint(Ink::kBold, printable(submission.name));
  if (scored) {
    out << "  " << format_score(submission.score) << "/100";
    if (const std::string other = other_score(submission); !other.empty()) {
      out << "  " << words("phrase.aside", other);
    }
  }
  out << '\n';
}

void print_groups(std::ostream& out, const SubmissionResult& submission) {
  Table table("llrr");
  table.add_heading({words("result.group"), "", words("result.passed"), words("result.points")});
  for (const GroupResult& group : submission.groups) {
    table.add_row({printable(group.name), paint(ink_of(group.verdict), name_of(group.verdict)),
                   fmt::format("{}/{}", group.passed, group.total),
                   format_score(group.score) + "/" + format_score(group.points),
                   paint(Ink::kDim, describe_skipped(submission.tests, group))});
  }
  table.print(out, 2);
}

void print_tests(std::ostream& out, const SubmissionResult& submission) {
  print_groups(out, submission);
  const Usage worst = worst_usage(submission);
  out << '\n';
  print_wrapped(out, "  ",
                words("result.worst", format_time(worst.cpu_ms), format_memory(worst.memory_kib)));
  if (const TestResult* test = first_failure(submission)) {
    print_wrapped(out, "  ", words("result.first-failure", describe_failure(*test)));
  }
}

void print_hunt(std::ostream& out, const Hunt& hunt, const SubmissionResult& submission) {
  print_wrapped(
      out, "  ",
      words(logic_is_right(submission.verdict) ? "result.hunt-clean" : "result.hunt-tried",
            format_count(hunt.mazes), fmt::format("{:.1f}", hunt.seconds), hunt.seed));
  for (const std::string& file : hunt.saved) {
    out << "  " << words("result.saved", printable(file)) << '\n';
  }
}

void print_build_errors(std::ostream& out, const SubmissionResult& submission) {
  out << "  " << paint(Ink::kBold, words("phrase.sentence", meaning_of(Verdict::kCE))) << "\n\n";
  // Never wrapped: a compiler points at the line above.
  for (const std::string& line : excerpt(words(submission.build_errors), 40, 400)) {
    out << (line.empty() ? "" : "  ") << line << '\n';
  }
}

void print_advice(std::ostream& out, const SubmissionResult& submission) {
  out << "  "
      << paint(Ink::kBold,
               words(submission.verdict == Verdict::kPE ? "result.only-advice" : "result.advice"))
      << '\n';
  for (const std::string& advice : words(submission.advice)) {
    print_wrapped(out, "  - ", printable(advice, true));
  }
}

}  // namespace

void print_group(std::ostream& out, std::span<const TestResult> tests) {
  const GroupResult group = tally(tests);
  out << fmt::format("  {:<8}  {}  {}/{}  {}\n", printable(group.name),
                     paint(ink_of(group.verdict), fmt::format("{:<3}", name_of(group.verdict))),
                     group.passed, group.total, paint(Ink::kDim, describe_skipped(tests, group)));
}

void print_submission(std::ostream& out, const Result& result, const SubmissionResult& submission) {
  print_headline(out, submission, !result.hunt);
  out << '\n';
  if (submission.verdict == Verdict::kCE) {
    print_build_errors(out, submission);
  } else if (result.hunt) {
    print_hunt(out, *result.hunt, submission);
  } else {
    print_tests(out, submission);
  }
  for (const Finding& finding : submission.findings)
    print_finding(out << '\n', finding, submission.sources);
  if (!submission.advice.empty()) print_advice(out << '\n', submission);
}

}  // namespace mazejudge
