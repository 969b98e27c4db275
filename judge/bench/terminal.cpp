#include <algorithm>
#include <functional>

#include "judge/bench/labels.hpp"
#include "judge/report/wording.hpp"
#include "judge/support/terminal.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

using Column = std::vector<std::string>;

constexpr int kLongestName = 28;
constexpr int kGap = 3;

std::string short_name(const std::string& name) { return clip(printable(name), kLongestName); }

std::string right_aligned(const std::string& text, int width) {
  return std::string(std::max(0, width - display_width(text)), ' ') + text;
}

std::string cell_of(const Figure& figure) {
  const Ink ink = figure.tie ? Ink::kYellow : figure.ratio == 1 ? Ink::kGreen : Ink::kPlain;
  return format_figure(figure.median_ms) + " " +
         paint(Ink::kDim, right_aligned(format_spread(figure), 4)) + " " +
         paint(ink, right_aligned(format_ratio(figure), 5));
}

std::string verdict_cell(Verdict verdict) { return paint(ink_of(verdict), name_of(verdict)); }

/// A column a program, in as many tables as the terminal's width calls for.
void print_columns(std::ostream& out, const BenchReport& report, const Column& labels,
                   const std::function<Column(const Standing&)>& column_of) {
  std::vector<Column> columns = {labels};
  const auto table = [&] {
    Table built("l" + std::string(columns.size(), 'r'), kGap);
    for (std::size_t row = 0; row < labels.size(); ++row) {
      Column cells;
      for (const Column& column : columns) cells.push_back(column[row]);
      built.add_row(std::move(cells));
    }
    return built;
  };
  for (const Standing& program : report.standings.programs) {
    Column column = column_of(program);
    column.insert(column.begin(), paint(Ink::kBold, short_name(report.contender(program).name)));
    columns.push_back(column);
    if (columns.size() == 2 || table().width() <= terminal_width()) continue;
    columns.pop_back();
    table().print(out << '\n');
    columns = {labels, column};
  }
  table().print(out << '\n');
}

Column family_labels(const BenchReport& report, const std::string& heading) {
  Column labels = {paint(Ink::kDim, heading)};
  for (const std::size_t workload : report.standings.compared) {
    labels.push_back(short_name(report.measurements.workloads[workload].name));
  }
  return labels;
}

void print_comparison(std::ostream& out, const BenchReport& report) {
  Column labels = family_labels(report, "time in ms");
  labels.insert(labels.end(), {"", paint(Ink::kBold, kMeanLabel), "peak memory", "reading input"});
  print_columns(out, report, labels, [&](const Standing& program) {
    Column cells;
    for (const std::size_t workload : report.standings.compared) {
      const auto& figure = program.figures[workload];
      cells.push_back(figure ? cell_of(*figure)
                             : verdict_cell(report.contender(program).timings[workload].verdict));
    }
    cells.insert(cells.end(), {"", program.mean ? cell_of(*program.mean) : std::string(kNoFigure),
                               format_memory(program.memory_kib), format_share(program.reading)});
    return cells;
  });
}

void print_growth(std::ostream& out, const BenchReport& report) {
  const Measurements& all = report.measurements;
  Column labels = {paint(Ink::kDim, "time in ms by size")};
  for (const std::size_t compared : report.standings.compared) {
    for (const std::size_t workload : sizes_of(all, compared)) {
      labels.push_back(label_with_size(all.workloads[workload]));
    }
    labels.push_back(paint(Ink::kBold, "  growth exponent"));
  }
  print_columns(out, report, labels, [&](const Standing& program) {
    Column cells;
    for (std::size_t family = 0; family < program.growth.size(); ++family) {
      for (const std::size_t workload : sizes_of(all, report.standings.compared[family])) {
        const auto& figure = program.figures[workload];
        cells.push_back(figure ? format_figure(figure->median_ms)
                               : verdict_cell(report.contender(program).timings[workload].verdict));
      }
      cells.push_back(paint(Ink::kBold, format_exponent(program.growth[family])));
    }
    return cells;
  });
  print_wrapped(out << '\n', "", kGrowthNote);
}

void print_failure(std::ostream& out, const Contender& contender) {
  constexpr std::size_t kMostLines = 12;
  out << '\n'
      << verdict_cell(contender.verdict) << "  " << paint(Ink::kBold, printable(contender.name))
      << '\n';
  for (const std::string& line : excerpt(contender.message, kMostLines, 400))
    print_wrapped(out, "  ", line);
  if (contender.rejected) print_wrapped(out, "  ", advice_for_rejected(contender));
}

void print_baseline(std::ostream& out, const BaselineComparison& comparison) {
  Table table;
  table.add_heading({"against the baseline"});
  for (const Difference& difference : comparison.differences) {
    const Trend trend = difference.change.trend;
    const Ink ink = trend == Trend::kSame     ? Ink::kDim
                    : trend == Trend::kSlower ? Ink::kRed
                                              : Ink::kGreen;
    table.add_row({short_name(difference.program), short_name(difference.workload),
                   paint(ink, name_of(trend)), format_change(difference)});
  }
  table.print(out << '\n');
  print_wrapped(out << '\n', "", printable(baseline_summary(comparison)));
}

}  // namespace

void print_bench(std::ostream& out, const BenchReport& report) {
  out << paint(Ink::kBold, printable(subject_of(report))) << '\n';
  if (!report.standings.programs.empty()) {
    if (report.swept()) print_growth(out, report);
    print_comparison(out, report);
    out << '\n';
    for (const std::string& note : footnotes_of(report)) print_wrapped(out, "", note);
    const std::string conclusion = conclusion_of(report);
    if (!conclusion.empty()) print_wrapped(out << '\n', "", printable(conclusion));
    if (report.baseline) print_baseline(out, *report.baseline);
  }
  for (const Contender& contender : report.measurements.contenders) {
    if (contender.verdict != Verdict::kAC) print_failure(out, contender);
  }
}

}  // namespace mazejudge
