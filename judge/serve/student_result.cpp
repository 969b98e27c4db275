#include "judge/serve/student_result.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "judge/judging/scoring.hpp"
#include "judge/test_set/subset.hpp"

namespace mazejudge::serve {
namespace {

/// An exact time or size is a number that the program chooses.
std::uint64_t next_power_of_two(double figure) {
  return figure == 0 ? 0 : std::bit_ceil(static_cast<std::uint64_t>(std::ceil(figure)));
}

/// Copies what is known to be harmless, so that a field added later stays out.
SubmissionResult marks_alone(const SubmissionResult& full, const TestSet& tests) {
  SubmissionResult marks{.name = full.name,
                         .language = full.language,
                         .time_factor = full.time_factor,
                         .source_digest = full.source_digest,
                         .sources = full.sources,
                         .verdict = full.verdict,
                         .score = full.score,
                         .strict_score = full.strict_score,
                         .lenient_score = full.lenient_score,
                         .build_errors = full.build_errors,
                         .groups = full.groups};
  int secrets = 0;
  for (std::size_t i = 0; i < full.tests.size(); ++i) {
    const TestResult& test = full.tests[i];
    TestResult& shown = marks.tests.emplace_back(TestResult{
        test.name, test.group, test.verdict, static_cast<double>(next_power_of_two(test.cpu_ms)),
        static_cast<std::int64_t>(next_power_of_two(test.memory_kib))});
    if (!is_secret(tests, tests.cases[i])) continue;
    shown.name = test.group + "/secret-" + std::to_string(++secrets);
    if (!test.message.empty()) shown.message = say("serve.secret_test");
  }
  return marks;
}

void add_words(SubmissionResult& marks, SubmissionResult open) {
  marks.advice = std::move(open.advice);
  marks.findings = std::move(open.findings);
  for (TestResult& test : marks.tests) {
    const auto same = std::ranges::find(open.tests, test.name, &TestResult::name);
    if (same != open.tests.end() && same->verdict == test.verdict) test.message = same->message;
  }
}

}  // namespace

Result grade_for_student(Kit& kit, const Problem& problem, const TestSet& tests,
                         const Submission& submission, GradingOptions options,
                         const std::function<void(const Result&)>& on_marks) {
  const auto will_be_explained = [explain = options.explain](Verdict verdict) {
    return explain && !logic_is_right(verdict) && verdict != Verdict::kCE;
  };
  if (!has_secrets(tests)) {
    options.on_judged = [&](SubmissionResult marks) {
      if (!will_be_explained(marks.verdict)) return;
      score(marks, tests, options.lenient);
      marks.sources = submission.files;
      on_marks({.problem = problem.name,
                .limits = problem.limits,
                .tests_digest = tests.digest,
                .lenient = options.lenient,
                .submissions = {marks}});
    };
    return grade(kit, problem, tests, {submission}, options);
  }

  options.explain = false;
  Result result = grade(kit, problem, tests, {submission}, options);
  SubmissionResult& marks = result.submissions.front();
  const bool is_flawless = marks.verdict == Verdict::kAC && marks.advice.empty();
  marks = marks_alone(marks, tests);
  if (is_flawless || marks.verdict == Verdict::kCE) return result;

  const TestSet open = public_tests(kit, problem, tests);
  if (open.cases.empty()) return result;
  options.explain = will_be_explained(marks.verdict);
  options.on_test = nullptr;
  if (options.explain) on_marks(result);
  add_words(marks, grade(kit, problem, open, {submission}, options).submissions.front());
  return result;
}

}  // namespace mazejudge::serve
