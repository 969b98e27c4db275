#include "judge/judging/judge.hpp"

#include "judge/judging/examination.hpp"
#include "judge/judging/fixed_files.hpp"
#include "judge/judging/scoring.hpp"
#include "judge/support/digest.hpp"

namespace mazejudge {
namespace {

Judged judge_build(Kit& kit, const Problem& problem, const TestSet& tests,
                   const Submission& submission, const JudgeOptions& options, bool as_handed_in) {
  Judged judged;
  SubmissionResult& result = judged.result;
  result.name = submission.name;
  if (!submission.files.empty()) {
    result.language = row_of(language_of(submission.files[0].path).value()).name;
    Digest digest;
    for (const SourceFile& file : submission.files) digest.add(file.bytes);
    result.source_digest = digest.hex();
  }
  for (const TestCase& test : tests.cases) result.tests.push_back({test.name, test.group});

  BuildOptions build_options = build_options_for(problem);
  build_options.as_handed_in = as_handed_in;
  Build build = kit.builder.build(submission, build_options);
  result.build_errors = build.complaint();
  if (build.program) {
    result.time_factor = build.program->time_factor;
    discover_fixed_files(kit, problem, tests, *build.program);
    judged.entrant = Entrant{std::move(*build.program)};
    examine(kit, problem, tests, options, *judged.entrant, result);
  }
  score(result, tests, false);
  return judged;
}

}  // namespace

BuildOptions build_options_for(const Problem& problem) {
  return {.memory_mib = problem.limits.memory_mib,
          .standards = {problem.cpp_standard, problem.c_standard}};
}

Judged judge_submission(Kit& kit, const Problem& problem, const TestSet& tests,
                        const Submission& submission, const JudgeOptions& options) {
  Judged helped = judge_build(kit, problem, tests, submission, options, false);
  if (helped.result.verdict != Verdict::kPE || !helped.entrant->program.may_need_no_help ||
      helped.entrant->reading) {
    return helped;
  }
  Judged unaided = judge_build(kit, problem, tests, submission, {.fail_fast = true}, true);
  return std::move(unaided.result.verdict == Verdict::kAC ? unaided : helped);
}

}  // namespace mazejudge
