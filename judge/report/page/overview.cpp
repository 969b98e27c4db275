#include <fmt/core.h>

#include <algorithm>

#include "judge/report/comparison_view.hpp"
#include "judge/report/html.hpp"
#include "judge/report/page/parts.hpp"
#include "judge/report/wording.hpp"
#include "judge/report/words.hpp"

namespace mazejudge {
namespace {

std::string names_line(std::string_view key, const std::vector<std::string>& names) {
  if (names.empty()) return "";
  return "<p>" +
         words("phrase.labelled", "<b>" + words(key) + "</b>",
               escape_html(list_some(names, names.size()))) +
         "</p>";
}

std::string grid_heading(std::string_view label, std::string_view kind = "") {
  return fmt::format(R"(<th scope="col" class="{}"><button>{}</button></th>)", kind,
                     escape_html(label));
}

std::string grid_headings(const Result& result, const ClassSummary& summary) {
  std::string cells = grid_heading(words("page.student"));
  if (summary.has_site_facts) cells += grid_heading(words("page.id"));
  cells += grid_heading(words("page.verdict")) + grid_heading(words("page.score"), "number");
  if (summary.scores_differ) {
    cells += grid_heading(words(result.lenient ? "page.strict" : "page.lenient"), "number");
  }
  for (const GroupResult& group : result.submissions.front().groups) {
    cells += grid_heading(group.name);
  }
  return cells + grid_heading(words("page.time"), "number") + grid_heading(words("page.note"));
}

/// The script sorts by `data-key`, and by the text where there is none.
std::string number_cell(double key, std::string_view markup) {
  return fmt::format(R"(<td class="number" data-key="{:g}">{}</td>)", key, markup);
}

std::string grid_row(const Result& result, const ClassSummary& summary, std::size_t index) {
  const SubmissionResult& student = result.submissions[index];
  const bool built = student.verdict != Verdict::kCE;
  std::string cells = fmt::format(R"(<th scope="row"><a href="#student-{}">{}</a></th>)", index,
                                  escape_html(student.name));
  if (summary.has_site_facts) {
    cells += fmt::format(R"(<td class="site">{}</td>)", escape_html(site_facts(student)));
  }
  cells += fmt::format(R"(<td data-key="{}">{}</td>)", static_cast<int>(student.verdict),
                       verdict_badge(student.verdict));
  cells += number_cell(student.score, fmt::format("<b>{}</b>", format_score(student.score)));
  if (const double other = alternative_score(result, student); summary.scores_differ) {
    cells += number_cell(other, format_score(other));
  }
  for (const GroupResult& group : student.groups) {
    const bool ran = built && group.verdict != Verdict::kSkip;
    cells += fmt::format(R"(<td data-key="{:g}">{}</td>)", group.score + group.passed,
                         ran ? verdict_badge(group.verdict, group_mark(group)) : "–");
  }
  const double time = worst_usage(student).cpu_ms;
  cells += number_cell(time, built ? format_time(time) : "–") + "<td class=\"note\">";
  if (const int set = summary.identical_set[index]; set != 0) {
    cells += fmt::format(R"(<button class="tag" data-filter="identical-{}">{}</button> )", set,
                         summary.identical[set - 1].name);
  }
  if (!student.other_programs.empty()) {
    cells += fmt::format("<i>{}</i> ", escape_html(words("page.best-of", student.file,
                                                         student.other_programs.size() + 1)));
  }
  return fmt::format("<tr>{}{}</td></tr>\n", cells, escape_html(note_on(student)));
}

}  // namespace

std::string verdict_badge(Verdict verdict, std::string_view text) {
  return fmt::format(R"(<span class="verdict {}">{}</span>)", name_of(verdict),
                     text.empty() ? name_of(verdict) : text);
}

std::string histogram(const Result& result) {
  constexpr int kPitch = 30;
  constexpr double kTallest = 140;
  constexpr double kFloor = 160;
  std::array<int, 11> counts{};  // By tens; full marks stand alone.
  for (const SubmissionResult& student : result.submissions) {
    ++counts[std::clamp(static_cast<int>((student.score + 1e-6) / 10), 0, 10)];
  }
  const int most = *std::max_element(counts.begin(), counts.end());
  std::string bars = fmt::format(R"(<path d="M0 {}h330"/>)", kFloor);
  std::string in_words;
  for (int bin = 0; bin <= 10; ++bin) {
    const double height = std::max(1.0, kTallest * counts[bin] / most);
    const int middle = kPitch * bin + kPitch / 2;
    bars += fmt::format(R"(<text x="{}" y="{}">{}</text>)", middle, kFloor + 16, 10 * bin);
    if (counts[bin] == 0) continue;
    bars += fmt::format(R"(<rect x="{}" y="{:.1f}" width="24" height="{:.1f}" rx="2"/>)",
                        middle - 12, kFloor - height, height);
    bars += fmt::format(R"(<text class="count" x="{}" y="{:.1f}">{}</text>)", middle,
                        kFloor - height - 5, counts[bin]);
    in_words += words("page.bar", counts[bin], 10 * bin);
  }
  return fmt::format(
      R"(<svg class="histogram" viewBox="0 0 330 180" role="img" aria-label="{}">{}</svg>)",
      in_words, bars);
}

std::string changes_card(const Comparison& comparison) {
  std::string card =
      fmt::format(R"(<section class="card" id="changes"><h2>{}</h2>)",
                  words("phrase.labelled", words("baseline.title"), describe_counts(comparison)));
  for (const std::string& difference : comparison.differences) {
    card += fmt::format("<p class=\"caution\">{}</p>", escape_html(difference));
  }
  card += "<div class=\"scroll\"><table><tbody>";
  for (const ChangeList& list : change_lists(comparison)) {
    for (const Change& change : list.changes) {
      card += fmt::format(
          "<tr><td>{}</td><th scope=\"row\">{}</th><td class=\"number\">{}</td>"
          "<td class=\"note lines\">{}</td></tr>\n",
          verdict_badge(list.tone, list.heading), escape_html(change.name),
          describe_standings(change), escape_html(describe_tests(change)));
    }
  }
  return card + "</tbody></table></div>" + names_line("baseline.new", comparison.added) +
         names_line("baseline.missing", comparison.missing) + "</section>";
}

std::string student_grid(const Result& result, const ClassSummary& summary) {
  std::string rows;
  for (std::size_t index = 0; index < result.submissions.size(); ++index) {
    rows += grid_row(result, summary, index);
  }
  return fmt::format("<thead><tr>{}</tr></thead>\n<tbody>{}</tbody>",
                     grid_headings(result, summary), rows);
}

}  // namespace mazejudge
