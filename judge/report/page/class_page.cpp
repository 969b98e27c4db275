#include <fmt/core.h>

#include "judge/report/class_reports.hpp"
#include "judge/report/html.hpp"
#include "judge/report/page/parts.hpp"
#include "judge/report/wording.hpp"
#include "judge/support/resources.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kMostRanked = 6;

std::string asset(const std::string& name) {
  return std::string(resource("judge/report/assets/" + name));
}

/// Choices for the grid's filter, keyed by `kind` and a rank from 1. Each lists its students, so
/// that the script needs no other data.
std::string filter_group(std::string_view label, std::string_view kind,
                         const std::vector<Tally>& tallies) {
  if (tallies.empty()) return "";
  std::string options;
  for (std::size_t rank = 1; rank <= tallies.size(); ++rank) {
    const Tally& tally = tallies[rank - 1];
    std::string students;
    for (const std::size_t student : tally.students) students += fmt::format("{} ", student);
    options += fmt::format("<option value=\"{}-{}\" data-students=\"{}\">{} ({})</option>\n", kind,
                           rank, students, escape_html(tally.name), tally.students.size());
  }
  return fmt::format("<optgroup label=\"{}\">{}</optgroup>", label, options);
}

std::string filters_of(const ClassSummary& summary) {
  return filter_group("Verdict", "verdict", summary.verdicts) +
         filter_group("Mistake", "mistake", summary.mistakes) +
         filter_group("Identical sources", "identical", summary.identical) +
         filter_group("Failed test", "test", summary.failed_tests);
}

/// The first few tallies as bars, each a button that filters the grid.
std::string ranking(const Result& result, const std::vector<Tally>& tallies,
                    std::string_view kind) {
  if (tallies.empty()) return "<p class=\"muted\">None.</p>";
  std::string items;
  for (std::size_t rank = 1; rank <= std::min(tallies.size(), kMostRanked); ++rank) {
    const Tally& tally = tallies[rank - 1];
    items += fmt::format(
        "<li><button data-filter=\"{}-{}\" title=\"{}\"><span>{}</span> <b>{}</b>"
        "<svg aria-hidden=\"true\"><rect width=\"{:.1f}%\" height=\"4\"/></svg></button></li>\n",
        kind, rank, escape_html(common_title(result, tally)), escape_html(tally.name),
        tally.students.size(), 100.0 * tally.students.size() / result.submissions.size());
  }
  return "<ol class=\"ranking\">" + items + "</ol>";
}

std::string verdict_counts(const Result& result, const ClassSummary& summary) {
  std::string badges;
  for (const Tally& tally : summary.verdicts) {
    badges += verdict_badge(result.submissions[tally.students.front()].verdict,
                            fmt::format("{} {}", tally.students.size(), tally.name)) +
              ' ';
  }
  return badges;
}

std::string legend(const Result& result, const ClassSummary& summary) {
  std::string entries;
  for (const Tally& tally : summary.verdicts) {
    const Verdict verdict = result.submissions[tally.students.front()].verdict;
    entries += fmt::format("<span>{} {}</span> ", verdict_badge(verdict), meaning_of(verdict));
  }
  return entries;
}

std::string ignored_card(const Result& result) {
  if (result.ignored.empty()) return "";
  std::string rows;
  for (const IgnoredFile& file : result.ignored) {
    rows += fmt::format("<tr><td><code>{}</code></td><td>{}</td></tr>\n", escape_html(file.path),
                        escape_html(file.reason));
  }
  return fmt::format(
      "<section class=\"card\" id=\"ignored\"><h2>Not judged: {}</h2><table>"
      "<thead><tr><th>File</th><th>Reason</th></tr></thead><tbody>{}</tbody></table></section>",
      count_of(result.ignored.size(), "file"), rows);
}

std::string overview(const Result& result, const ClassSummary& summary,
                     const Comparison* comparison) {
  return fmt::format(
      fmt::runtime(asset("class.html")), fmt::arg("problem", escape_html(result.problem)),
      fmt::arg("tests", count_of(result.submissions.front().tests.size(), "test")),
      fmt::arg("limits", format_limits(result.limits)),
      fmt::arg("scoring", result.lenient ? "lenient scoring" : "strict scoring"),
      fmt::arg("layout", describe_layouts(result)), fmt::arg("students", result.submissions.size()),
      fmt::arg("mean", format_score(summary.mean)),
      fmt::arg("median", format_score(summary.median)),
      fmt::arg("verdicts", verdict_counts(result, summary)),
      fmt::arg("histogram", histogram(result)),
      fmt::arg("mistakes", ranking(result, summary.mistakes, "mistake")),
      fmt::arg("failed_tests", ranking(result, summary.failed_tests, "test")),
      fmt::arg("changes", comparison != nullptr ? changes_card(*comparison) : ""),
      fmt::arg("filters", filters_of(summary)), fmt::arg("grid", student_grid(result, summary)),
      fmt::arg("legend", legend(result, summary)), fmt::arg("ignored", ignored_card(result)));
}

}  // namespace

void write_class_page(std::ostream& out, const Result& result, const Comparison* comparison) {
  const ClassSummary summary = summarise(result);
  const Page page{"Class report: " + result.problem, asset("class.css") + asset("sheet.css"),
                  asset("class.js")};
  write_page(out, page, [&] {
    out << overview(result, summary, comparison);
    for (std::size_t student = 0; student < result.submissions.size(); ++student) {
      out << student_sheet(result, summary, student);
    }
  });
}

}  // namespace mazejudge
