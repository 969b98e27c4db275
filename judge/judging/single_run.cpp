#include "judge/judging/single_run.hpp"

#include "judge/judging/fixed_files.hpp"
#include "judge/test_set/subset.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kMostHabitTests = 256;

TestSet tests_for_habits(const TestSet& tests, TestCase fallback) {
  std::size_t taken = 0;
  TestSet small = subset_of(tests, [&](const TestCase& test) {
    return test.input.size() < kCostlyInput && ++taken <= kMostHabitTests;
  });
  if (!small.cases.empty()) return small;
  fallback.group = "input";
  return {{fallback}, {{fallback.group, 100}}, tests.equal_shares, fallback.digest};
}

}  // namespace

SingleRun run_once(Kit& kit, const Problem& problem, const TestSet& tests,
                   const Submission& submission, const TestCase& test, bool lenient) {
  SingleRun run{{.name = submission.name}, test};
  Build build = kit.builder.build(submission, build_options_for(problem));
  run.submission.build_errors = build.complaint();
  if (!build.program) return run;

  const auto attempt = [&](const Entrant& entrant) {
    run.trial = run_program(kit.sandbox, entrant.program, problem.limits, test.input);
    if (run.has_answer()) check_trial(run.trial, {kit, problem}, entrant, test.input, test.answer);
  };
  const TestSet small = tests_for_habits(tests, test);
  discover_fixed_files(kit, problem, small, *build.program);
  attempt({*build.program});
  run.submission.advice = build.program->help;
  if (run.trial.verdict == Verdict::kWA || run.trial.verdict == Verdict::kPE) {
    // One output cannot tell an answer from a prompt, nor whether a repair was needed.
    Judged judged = judge_submission(kit, problem, small, submission);
    attempt(judged.entrant.value());
    run.submission.advice = std::move(judged.result.advice);
  }
  if (lenient && run.trial.verdict == Verdict::kPE) {
    run.trial.verdict = Verdict::kAC;
    run.trial.message = {};
  }
  run.submission.verdict = run.trial.verdict;
  run.submission.language = row_of(build.program->language).name;
  return run;
}

}  // namespace mazejudge
