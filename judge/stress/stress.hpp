// Hunts for a failure on fresh mazes.
#pragma once

#include <cstdint>

#include "judge/judging/judge.hpp"

namespace mazejudge {

struct StressOptions {
  std::uint64_t seed = 0;
  double seconds = 0;
  bool lenient = false;
  bool show_fix = false;
};

/// Runs the submission on all workers until it fails or the time is up, and explains a failure.
/// Given the time, one seed finds the same failure with any number of workers.
Result stress(Kit& kit, const Problem& problem, const Submission& submission,
              const StressOptions& options);

}  // namespace mazejudge
