#include <fmt/core.h>

#include <utility>

#include "judge/report/class_reports.hpp"
#include "judge/report/summary.hpp"
#include "judge/report/wording.hpp"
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
  Cells cells = {"student", "", "score"};
  if (summary.scores_differ) cells.emplace_back(result.lenient ? "strict" : "lenient");
  for (const GroupResult& group : result.submissions.front().groups) {
    cells.push_back(printable(group.name));
  }
  return cells;
}

Cells marks_of(const Result& result, const ClassSummary& summary, const SubmissionResult& student) {
  Cells cells = {clip(printable(student.name), kWidestName),
                 paint(ink_of(student.verdict), name_of(student.verdict)),
                 paint(Ink::kBold, format_score(student.score))};
  if (summary.scores_differ) cells.push_back(format_score(alternative_score(result, student)));
  for (const GroupResult& group : student.groups) {
    const bool ran = student.verdict != Verdict::kCE && group.verdict != Verdict::kSkip;
    cells.push_back(ran ? paint(ink_of(group.verdict), group_mark(group)) : paint(Ink::kDim, "-"));
  }
  return cells;
}

/// With a note on each student in `note_width` columns, if those are enough.
Table table_of(const Result& result, const ClassSummary& summary, int note_width) {
  Table table(summary.scores_differ ? "llrr" : "llr");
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
  print_wrapped(
      out, "",
      fmt::format("{}: {}. Mean {}, median {}.", count_of(result.submissions.size(), "student"),
                  list_some(counts, counts.size()), format_score(summary.mean),
                  format_score(summary.median)));
}

void print_heading(std::ostream& out, std::string_view heading) {
  out << '\n' << paint(Ink::kBold, heading) << '\n';
}

void print_mistakes(std::ostream& out, const Result& result, const ClassSummary& summary) {
  if (summary.mistakes.empty()) return;
  print_heading(out, "Most common mistakes");
  Table table("r");
  for (std::size_t rank = 0; rank < std::min(summary.mistakes.size(), kMostMistakes); ++rank) {
    const Tally& mistake = summary.mistakes[rank];
    table.add_row({std::to_string(mistake.students.size()), paint(Ink::kCyan, mistake.name),
                   clip(common_title(result, mistake), terminal_width() - 34)});
  }
  table.print(out, 2);
}

void print_identical(std::ostream& out, const Result& result, const ClassSummary& summary) {
  if (!summary.identical.empty()) print_heading(out, "Identical sources");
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
    if (std::exchange(is_first, false)) print_heading(out, "Several programs");
    print_wrapped(out, "  - ", printable(student.name) + ": " + describe_choice(student));
  }
}

void print_ignored(std::ostream& out, const Result& result) {
  if (!result.ignored.empty()) print_heading(out, "Not judged");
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
  print_mistakes(out, result, summary);
  print_identical(out, result, summary);
  print_choices(out, result);
  print_ignored(out, result);
}

}  // namespace mazejudge
