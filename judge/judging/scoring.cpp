#include "judge/judging/scoring.hpp"

#include <algorithm>
#include <cmath>

namespace mazejudge {
namespace {

/// The first failure, else SKIP if any test was not run, else PE if any was, else AC.
Verdict combine(Verdict so_far, Verdict next) {
  const auto rank = [](Verdict verdict) {
    return verdict == Verdict::kAC     ? 0
           : verdict == Verdict::kPE   ? 1
           : verdict == Verdict::kSkip ? 2
                                       : 3;
  };
  return rank(next) > rank(so_far) ? next : so_far;
}

double earned(const GroupResult& group, int passed, bool per_test) {
  if (per_test) return group.points * passed / group.total;
  return passed == group.total ? group.points : 0;
}

/// Whether a program that does no search could pass all the tests that this one did. Shares of
/// a group, and a teacher's own groups, would otherwise pay for a guess.
bool could_be_guessing(const SubmissionResult& result, const TestSet& tests, bool lenient) {
  if (tests.equal_shares) return false;
  Guesses all;
  Guesses passed;
  for (std::size_t i = 0; i < tests.cases.size(); ++i) {
    const Verdict verdict = result.tests[i].verdict;
    all &= tests.cases[i].guesses;
    if (lenient ? logic_is_right(verdict) : verdict == Verdict::kAC) {
      passed &= tests.cases[i].guesses;
    }
  }
  return passed.leave_a_loophole(all);
}

/// To two decimals, without rounding a failure up to full marks.
double rounded(double points) {
  const double nearest = std::round(points * 100) / 100;
  return nearest == 100 && points < 100 - 1e-9 ? 99.99 : nearest;
}

}  // namespace

void forgive_presentation(std::span<TestResult> tests) {
  for (TestResult& test : tests) {
    if (test.verdict != Verdict::kPE) continue;
    test.verdict = Verdict::kAC;
    test.message = {};
  }
}

GroupResult tally(std::span<const TestResult> tests) {
  GroupResult group{.name = tests.front().group, .verdict = Verdict::kAC};
  for (const TestResult& test : tests) {
    group.verdict = combine(group.verdict, test.verdict);
    group.passed += test.verdict == Verdict::kAC ? 1 : 0;
    ++group.total;
  }
  return group;
}

void score(SubmissionResult& result, const TestSet& tests, bool lenient) {
  Verdict verdict = Verdict::kAC;
  double strict = 0;
  double forgiving = 0;
  const bool strict_is_void = could_be_guessing(result, tests, false);
  const bool forgiving_is_void = could_be_guessing(result, tests, true);
  const bool is_void = lenient ? forgiving_is_void : strict_is_void;
  result.groups.clear();
  std::span<TestResult> rest = result.tests;
  for (const ScoredGroup& scored : tests.groups) {
    const auto own = rest.first(std::ranges::count(rest, scored.name, &TestResult::group));
    rest = rest.subspan(own.size());
    const int exact = tally(own).passed;
    const auto right =
        static_cast<int>(std::ranges::count_if(own, logic_is_right, &TestResult::verdict));
    if (lenient) forgive_presentation(own);
    GroupResult group = tally(own);
    group.points = scored.points;
    strict += earned(group, exact, scored.per_test);
    forgiving += earned(group, right, scored.per_test);
    group.score = is_void ? 0 : rounded(earned(group, group.passed, scored.per_test));
    group.points = rounded(group.points);
    verdict = combine(verdict, group.verdict);
    result.groups.push_back(std::move(group));
  }
  result.verdict = result.build_errors.empty() ? verdict : Verdict::kCE;
  const Message why_void = say("advice.no-marks");
  if (forgiving_is_void && forgiving > 0 && std::ranges::count(result.advice, why_void) == 0) {
    result.advice.push_back(why_void);
  }
  result.strict_score = strict_is_void ? 0 : rounded(strict);
  result.lenient_score = forgiving_is_void ? 0 : rounded(forgiving);
  result.score = lenient ? result.lenient_score : result.strict_score;
}

}  // namespace mazejudge
