#include "judge/export/limits_check.hpp"

#include <fmt/core.h>

#include <string_view>
#include <utility>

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
    case Verdict::kPE:
      return "; a package has only the standard streams, and forgives no habit";
    default:
      return "";
  }
}

/// Students who followed such a statement would all fail. A name with no dot may be a mere word.
void require_no_mention(const Problem& problem, const std::string& file) {
  const std::string text = problem.statement + '\n' + problem.statement_zh;
  if (file.find('.') == file.npos || text.find(file) == text.npos) return;
  throw Error(fmt::format(
      "the problem's statement names the file {}, but a package uses the standard streams; "
      "take the name out, since the kit states the files wherever they apply",
      file));
}

}  // namespace

void check_limits(Kit& kit, Problem problem, const TestSet& tests) {
  // A package uses the standard streams.
  require_no_mention(problem, std::exchange(problem.input_file, ""));
  require_no_mention(problem, std::exchange(problem.output_file, ""));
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
