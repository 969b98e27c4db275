#include "judge/bench/labels.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace mazejudge {

std::string size_label(const Workload& workload) {
  return workload.rows == 0 ? "" : fmt::format("{}×{}", workload.rows, workload.columns);
}

std::string label_with_size(const Workload& workload) {
  return workload.rows == 0 ? workload.name : workload.name + " " + size_label(workload);
}

std::string format_figure(double value) {
  return fmt::format("{:.{}f}", value, value < 9.995 ? 2 : value < 99.95 ? 1 : 0);
}

std::string format_spread(const Figure& figure) { return "±" + format_share(figure.spread); }

std::string format_ratio(const Figure& figure) {
  if (figure.tie) return "tie";
  if (figure.at_least) return fmt::format(">{:.0f}×", std::floor(figure.ratio));
  return figure.ratio == 1 ? "best" : format_figure(figure.ratio) + "×";
}

std::string format_share(std::optional<double> share) {
  return share ? fmt::format("{:.0f}%", 100 * *share) : std::string(kNoFigure);
}

std::string format_exponent(std::optional<double> exponent) {
  return exponent ? fmt::format("{:.2f}", *exponent) : std::string(kNoFigure);
}

std::string format_change(const Difference& difference) {
  const TimingChange& change = difference.change;
  if (difference.failure) {
    return fmt::format("{} {}", change.trend == Trend::kSlower ? "now" : "was",
                       name_of(*difference.failure));
  }
  return fmt::format("{:.2f}× the time ({:.2f} to {:.2f})", change.ratio.estimate, change.ratio.low,
                     change.ratio.high);
}

std::string_view name_of(Trend trend) {
  return trend == Trend::kSame ? "same" : trend == Trend::kSlower ? "slower" : "faster";
}

std::string subject_of(const BenchReport& report) {
  const Measurements& all = report.measurements;
  const std::vector<std::size_t>& compared = report.standings.compared;
  if (compared.empty()) return all.problem;
  const std::string size = size_label(all.workloads[compared[0]]);
  const bool one_size = !size.empty() && std::all_of(compared.begin(), compared.end(), [&](auto i) {
    return size_label(all.workloads[i]) == size;
  });
  return fmt::format("{}, {}{} rounds", all.problem, one_size ? size + " mazes, " : "",
                     report.standings.rounds);
}

std::string conclusion_of(const BenchReport& report) {
  const std::vector<Standing>& programs = report.standings.programs;
  if (programs.size() < 2 || !programs[1].mean) return "";
  const std::string& first = report.contender(programs[0]).name;
  if (programs[1].rank > 1) {
    return fmt::format("{} is the fastest: {} takes {} as long.", first,
                       report.contender(programs[1]).name, format_ratio(*programs[1].mean));
  }
  std::string others;
  for (std::size_t i = 1; i < programs.size() && programs[i].rank == 1; ++i) {
    const bool last = i + 1 == programs.size() || programs[i + 1].rank != 1;
    others += (last ? " and " : ", ") + report.contender(programs[i]).name;
  }
  return first + others + " tie: the difference is within the noise.";
}

std::vector<std::string> footnotes_of(const BenchReport& report) {
  const Standings& standings = report.standings;
  std::vector<std::string> notes = {fmt::format(
      "Median {} time in ms, its spread, and the ratio to the fastest. The launcher's own {} ms "
      "is taken off.{}",
      standings.clock == Clock::kWall ? "wall" : "CPU", format_figure(standings.launcher_ms),
      standings.clock == Clock::kWall ? "" : " The machine was too busy for wall time.")};
  if (!standings.averaged.empty() && standings.averaged.size() < standings.compared.size()) {
    notes.push_back(fmt::format("The mean is over the {} of {} rows that every program finished.",
                                standings.averaged.size(), standings.compared.size()));
  }
  const std::vector<Workload>& workloads = report.measurements.workloads;
  if (std::any_of(workloads.begin(), workloads.end(), [](const auto& one) { return !one.legal; })) {
    notes.emplace_back(
        "Some mazes are outside the problem's sizes; a failure on those is no fault.");
  }
  if (std::any_of(standings.programs.begin(), standings.programs.end(),
                  [](const Standing& one) { return one.mean && one.mean->at_least; })) {
    notes.emplace_back("The fastest is too quick to measure on inputs of this size.");
  }
  if (report.adapted) {
    notes.emplace_back("The mazes were written in the default format, which the references read.");
  }
  return notes;
}

std::string_view advice_for_rejected(const Contender& contender) {
  if (contender.verdict == Verdict::kPE) return "Not timed. With --lenient it is timed as it is.";
  if (contender.verdict == Verdict::kTLE) return "Not timed. Try --time-limit, or smaller --sizes.";
  return "Not timed. mazejudge test explains what is wrong.";
}

std::string baseline_summary(const BaselineComparison& comparison) {
  std::string text =
      comparison.got_slower() ? "Slower than the baseline." : "No slowdown was found.";
  if (comparison.drift) {
    text += fmt::format(" The yardstick took {:.2f}× its earlier time, which is allowed for.",
                        *comparison.drift);
  }
  for (const std::string& note : comparison.notes) text += " " + note;
  return text;
}

}  // namespace mazejudge
