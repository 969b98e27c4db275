#include <fmt/core.h>

#include <utility>

#include "judge/report/class_reports.hpp"
#include "judge/report/summary.hpp"
#include "judge/report/wording.hpp"
#include "judge/report/words.hpp"
#include "judge/support/terminal.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

using Cells = std::vector<std::string>;

constexpr int kWidestName = 48;
constexpr int kNarrowestNote = 12;
constexpr std::size_t kMostMistakes = 8;
constexpr std::size_t kMostNames = 12;

Cells headings_of(const Result& result, const ClassSummary& summary) {
  Cells cells = {words("table.student"), "", words("table.score")};
  if (summary.has_site_facts) cells.insert(cells.begin() + 1, words("table.id"));
  if (summary.scores_differ)
    cells.push_back(words(result.lenient ? "table.strict" : "table.lenient"));
  for (const GroupResult& group : result.submissions.front().groups) {
    cells.push_back(printable(group.name));
  }
  return cells;
}

Cells marks_of(const Result& result, const ClassSummary& summary, const SubmissionResult& student) {
  Cells cells = {clip(printable(student.name), kWidestName),
                 paint(ink_of(student.verdict), name_of(student.verdict)),
                 paint(Ink::kBold, format_score(student.score))};
  if (summary.has_site_facts) cells.insert(cells.begin() + 1, site_facts(student));
  if (summary.scores_differ) cells.push_back(format_score(alternative_score(result, student)));
  for (const GroupResult& group : student.groups) {
    const bool ran = student.verdict != Verdict::kCE && group.verdict != Verdict::kSkip;
    cells.push_back(ran ? paint(ink_of(group.verdict), group_mark(group)) : paint(Ink::kDim, "-"));
  }
  return cells;
}

/// With a note on each student in `note_width` columns, if those are enough.
Table table_of(const Result& result, const ClassSummary& summary, int note_width) {
  Table table(std::string(summary.has_site_facts ? "lllr" : "llr") +
              (summary.scores_differ ? "r" : ""));
  table.add_heading(headings_of(result, summary));
  for (const SubmissionResult& student : result.submissions) {
    Cells cells = marks_of(result, summary, student);
    if (note_width >= kNarrowestNote) {
      cells.push_back(paint(Ink::kDim, clip(note_on(student), note_width)));
    }
    table.add_row(std::move(cells));
  }
  return table;
}

void print_totals(std::ostream& out, const Result& result, const ClassSummary& summary) {
  Cells counts;
  for (const Tally& verdict : summary.verdicts) {
    counts.push_back(fmt::format("{} {}", verdict.students.size(), verdict.name));
  }
  std::string totals = words("class.totals", format_count(result.submissions.size()),
                             list_some(counts, counts.size()), format_score(summary.mean),
                             format_score(summary.median));
  if (summary.scores_differ) {
    totals += words(result.lenient ? "class.strict-total" : "class.lenient-total",
                    format_score(summary.alternative_mean));
  }
  print_wrapped(out, "", totals);
}

void print_heading(std::ostream& out, std::string_view key) {
  out << '\n' << paint(Ink::kBold, words(key)) << '\n';
}

void print_mistakes(std::ostream& out, const ClassSummary& summary) {
  if (summary.mistakes.empty()) return;
  print_heading(out, "class.mistakes");
  Table table("r");
  for (std::size_t rank = 0; rank < std::min(summary.mistakes.size(), kMostMistakes); ++rank) {
    const Tally& mistake = summary.mistakes[rank];
    table.add_row({std::to_string(mistake.students.size()), paint(Ink::kCyan, mistake.name),
                   clip(mistake.title, terminal_width() - 34)});
  }
  table.print(out, 2);
  if (summary.mistakes.size() > kMostMistakes) {
    out << "  " << words("phrase.more", summary.mistakes.size() - kMostMistakes) << '\n';
  }
}

void print_identical(std::ostream& out, const Result& result, const ClassSummary& summary) {
  if (!summary.identical.empty()) print_heading(out, "class.identical");
  for (const Tally& set : summary.identical) {
    Cells names;
    for (const std::size_t student : set.students)
      names.push_back(result.submissions[student].name);
    print_wrapped(out, "  - ", list_some(names, kMostNames));
  }
}

void print_choices(std::ostream& out, const Result& result) {
  bool is_first = true;
  for (const SubmissionResult& student : result.submissions) {
    if (student.other_programs.empty()) continue;
    if (std::exchange(is_first, false)) print_heading(out, "class.several");
    print_wrapped(out, "  - ",
                  words("phrase.labelled", printable(student.name), describe_choice(student)));
  }
}

void print_people(std::ostream& out, std::string_view key,
                  const std::vector<RosterCheck::Person>& people) {
  if (!people.empty()) print_heading(out, key);
  for (const RosterCheck::Person& person : people) out << "  - " << describe_person(person) << '\n';
}

void print_ignored(std::ostream& out, const Result& result) {
  if (!result.ignored.empty()) print_heading(out, "class.not-judged");
  for (const IgnoredFile& file : result.ignored) {
    out << "  " << printable(file.path) << ": " << paint(Ink::kDim, printable(file.reason)) << '\n';
  }
}

}  // namespace

void print_class(std::ostream& out, const Result& result) {
  const ClassSummary summary = summarise(result);
  const int spare_width = terminal_width() - table_of(result, summary, 0).width() - 2;
  table_of(result, summary, spare_width).print(out);
  print_totals(out << '\n', result, summary);
  print_wrapped(out, "", describe_layouts(result));
  print_mistakes(out, summary);
  print_identical(out, result, summary);
  print_choices(out, result);
  print_ignored(out, result);
  if (result.roster) {
    print_people(out, "class.absent", result.roster->absent);
    print_people(out, "class.unlisted", result.roster->unlisted);
  }
}

}  // namespace mazejudge
