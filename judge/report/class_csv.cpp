#include <fmt/core.h>

#include "judge/report/class_reports.hpp"
#include "judge/report/csv.hpp"
#include "judge/report/summary.hpp"
#include "judge/report/wording.hpp"
#include "judge/report/words.hpp"

namespace mazejudge {

void write_class_csv(std::ostream& out, const Result& result) {
  std::vector<std::string> cells = {"name", "verdict", "score", "strict_score", "lenient_score"};
  for (const GroupResult& group : result.submissions.front().groups) cells.push_back(group.name);
  cells.insert(cells.end(), {"language", "cpu_ms", "memory_kib", "identical_set", "note", "file",
                             "other_programs", "layout", "site_id", "late"});
  write_csv_heading(out, cells);

  const std::vector<int> sets = summarise(result).identical_set;
  for (std::size_t index = 0; index < result.submissions.size(); ++index) {
    const SubmissionResult& student = result.submissions[index];
    const Usage worst = worst_usage(student);
    cells = {student.name, std::string(name_of(student.verdict)), format_score(student.score),
             format_score(student.strict_score), format_score(student.lenient_score)};
    for (const GroupResult& group : student.groups) cells.push_back(format_score(group.score));
    cells.insert(
        cells.end(),
        {student.language, fmt::format("{:.1f}", worst.cpu_ms), std::to_string(worst.memory_kib),
         sets[index] == 0 ? "" : std::to_string(sets[index]), note_on(student), student.file,
         describe_other_programs(student), student.origin.layout, student.origin.site_id,
         student.origin.late ? "yes" : ""});
    write_csv_row(out, cells);
  }
  if (!result.roster) return;
  constexpr std::size_t kNoteFromEnd = 6;
  for (const RosterCheck::Person& person : result.roster->absent) {
    const std::size_t columns = cells.size();
    cells = {person.name};
    cells.resize(columns - kNoteFromEnd);
    cells.insert(cells.end(), {words("class.absent"), "", "", "", person.site_id, ""});
    write_csv_row(out, cells);
  }
}

}  // namespace mazejudge
