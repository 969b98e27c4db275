#include "judge/export/limits_check.hpp"

#include <fmt/core.h>

#include <string_view>

#include "judge/export/sources.hpp"
#include "judge/judging/judge.hpp"
#include "judge/support/error.hpp"
#include "judge/support/word_tables.hpp"

namespace mazejudge {
namespace {

std::string_view remedy(Verdict verdict) {
  switch (verdict) {
    case Verdict::kTLE:
      return "; raise --time-limit, or lower the sizes";
    case Verdict::kMLE:
      return "; raise --memory-limit, or lower the sizes";
    case Verdict::kOLE:
      return "; raise the problem's output limit, or lower the sizes";
    default:
      return "";
  }
}

}  // namespace

void check_limits(Kit& kit, Problem problem, const TestSet& tests) {
  problem.input_file = problem.output_file = "";  // A package uses the standard streams.
  const bool is_own = !problem.reference.empty();
  const Submission accepted =
      is_own ? problem.reference.source
             : Submission{"breadth_first",
                          {{"breadth_first.cpp", solution_source("breadth_first", problem.rules)}}};
  const std::string name = is_own ? "the reference " + accepted.name : "the package's own solution";
  const SubmissionResult result =
      judge_submission(kit, problem, tests, accepted, {.fail_fast = true}).result;
  if (result.verdict == Verdict::kCE) {
    throw Error(name + " does not compile:\n" + in_english(result.build_errors));
  }
  for (const TestResult& test : result.tests) {
    if (test.verdict == Verdict::kAC || test.verdict == Verdict::kSkip) continue;
    throw Error(fmt::format("{} fails the test {}: {}{}", name, test.name, in_english(test.message),
                            remedy(test.verdict)));
  }
}

}  // namespace mazejudge
