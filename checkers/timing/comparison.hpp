// Decides when one time really differs from another.
#pragma once

#include <vector>

#include "checkers/timing/statistics.hpp"

namespace mazejudge {

/// Milliseconds that one program took, a sample a round.
struct Series {
  std::vector<double> own;  ///< Without the overhead; always positive.
  double overhead = 0;      ///< What starting any program costs.
};

/// Takes the median of `idle`, the times of a program that does nothing, off each of `gross`.
Series without_overhead(const std::vector<double>& gross, const std::vector<double>& idle);

/// The geometric mean of several series, round by round.
Series mean_series(const std::vector<Series>& parts);

/// The least difference that means anything, given how unsure the overhead is.
double resolution_of(const Series& series);

/// For series from the same rounds: whether their difference is within the noise, or under 5%.
bool is_tie(const Series& one, const Series& other);

/// A program's times, with those of the yardstick that ran beside it.
struct Calibrated {
  Series program;
  Series yardstick;
};

enum class Trend { kSame, kSlower, kFaster };

struct TimingChange {
  Trend trend = Trend::kSame;
  Ratio ratio;  ///< New time over old, had the machine stayed the same.
};

/// A change counts if it is at least 20%, and at least 5% with confidence.
TimingChange change_between(const Calibrated& before, const Calibrated& after);

}  // namespace mazejudge
