#include "judge/bench/plots.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "judge/bench/labels.hpp"
#include "judge/report/html.hpp"
#include "judge/support/terminal.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kColours = 7;

struct LogAxis {
  double least;
  double most;
  double from;  ///< In pixels, or in per cent of the width.
  double to;

  double at(double value) const {
    const double share = std::log(std::max(value, least) / least) / std::log(most / least);
    return from + (to - from) * std::min(1.0, share);
  }

  /// Round values: 1, 2 and 5 of each decade, or only 1 over a wide range.
  std::vector<double> ticks() const {
    std::vector<double> values;
    for (int decade = -2; decade < 8; ++decade) {
      for (const int digit : {1, 2, 5}) {
        const double value = digit * std::pow(10, decade);
        if (value >= least && value <= most && (digit == 1 || most / least < 1000))
          values.push_back(value);
      }
    }
    return values;
  }
};

LogAxis time_axis(const BenchReport& report, bool with_swept, double from, double to) {
  std::vector<double> times;
  for (const Standing& program : report.standings.programs) {
    for (std::size_t i = 0; i < program.figures.size(); ++i) {
      const Workload::Role role = report.measurements.workloads[i].role;
      const bool shown =
          role == Workload::Role::kCompared || (with_swept && role == Workload::Role::kSwept);
      if (shown && program.figures[i]) times.push_back(program.figures[i]->median_ms);
    }
  }
  if (times.empty()) times = {1};
  const auto [least, most] = std::minmax_element(times.begin(), times.end());
  return {*least / 1.6, *most * 1.6, from, to};
}

/// Shapes as well as colours, for print and for readers who see few colours.
std::string mark(std::size_t place, double x, double y, const std::string& tip) {
  constexpr const char* kShapes[] = {"m-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0", "m-4-4h8v8h-8z",
                                     "m0-5.5l5.5 5.5-5.5 5.5-5.5-5.5z", "m0-5l5 9h-10z",
                                     "m0 5l5-9h-10z"};
  return fmt::format(R"(<path class="mark c{}" d="M{:.1f} {:.1f}{}"><title>{}</title></path>)",
                     place % kColours, x, y, kShapes[place % std::size(kShapes)], escape_html(tip));
}

std::string line(const std::string& classes, double x1, double y1, double x2, double y2) {
  return fmt::format(R"(<path class="{}" d="M{:.1f} {:.1f}L{:.1f} {:.1f}"/>)", classes, x1, y1, x2,
                     y2);
}

std::string stroke_of(std::size_t place) { return fmt::format("stroke c{}", place % kColours); }

std::string text(const char* anchor, double x, double y, const std::string& words) {
  return fmt::format(R"(<text text-anchor="{}" x="{:.1f}" y="{:.1f}">{}</text>)", anchor, x, y + 4,
                     escape_html(words));
}

std::string open_svg(double width, double height, const std::string& label) {
  return fmt::format(R"(<svg class="plot" viewBox="0 0 {} {}" role="img" aria-label="{}">)", width,
                     height, escape_html(label));
}

std::string tip_of(const BenchReport& report, const Standing& program, std::size_t workload) {
  const Figure& figure = *program.figures[workload];
  return fmt::format("{} on {}: {} ms {}", report.contender(program).name,
                     label_with_size(report.measurements.workloads[workload]),
                     format_figure(figure.median_ms), format_spread(figure));
}

/// What is drawn about the origin, moved to a share of the width. Text so placed keeps its size.
std::string at_percent(double x, const std::string& drawing, std::string_view classes = "") {
  return fmt::format(R"(<svg x="{:.2f}%" class="{}">{}</svg>)", x, classes, drawing);
}

std::string span(const std::string& classes, double from, double to, double y) {
  return fmt::format(R"(<line class="{0}" x1="{1:.2f}%" x2="{2:.2f}%" y1="{3}" y2="{3}"/>)",
                     classes, from, to, y);
}

