// A submission on a test set.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "judge/judging/result.hpp"
#include "judge/judging/trial.hpp"
#include "judge/kit/kit.hpp"
#include "judge/problem/problem.hpp"
#include "judge/test_set/test_set.hpp"

namespace mazejudge {

struct Judged {
  SubmissionResult result;         ///< Scored strictly (see scoring.hpp), with no findings yet.
  std::optional<Entrant> entrant;  ///< Nothing for CE.
};

struct JudgeOptions {
  bool fail_fast = false;           ///< Skip every test after the first failure.
  std::function<void()> on_test{};  ///< Called, from any thread, as each test ends.
  /// Called, from one thread at a time, with the results of each group that has ended.
  std::function<void(std::span<const TestResult>)> on_group{};
};

/// How a submission to this problem is built.
BuildOptions build_options_for(const Problem& problem);

/// Builds the submission, learns its habits, and runs the tests on all workers.
Judged judge_submission(Kit& kit, const Problem& problem, const TestSet& tests,
                        const Submission& submission, const JudgeOptions& options = {});

}  // namespace mazejudge
