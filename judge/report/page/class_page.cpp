#include <fmt/core.h>

#include "judge/report/class_reports.hpp"
#include "judge/report/html.hpp"
#include "judge/report/page/parts.hpp"
#include "judge/report/wording.hpp"
#include "judge/report/words.hpp"
#include "judge/support/resources.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kMostRanked = 6;

std::string asset(const std::string& name) {
  return std::string(resource("judge/report/assets/" + name));
}

/// Each `[[key]]` becomes its words.
std::string translated(std::string markup) {
  for (std::size_t open = markup.find("[["); open != markup.npos; open = markup.find("[[", open)) {
    const std::size_t close = markup.find("]]", open);
    markup.replace(open, close + 2 - open,
                   escape_html(words(markup.substr(open + 2, close - open - 2))));
  }
  return markup;
}

std::string label_of(const Tally& tally) { return tally.title.empty() ? tally.name : tally.title; }

/// Choices for the grid's filter, keyed by `kind` and a rank from 1. Each lists its students, so
/// that the script needs no other data.
std::string filter_group(std::string_view key, std::string_view kind,
                         const std::vector<Tally>& tallies) {
  if (tallies.empty()) return "";
  std::string options;
  for (std::size_t rank = 1; rank <= tallies.size(); ++rank) {
    const Tally& tally = tallies[rank - 1];
    std::string students;
    for (const std::size_t student : tally.students) students += fmt::format("{} ", student);
    options += fmt::format("<option value=\"{}-{}\" data-students=\"{}\">{} ({})</option>\n", kind,
                           rank, students, escape_html(label_of(tally)), tally.students.size());
  }
  return fmt::format("<optgroup label=\"{}\">{}</optgroup>", words(key), options);
}

std::string filters_of(const ClassSummary& summary) {
  return filter_group("page.verdict", "verdict", summary.verdicts) +
         filter_group("page.mistake", "mistake", summary.mistakes) +
         filter_group("class.identical", "identical", summary.identical) +
         filter_group("page.failed-test", "test", summary.failed_tests);
}

/// The tallies as bars, each a button that filters the grid. All but the first few are folded away.
std::string ranking(const Result& result, const std::vector<Tally>& tallies,
                    std::string_view kind) {
  if (tallies.empty()) return fmt::format("<p class=\"muted\">{}</p>", words("page.none"));
  std::string first;
  std::string rest;
  for (std::size_t rank = 1; rank <= tallies.size(); ++rank) {
    const Tally& tally = tallies[rank - 1];
    const std::string id =
        tally.title.empty() ? "" : " <code>" + escape_html(tally.name) + "</code>";
    (rank <= kMostRanked ? first : rest) += fmt::format(
        "<li><button data-filter=\"{}-{}\"><span>{}{}</span> <b>{}</b>"
        "<svg aria-hidden=\"true\"><rect width=\"{:.1f}%\" height=\"4\"/></svg></button></li>\n",
        kind, rank, escape_html(label_of(tally)), id, tally.students.size(),
        100.0 * tally.students.size() / result.submissions.size());
  }
  std::string list = "<ol class=\"ranking\">" + first + "</ol>";
  if (rest.empty()) return list;
  return fmt::format(R"({}<details><summary>{}</summary><ol class="ranking">{}</ol></details>)",
                     list, words("phrase.more", tallies.size() - kMostRanked), rest);
}

std::string alternative_mean(const Result& result, const ClassSummary& summary) {
  if (!summary.scores_differ) return "";
  return fmt::format("<div><dt>{}</dt><dd>{}</dd></div>",
                     words(result.lenient ? "page.strict-mean" : "page.lenient-mean"),
                     format_score(summary.alternative_mean));
}

std::string people_card(std::string_view id, std::string_view key,
                        const std::vector<RosterCheck::Person>& people) {
  if (people.empty()) return "";
  std::string items;
  for (const auto& person : people)
    items += "<li>" + escape_html(describe_person(person)) + "</li>";
  return fmt::format(R"(<section class="card people" id="{}"><h2>{}</h2><ul>{}</ul></section>)", id,
                     words("phrase.labelled", words(key), people.size()), items);
}

std::string roster_cards(const Result& result) {
  if (!result.roster) return "";
  return people_card("absent", "class.absent", result.roster->absent) +
         people_card("unlisted", "class.unlisted", result.roster->unlisted);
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
      "<section class=\"card\" id=\"ignored\"><h2>{}</h2><table>"
      "<thead><tr><th>{}</th><th>{}</th></tr></thead><tbody>{}</tbody></table></section>",
      words("page.not-judged", format_count(result.ignored.size())), words("page.file"),
      words("page.reason"), rows);
}

std::string overview(const Result& result, const ClassSummary& summary,
                     const Comparison* comparison) {
  return fmt::format(
      fmt::runtime(translated(asset("class.html"))),
      fmt::arg("problem", escape_html(result.problem)),
      fmt::arg("tests", words("page.tests", format_count(result.submissions.front().tests.size()))),
      fmt::arg("limits", format_limits(result.limits)),
      fmt::arg("scoring", words(result.lenient ? "page.lenient-scoring" : "page.strict-scoring")),
      fmt::arg("layout", describe_layouts(result)), fmt::arg("students", result.submissions.size()),
      fmt::arg("mean", format_score(summary.mean)),
      fmt::arg("alternative_mean", alternative_mean(result, summary)),
      fmt::arg("shown", words("page.shown", "%shown", "%all")),
      fmt::arg("roster", roster_cards(result)), fmt::arg("median", format_score(summary.median)),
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
  const Page page{words("phrase.labelled", words("page.title"), result.problem),
                  asset("sheet.css") + asset("class.css"), asset("class.js"), WordsIn::language()};
  write_page(out, page, [&] {
    out << overview(result, summary, comparison);
    for (std::size_t student = 0; student < result.submissions.size(); ++student) {
      out << student_sheet(result, summary, student);
    }
  });
}

void write_sheet_page(std::ostream& out, const Result& result) {
  const Page page{words("phrase.labelled", result.problem, result.submissions.front().name),
                  asset("sheet.css"), "", WordsIn::language()};
  write_page(out, page, [&] { out << student_sheet(result, summarise(result), 0); });
}

}  // namespace mazejudge
