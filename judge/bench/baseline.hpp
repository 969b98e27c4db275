// Compares a run of `bench` with an earlier one.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/bench/measurements.hpp"

namespace mazejudge {

struct Difference {
  std::string program;
  std::string workload;  ///< Its name and size, or kMeanLabel.
  TimingChange change;
  /// Where only one of the runs timed it: the verdict in the other, in place of a ratio.
  std::optional<Verdict> failure;
};

struct BaselineComparison {
  std::vector<Difference> differences;
  std::vector<std::string> notes;  ///< What could not be compared.
  std::optional<double> drift;     ///< The yardstick's time now, over its time then.

  bool got_slower() const;
};

/// Throws Error unless the baseline shares a yardstick, a program and an input with the new run,
/// which need have no samples yet.
void require_comparable(const Measurements& before, const Measurements& after);

/// Programs are matched by name, or with each other where both runs have only one.
BaselineComparison compare_with_baseline(const Measurements& before, const Measurements& after);

}  // namespace mazejudge
