#include "judge/course/gradebook.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "checkers/plain_text.hpp"
#include "judge/support/error.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

/// Canvas's heading is "Maze (1234)".
bool is_called(const Assignment& assignment, std::string_view wanted) {
  const std::string heading = lower_case(assignment.heading);
  const std::string name = lower_case(wanted);
  return heading == name || heading.substr(0, heading.rfind(" (")) == name ||
         heading.ends_with("(" + name + ")");
}

std::string mark_for(double score, const Assignment& assignment) {
  const double maximum = number_in(assignment.maximum).value_or(0);
  std::string mark = fmt::format("{:.2f}", maximum * score / 100);
  if (assignment.maximum.find(',') != std::string::npos) std::ranges::replace(mark, '.', ',');
  return mark;
}

}  // namespace

Assignment chosen_assignment(const SiteSheet& sheet, std::string_view wanted) {
  if (sheet.assignments.empty()) {
    throw Error("the roster has no assignment with its \"Points Possible\"; export it again");
  }
  std::vector<Assignment> found;
  std::string choices;
  for (const Assignment& assignment : sheet.assignments) {
    if (wanted.empty() || sheet.site == "moodle" || is_called(assignment, wanted)) {
      found.push_back(assignment);
    }
    choices += "\n  " + assignment.heading;
  }
  if (found.size() != 1) {
    throw Error(
        "say which column takes the marks: give --assignment the title or the number of "
        "one of these" +
        choices);
  }
  if (number_in(found[0].maximum).value_or(0) <= 0) {
    throw Error(
        fmt::format("the roster's '{}' is not marked in points, as its maximum is '{:.40}'; give "
                    "the assignment a maximum on the site, and export the roster again",
                    found[0].heading, printable(found[0].maximum)));
  }
  return found[0];
}

Upload fill_gradebook(const SiteSheet& sheet, const Assignment& assignment,
                      const Enrolment& enrolment, const Result& result) {
  Upload upload;
  std::size_t copied = 0;
  int marks = 0;
  for (std::size_t row = 0; row < sheet.students.size(); ++row) {
    const std::optional<std::size_t>& work = enrolment.work[row];
    if (!work) continue;
    const SheetStudent& student = sheet.students[row];
    const CsvCell& cell = student.cells[assignment.column];
    const std::string mark = mark_for(result.submissions[*work].score, assignment);
    // Canvas writes "EX" for one who is excused, and "N/A" for one who was not set the work.
    if (!cell.text.empty() && !number_in(cell.text)) {
      upload.notes.push_back(say("upload.kept", student.name, cell.text, mark));
      continue;
    }
    if (!cell.text.empty() && number_in(cell.text) != number_in(mark)) {
      upload.notes.push_back(say("upload.replaced", student.name, cell.text, mark));
    }
    upload.bytes.append(sheet.bytes, copied, cell.begin - copied);
    upload.bytes += mark.find(sheet.separator) == std::string::npos ? mark : '"' + mark + '"';
    copied = cell.end;
    ++marks;
  }
  upload.bytes.append(sheet.bytes, copied);
  upload.notes.insert(upload.notes.begin(),
                      say("upload.marks", marks, assignment.heading, assignment.maximum));
  const auto& [absent, unlisted] = enrolment.check;
  if (!absent.empty()) upload.notes.push_back(say("upload.absent", absent.size()));
  if (!unlisted.empty()) upload.notes.push_back(say("upload.unlisted", unlisted.size()));
  return upload;
}

}  // namespace mazejudge
