#include <fmt/core.h>

#include "judge/bench/labels.hpp"
#include "judge/bench/plots.hpp"
#include "judge/report/html.hpp"
#include "judge/report/wording.hpp"
#include "judge/support/resources.hpp"

namespace mazejudge {
namespace {

constexpr std::string_view kAxisNote =
    "Further left is faster. The axis is logarithmic: equal distances are equal ratios, so 1 to 10 "
    "ms is as far as 10 to 100 ms. A mark is the median, and the line through it the spread.";
constexpr std::string_view kReadingNote =
    "“Reading” is the share of the time that is not the search: reading the input, setting up "
    "arrays and printing. It is timed on the same maze with its start walled in.";

std::string badge(std::string_view classes, std::string_view words) {
  return fmt::format(R"(<span class="verdict {}">{}</span>)", classes, words);
}

std::string badge(Verdict verdict) { return badge(name_of(verdict), name_of(verdict)); }

std::string cell(std::string_view html) {
  return fmt::format(R"(<td class="number">{}</td>)", html);
}

std::string row_heading(std::string_view words) {
  return R"(<tr><th scope="row">)" + escape_html(words) + "</th>";
}

std::string figure_html(const Figure& figure) {
  const char* standing = figure.tie ? "tie" : figure.ratio == 1 ? "best" : "";
  return fmt::format(R"({} ms <span class="muted">{}</span> <b class="ratio {}">{}</b>)",
                     format_figure(figure.median_ms), format_spread(figure), standing,
                     format_ratio(figure));
}

std::string timing_html(const Timing& timing, const std::optional<Figure>& figure) {
  if (!figure) return badge(timing.verdict);
  const std::string reading =
      figure->reading ? ", " + format_share(figure->reading) + " reading" : "";
  return figure_html(*figure) + "<small>" + format_memory(timing.memory_kib) + reading + "</small>";
}

void write_table(std::ostream& out, const BenchReport& report) {
  const std::vector<Standing>& programs = report.standings.programs;
  const auto row = [&](std::string_view label, const auto& html_of) {
    out << row_heading(label);
    for (const Standing& program : programs) out << cell(html_of(program));
    out << "</tr>\n";
  };
  out << R"(<section class="card"><h2>Figures</h2><div class="scroll" tabindex="0"><table><thead><tr><th>Family</th>)";
  for (std::size_t place = 0; place < programs.size(); ++place) {
    out << R"(<th class="number">)" << legend_mark(place)
        << escape_html(report.contender(programs[place]).name) << "</th>";
  }
  out << "</tr></thead><tbody>\n";
  for (const std::size_t workload : report.standings.compared) {
    row(report.measurements.workloads[workload].name, [&](const Standing& program) {
      return timing_html(report.contender(program).timings[workload], program.figures[workload]);
    });
  }
  out << "</tbody><tfoot>\n";
  row(kMeanLabel, [](const Standing& one) {
    return one.mean ? figure_html(*one.mean) : std::string(kNoFigure);
  });
  row("peak memory", [](const Standing& one) { return format_memory(one.memory_kib); });
  row("reading input", [](const Standing& one) { return format_share(one.reading); });
  out << "</tfoot></table></div>\n";
  for (const std::string& note : footnotes_of(report))
    out << R"(<p class="muted">)" << escape_html(note) << "</p>\n";
  out << R"(<p class="muted">)" << kReadingNote << "</p></section>\n";
}

void write_families(std::ostream& out, const BenchReport& report) {
  std::string entries;
  for (const std::size_t compared : report.standings.compared) {
    const Workload& workload = report.measurements.workloads[compared];
    if (workload.description.empty()) continue;
    entries += fmt::format("<dt>{}</dt><dd>{}</dd>\n", escape_html(workload.name),
                           escape_html(workload.description));
  }
  if (entries.empty()) return;
  out << R"(<section class="card"><h2>The families</h2><p>A family is a kind of maze.</p><dl class="families">)"
      << entries << "</dl></section>\n";
}

/// The programs' marks and names, each followed by what `detail` gives.
template <class Detail>
void write_legend(std::ostream& out, const BenchReport& report, const Detail& detail) {
  out << R"(<ul class="legend">)";
  for (std::size_t place = 0; place < report.standings.programs.size(); ++place) {
    const Standing& program = report.standings.programs[place];
    out << "<li>" << legend_mark(place) << escape_html(report.contender(program).name)
        << detail(program) << "</li>";
  }
  out << "</ul>\n";
}

void write_growth(std::ostream& out, const BenchReport& report) {
  out << R"(<section class="card"><h2>Growth</h2><p class="muted">)" << escape_html(kGrowthNote)
      << R"(</p><div class="multiples">)";
  const std::vector<std::size_t>& compared = report.standings.compared;
  for (std::size_t family = 0; family < compared.size(); ++family) {
    out << "<figure><figcaption>"
        << escape_html(report.measurements.workloads[compared[family]].name) << "</figcaption>";
    plot_growth(out, report, compared[family]);
    write_legend(out, report, [&](const Standing& one) {
      return " <b>" + format_exponent(one.growth[family]) + "</b>";
    });
    out << "</figure>\n";
  }
  out << "</div></section>\n";
}

void write_baseline(std::ostream& out, const BaselineComparison& comparison) {
  out << R"(<section class="card"><h2>Against the baseline</h2><p>)"
      << escape_html(baseline_summary(comparison))
      << "</p><div class=\"scroll\" tabindex=\"0\"><table><tbody>\n";
  for (const Difference& difference : comparison.differences) {
    const std::string_view trend = name_of(difference.change.trend);
    out << row_heading(difference.program) << "<td>" << escape_html(difference.workload) << "</td>"
        << cell(format_change(difference)) << cell(badge(trend, trend)) << "</tr>\n";
  }
  out << "</tbody></table></div></section>\n";
}

void write_failure(std::ostream& out, const Contender& contender) {
  out << R"(<section class="card"><h2>)" << badge(contender.verdict) << ' '
      << escape_html(contender.name) << "</h2><pre>" << escape_html(contender.message) << "</pre>";
  if (contender.rejected) out << "<p>" << advice_for_rejected(contender) << "</p>";
  out << "</section>\n";
}

}  // namespace

void write_bench_page(std::ostream& out, const BenchReport& report) {
  const Page page{"Timings: " + report.measurements.problem,
                  std::string(resource("judge/bench/assets/bench.css"))};
  write_page(out, page, [&] {
    out << R"(<main><h1>Timings</h1><p class="muted">)" << escape_html(subject_of(report))
        << R"(</p><p class="conclusion">)" << escape_html(conclusion_of(report)) << "</p>\n";
    for (const Contender& contender : report.measurements.contenders) {
      if (contender.verdict != Verdict::kAC) write_failure(out, contender);
    }
    if (!report.standings.programs.empty()) {
      out << R"(<section class="card"><h2>Time by family</h2><p class="muted">)" << kAxisNote
          << "</p>";
      write_legend(out, report, [](const Standing&) { return ""; });
      plot_comparison(out, report);
      out << "</section>\n";
      write_table(out, report);
      write_families(out, report);
      if (report.swept()) write_growth(out, report);
      if (report.baseline) write_baseline(out, *report.baseline);
    }
    out << "</main>\n";
  });
}

}  // namespace mazejudge
