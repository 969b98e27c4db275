#include "judge/edits/proof.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "judge/judging/scoring.hpp"
#include "judge/test_set/subset.hpp"

namespace mazejudge::edits {
namespace {

using Tests = std::vector<const TestCase*>;

constexpr std::size_t kFewestTests = 3;
/// Of input, times the language's time factor.
constexpr double kCheapBytes = 24 * kMiB;

Verdict verdict_of(const Subject& subject, const TestCase* test) {
  return subject.judged.result.tests[test - subject.tests.cases.data()].verdict;
}

template <class Keep>
Tests tests_where(const Subject& subject, Keep keep) {
  Tests kept;
  for (const TestCase& test : subject.tests.cases) {
    if (keep(test, verdict_of(subject, &test))) kept.push_back(&test);
  }
  std::ranges::stable_sort(kept, {}, [](const TestCase* test) { return test->input.size(); });
  return kept;
}

/// Has a result for every test, and SKIP for those that are not wanted.
Judged judge_part(const Subject& subject, const Submission& edited,
                  const std::set<const TestCase*>& wanted, bool fail_fast) {
  const TestSet part =
      subset_of(subject.tests, [&](const TestCase& test) { return wanted.contains(&test); });
  Judged judged =
      judge_submission(subject.kit, subject.problem, part, edited, {.fail_fast = fail_fast});
  const std::vector<TestResult> results = std::exchange(judged.result.tests, {});
  auto result = results.begin();
  for (const TestCase& test : subject.tests.cases) {
    judged.result.tests.push_back(wanted.contains(&test) ? *result++
                                                         : TestResult{test.name, test.group});
  }
  score(judged.result, subject.tests, false);
  return judged;
}

int count_failed(const Subject& subject, const Judged& judged, const Tests& tests) {
  return std::ranges::count_if(tests, [&](const TestCase* test) {
    return !logic_is_right(judged.result.tests[test - subject.tests.cases.data()].verdict);
  });
}

/// A program that prints a constant passes some tests, but not with different answers.
bool gives_different_answers(const Subject& subject, const Judged& judged) {
  std::set<std::string_view> answers;
  for (std::size_t i = 0; i < judged.result.tests.size(); ++i) {
    if (logic_is_right(judged.result.tests[i].verdict))
      answers.insert(subject.tests.cases[i].answer);
  }
  return answers.size() > 1;
}

}  // namespace

Tests passed_tests(const Subject& subject) {
  return tests_where(subject,
                     [](const TestCase&, Verdict verdict) { return logic_is_right(verdict); });
}

std::vector<Goal> goals_of(const Subject& subject) {
  const std::size_t passed = passed_tests(subject).size();
  std::vector<Goal> goals;
  for (const ScoredGroup& group : subject.tests.groups) {
    Goal goal{tests_where(subject, [&](const TestCase& test, Verdict verdict) {
      return test.group == group.name && !logic_is_right(verdict);
    })};
    const auto count = [&](Verdict verdict) {
      return std::ranges::count_if(
          goal.tests, [&](auto* test) { return verdict_of(subject, test) == verdict; });
    };
    goal.exhausted = count(Verdict::kTLE) + count(Verdict::kMLE) > 0;
    goal.is_broad = 2 * (std::ssize(goal.tests) - count(Verdict::kSkip)) >
                    std::ranges::count(subject.tests.cases, group.name, &TestCase::group);
    if (subject.tests.equal_shares) goal.may_fail = static_cast<int>(goal.tests.size() / 2);
    // A program that never searches can pass a few samples, or a group of special cases.
    const std::size_t passing = passed + goal.tests.size() - goal.may_fail;
    const bool is_telling = passing >= std::max(kFewestTests, subject.tests.cases.size() / 3);
    if (count(Verdict::kSkip) == std::ssize(goal.tests) || !is_telling) continue;
    if (subject.tests.equal_shares || !is_sample(subject.tests, *goal.tests[0]))
      goals.push_back(std::move(goal));
  }
  return goals;
}

bool are_costly(const Subject& subject, const Tests& tests) {
  double bytes = 0;
  for (const TestCase* test : tests) bytes += static_cast<double>(test->input.size());
  return bytes * subject.judged.result.time_factor > kCheapBytes;
}

int count_passed(const Judged& judged) {
  return std::ranges::count_if(judged.result.tests, logic_is_right, &TestResult::verdict);
}

const Goal* first_goal_met(const Subject& subject, const Submission& edited,
                           const std::vector<Goal>& goals) {
  for (const Goal& goal : goals) {
    const Judged judged =
        judge_part(subject, edited, {goal.tests.begin(), goal.tests.end()}, goal.may_fail == 0);
    if (count_failed(subject, judged, goal.tests) <= goal.may_fail) return &goal;
    if (std::ranges::count(judged.result.tests, Verdict::kTLE, &TestResult::verdict) > 0) break;
  }
  return nullptr;
}

std::optional<Judged> prove(const Subject& subject, const Submission& edited, const Goal& goal) {
  const Tests passed = passed_tests(subject);
  std::set<const TestCase*> wanted(passed.begin(), passed.end());
  wanted.insert(goal.tests.begin(), goal.tests.end());
  for (const ScoredGroup& group : subject.tests.groups) {
    const Tests rest = tests_where(subject, [&](const TestCase& test, Verdict) {
      return test.group == group.name && !wanted.contains(&test);
    });
    // A time limit that the original burnt is risked again only by an edit that mended another.
    const bool may_burn = !goal.exhausted && std::ranges::any_of(rest, [&](auto* test) {
      return verdict_of(subject, test) == Verdict::kTLE;
    });
    if (!may_burn && !are_costly(subject, rest)) wanted.insert(rest.begin(), rest.end());
  }
  Judged judged = judge_part(subject, edited, wanted, false);
  const bool holds = count_failed(subject, judged, passed) == 0 &&
                     count_failed(subject, judged, goal.tests) <= goal.may_fail &&
                     gives_different_answers(subject, judged);
  return holds ? std::optional(std::move(judged)) : std::nullopt;
}

}  // namespace mazejudge::edits
