// The stages from submissions to the result, with the cache in front.
#pragma once

#include <vector>

#include "judge/judging/judge.hpp"

namespace mazejudge {

struct GradingOptions {
  bool lenient = false;
  bool explain = true;
  bool fail_fast = false;
};

/// Judges and explains each submission, with progress, and saves each result as it arrives.
Result grade(Kit& kit, const Problem& problem, const TestSet& tests,
             std::vector<Submission> submissions, const GradingOptions& options);

}  // namespace mazejudge
