// The stages from submissions to the result, with the cache in front.
#pragma once

#include <functional>
#include <vector>

#include "judge/judging/judge.hpp"

namespace mazejudge {

struct GradingOptions {
  bool lenient = false;
  bool explain = true;
  bool fail_fast = false;
  bool show_fix = false;
  bool keep_fixes = false;          ///< For a teacher's page, though no other report may show them.
  std::function<void()> on_test{};  ///< Called, from any thread, as each test ends.
  /// Called with the strict marks of each submission that is not cached, before it is explained.
  std::function<void(const SubmissionResult&)> on_judged{};
};

/// Leaves each edit's line, and takes its text away.
void withhold_fixes(std::vector<Finding>& findings);

/// Judges and explains each submission, with progress, and saves each result as it arrives.
Result grade(Kit& kit, const Problem& problem, const TestSet& tests,
             std::vector<Submission> submissions, const GradingOptions& options);

}  // namespace mazejudge