void plot_ticks(std::ostream& out, const LogAxis& time, double bottom) {
  const std::vector<double> ticks = time.ticks();
  const auto is_decade = [](double tick) {
    return std::abs(std::remainder(std::log10(tick), 1)) < 1e-6;
  };
  for (const double tick : ticks) {
    const bool is_minor = ticks.size() > 5 && !is_decade(tick);
    out << at_percent(time.at(tick),
                      line("grid", 0, 0, 0, bottom) +
                          text("middle", 0, bottom + 14, fmt::format("{:g} ms", tick)),
                      is_minor ? "minor" : "");
  }
}

}  // namespace

std::string legend_mark(std::size_t place) {
  return R"(<svg class="key" viewBox="-7 -7 14 14" aria-hidden="true">)" + mark(place, 0, 0, "") +
         "</svg>";
}

void plot_comparison(std::ostream& out, const BenchReport& report) {
  constexpr double kLeft = 5, kRight = 87, kLane = 7, kLabelHeight = 20;
  const Standings& standings = report.standings;
  const double row_height = kLabelHeight + 8 + kLane * standings.programs.size();
  const double bottom = row_height * standings.compared.size();
  const LogAxis time = time_axis(report, false, kLeft, kRight);
  out << fmt::format(
      R"(<svg class="plot" height="{}" role="img" aria-label="Median time by family">)",
      bottom + 28);
  plot_ticks(out, time, bottom);
  double top = 0;
  for (const std::size_t workload : standings.compared) {
    out << span("grid", 0, 100, top + row_height)
        << text("start", 0, top + kLabelHeight / 2,
                clip(printable(report.measurements.workloads[workload].name), 40));
    for (std::size_t place = 0; place < standings.programs.size(); ++place) {
      const Standing& program = standings.programs[place];
      const double y = top + kLabelHeight + kLane * (place + 0.5);
      if (const std::optional<Figure>& figure = program.figures[workload]) {
        const double median = figure->median_ms;
        out << span(stroke_of(place), time.at(median * (1 - figure->spread)),
                    time.at(median * (1 + figure->spread)), y)
            << at_percent(time.at(median), mark(place, 0, y, tip_of(report, program, workload)));
      } else {
        const std::string verdict(name_of(report.contender(program).timings[workload].verdict));
        out << at_percent(kRight, mark(place, 8, y, report.contender(program).name) +
                                      text("start", 16, y, verdict));
      }
    }
    top += row_height;
  }
  out << "</svg>\n";
}

void plot_growth(std::ostream& out, const BenchReport& report, std::size_t compared) {
  constexpr double kWidth = 360, kLeft = 56, kTop = 8, kBottom = 210;
  const std::vector<Workload>& workloads = report.measurements.workloads;
  const std::vector<std::size_t> sizes = sizes_of(report.measurements, compared);
  const auto cells = [&](std::size_t i) { return 1.0 * workloads[i].rows * workloads[i].columns; };
  const LogAxis size{cells(sizes[0]), cells(compared), kLeft + 24, kWidth - 36};
  const LogAxis time = time_axis(report, true, kBottom, kTop);
  out << open_svg(kWidth, kBottom + 26,
                  "Time by size on " + workloads[compared].name + ", log-log");
  for (const double tick : time.ticks()) {
    out << line("grid", kLeft, time.at(tick), kWidth, time.at(tick))
        << text("end", kLeft - 6, time.at(tick), fmt::format("{:g} ms", tick));
  }
  double labelled = -kWidth;
  for (const std::size_t workload : sizes) {
    const double x = size.at(cells(workload));
    out << line("grid", x, kTop, x, kBottom);
    if (x - labelled > 70)
      out << text("middle", labelled = x, kBottom + 14, size_label(workloads[workload]));
  }
  for (std::size_t place = 0; place < report.standings.programs.size(); ++place) {
    const Standing& program = report.standings.programs[place];
    std::optional<std::pair<double, double>> last;
    for (const std::size_t workload : sizes) {
      if (!program.figures[workload]) continue;
      const double x = size.at(cells(workload));
      const double y = time.at(program.figures[workload]->median_ms);
      if (last) out << line(stroke_of(place), last->first, last->second, x, y);
      out << mark(place, x, y, tip_of(report, program, workload));
      last = {x, y};
    }
  }
  out << "</svg>\n";
}

}  // namespace mazejudge
