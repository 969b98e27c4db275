#include <fmt/core.h>

#include <algorithm>

#include "judge/report/class_reports.hpp"
#include "judge/report/finding_text.hpp"
#include "judge/report/html.hpp"
#include "judge/report/summary.hpp"
#include "judge/report/wording.hpp"
#include "judge/report/words.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

struct Counts {
  int tests = 0;
  int failures = 0;
  int skipped = 0;
  double cpu_ms = 0;

  /// A build error is one failed case more: with skipped cases alone, CI would show a success.
  void add(const SubmissionResult& submission) {
    if (submission.verdict == Verdict::kCE) add(TestResult{.verdict = Verdict::kCE});
    for (const TestResult& test : submission.tests) add(test);
  }

  void add(const TestResult& test) {
    ++tests;
    skipped += test.verdict == Verdict::kSkip;
    failures += test.verdict != Verdict::kSkip && test.verdict != Verdict::kAC;
    cpu_ms += test.cpu_ms;
  }

  std::string attributes() const {
    return fmt::format(R"(tests="{}" failures="{}" errors="0" skipped="{}" time="{:.3f}")", tests,
                       failures, skipped, cpu_ms / 1000);
  }
};

std::string attribute(std::string_view text) { return escape_html(printable(text)); }

/// GitLab shows only the text inside a failure, so that repeats the message and has the `details`.
void write_case(std::ostream& out, const std::string& student, const TestResult& test,
                std::string_view details) {
  out << fmt::format(R"(    <testcase classname="{}" name="{}" time="{:.3f}")", student,
                     attribute(test.name), test.cpu_ms / 1000);
  if (test.verdict == Verdict::kAC) {
    out << "/>\n";
  } else if (test.verdict == Verdict::kSkip) {
    out << "><skipped/></testcase>\n";
  } else {
    const std::string message =
        attribute(test.message.empty() ? meaning_of(test.verdict) : words(test.message));
    out << fmt::format(
        "><failure type=\"{0}\" message=\"{1}\">{0}: {1}\n{2}</failure></testcase>\n",
        name_of(test.verdict), message, details);
  }
}

std::string feedback_for(const SubmissionResult& submission) {
  std::string text;
  for (const Finding& finding : submission.findings) {
    text += fmt::format("{}: {} {}\n", finding.id, title_of(finding), words(finding.hint));
    for (const ShownLine& line : lines_of(finding, submission.sources))
      text += line.sentence + '\n';
  }
  for (const Message& advice : submission.advice) text += words(advice) + '\n';
  if (!submission.other_programs.empty()) text += describe_choice(submission) + '\n';
  return escape_html(text);
}

void write_suite(std::ostream& out, const SubmissionResult& submission) {
  Counts counts;
  counts.add(submission);
  out << fmt::format("  <testsuite name=\"{}\" {}>\n    <properties>", attribute(submission.name),
                     counts.attributes());
  const auto property = [&](std::string_view name, std::string_view value) {
    out << fmt::format(R"(<property name="{}" value="{}"/>)", name, attribute(value));
  };
  property("verdict", name_of(submission.verdict));
  property("score", format_score(submission.score));
  property("file", submission.file);
  property("layout", submission.origin.layout);
  out << "</properties>\n";
  // Jenkins takes all up to the last dot for a package, so that `a.cpp` would be the class `cpp`.
  std::string student = attribute(submission.name);
  std::replace(student.begin(), student.end(), '.', '_');
  const std::string feedback = feedback_for(submission);
  if (submission.verdict == Verdict::kCE) {
    write_case(out, student,
               {.name = "build", .verdict = Verdict::kCE, .message = verbatim(note_on(submission))},
               escape_html(words(submission.build_errors) + '\n') + feedback);
  }
  for (const TestResult& test : submission.tests) write_case(out, student, test, feedback);
  if (!feedback.empty()) out << "    <system-out>" << feedback << "</system-out>\n";
  out << "  </testsuite>\n";
}

}  // namespace

void write_junit(std::ostream& out, const Result& result) {
  Counts counts;
  for (const SubmissionResult& submission : result.submissions) counts.add(submission);
  out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      << fmt::format("<testsuites name=\"{}\" {}>\n", attribute(result.problem),
                     counts.attributes());
  for (const SubmissionResult& submission : result.submissions) write_suite(out, submission);
  out << "</testsuites>\n";
}

}  // namespace mazejudge
