#include "judge/report/csv.hpp"

#include <fmt/core.h>

#include "judge/bench/labels.hpp"

namespace mazejudge {
namespace {

std::string cell_of(std::optional<double> value) {
  return value ? fmt::format("{:.3f}", *value) : "";
}
std::string count(std::int64_t value) { return value == 0 ? "" : std::to_string(value); }

struct Row {
  std::string program;
  Workload input;
  Verdict verdict = Verdict::kAC;
  std::optional<Figure> figure;
  std::int64_t memory_kib = 0;
  std::optional<double> reading;
  std::optional<double> growth;
};

void write_row(std::ostream& out, const Row& row) {
  const auto field = [&](double Figure::*member) {
    return row.figure ? cell_of((*row.figure).*member) : "";
  };
  const char* tie = !row.figure ? "" : row.figure->tie ? "yes" : "no";
  write_csv_row(out, {row.program, row.input.name, count(row.input.rows), count(row.input.columns),
                      std::string(name_of(row.verdict)), field(&Figure::median_ms),
                      field(&Figure::spread), field(&Figure::ratio), tie, count(row.memory_kib),
                      cell_of(row.reading), cell_of(row.growth)});
}

}  // namespace

void write_bench_csv(std::ostream& out, const BenchReport& report) {
  const Measurements& all = report.measurements;
  write_csv_heading(out, {"program", "family", "rows", "columns", "verdict", "median_ms", "spread",
                          "ratio", "tie", "memory_kib", "reading_share", "growth_exponent"});
  for (const Standing& program : report.standings.programs) {
    const Contender& contender = report.contender(program);
    for (std::size_t family = 0; family < report.standings.compared.size(); ++family) {
      for (const std::size_t workload : sizes_of(all, report.standings.compared[family])) {
        const Timing& timing = contender.timings[workload];
        const std::optional<Figure>& figure = program.figures[workload];
        write_row(out, {contender.name, all.workloads[workload], timing.verdict, figure,
                        timing.memory_kib, figure ? figure->reading : std::nullopt,
                        report.swept() ? program.growth[family] : std::nullopt});
      }
    }
    write_row(out, {contender.name,
                    {.name = std::string(kMeanLabel)},
                    contender.verdict,
                    program.mean,
                    program.memory_kib,
                    program.reading});
  }
  for (const Contender& contender : all.contenders) {
    if (contender.rejected) write_row(out, {contender.name, {}, contender.verdict});
  }
}

}  // namespace mazejudge
