#include "checkers/timing/comparison.hpp"

#include <algorithm>
#include <cmath>

namespace mazejudge {
namespace {

constexpr double kLeastMs = 0.01;
/// Two builds of one source differ by a few percent, from where their pages happen to lie.
constexpr double kBias = 1.05;
constexpr double kLeastChange = 1.2;

std::vector<double> in_yardsticks(const Calibrated& run) {
  std::vector<double> ratios = run.program.own;
  for (std::size_t round = 0; round < ratios.size(); ++round) {
    ratios[round] /= run.yardstick.own.at(round);
  }
  return ratios;
}

}  // namespace

Series without_overhead(const std::vector<double>& gross, const std::vector<double>& idle) {
  Series series{gross, median(idle)};
  for (double& sample : series.own) sample = std::max(kLeastMs, sample - series.overhead);
  return series;
}

Series mean_series(const std::vector<Series>& parts) {
  Series mean;
  for (const Series& part : parts) mean.overhead += part.overhead / parts.size();
  for (std::size_t round = 0; round < parts[0].own.size(); ++round) {
    std::vector<double> samples;
    samples.reserve(parts.size());
    for (const Series& part : parts) samples.push_back(part.own.at(round));
    mean.own.push_back(geometric_mean(samples));
  }
  return mean;
}

double resolution_of(const Series& series) { return std::max(0.1, series.overhead / 10); }

bool is_tie(const Series& one, const Series& other) {
  const Ratio ratio = paired_ratio(one.own, other.own);
  const bool slower = ratio.low > 1 && ratio.estimate > kBias;
  const bool faster = ratio.high < 1 && ratio.estimate < 1 / kBias;
  return !(slower || faster) || std::abs(median(one.own) - median(other.own)) < resolution_of(one);
}

TimingChange change_between(const Calibrated& before, const Calibrated& after) {
  const Ratio ratio = unpaired_ratio(in_yardsticks(after), in_yardsticks(before));
  const double now = median(after.program.own);
  if (std::abs(now - now / ratio.estimate) >= resolution_of(after.program)) {
    if (ratio.estimate > kLeastChange && ratio.low > kBias) return {Trend::kSlower, ratio};
    if (ratio.estimate < 1 / kLeastChange && ratio.high < 1 / kBias) return {Trend::kFaster, ratio};
  }
  return {Trend::kSame, ratio};
}

}  // namespace mazejudge
