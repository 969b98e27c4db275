#include "judge/judging/calibration.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "checkers/tokens.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kEnoughAnswers = 4;
constexpr std::size_t kMostAdded = 12;
constexpr std::size_t kLargestAdded = 256;
constexpr int kMostWithOneAnswer = 2;

bool is_thin_evidence(const std::vector<Attempt>& attempts) {
  std::set<std::string_view> answers;
  bool is_wrapped = false;
  for (const Attempt& attempt : attempts) {
    answers.insert(attempt.answer);
    Tokens tokens(attempt.output);
    std::int64_t number = 0;
    is_wrapped |= !tokens.next().to_integer(number) || !tokens.next().empty();
  }
  return is_wrapped && answers.size() < kEnoughAnswers;
}

}  // namespace

std::optional<Reading> calibrated_reading(Kit& kit, const Problem& problem, const TestSet& tests,
                                          const Program& program, std::vector<Attempt> attempts) {
  TestSet built_in;
  std::deque<std::string> outputs;
  if (tests.equal_shares && is_thin_evidence(attempts)) {
    built_in = built_in_tests(kit, problem);
    std::ranges::stable_sort(built_in.cases, {}, [](auto& test) { return test.input.size(); });
  }
  std::map<std::string_view, int> answers;
  for (const TestCase& test : built_in.cases) {
    if (outputs.size() == kMostAdded || test.input.size() > kLargestAdded) break;
    if (++answers[test.answer] > kMostWithOneAnswer) continue;
    Trial trial = run_program(kit.sandbox, program, problem.limits, test.input);
    // A program made for the user's sizes alone may fail these, which then tell nothing.
    if (trial.verdict == Verdict::kTLE || trial.run.output.size() > kMiB) break;
    if (trial.verdict != Verdict::kAC) continue;
    attempts.push_back(
        {test.input, test.answer, outputs.emplace_back(std::move(trial.run.output))});
  }
  for (Attempt& attempt : attempts) attempt.output = outputs.emplace_back(to_utf8(attempt.output));
  std::optional<Reading> reading = infer_reading(problem.rules, attempts);
  if (!reading) return std::nullopt;
  reading->unwrap = [unwrap = reading->unwrap](std::string_view input, std::string_view output) {
    return unwrap(input, to_utf8(output));
  };
  return reading;
}

}  // namespace mazejudge
