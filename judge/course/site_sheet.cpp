#include "judge/course/site_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <set>
#include <span>

#include "checkers/plain_text.hpp"
#include "checkers/tokens.hpp"
#include "judge/intake/sites/sites.hpp"
#include "judge/support/error.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kMaxSheetBytes = 32 * kMiB;
constexpr std::size_t kFewestColumns = 4;
constexpr const char* kDigits = "0123456789";

using Rows = std::span<const CsvRow>;

bool has_heading(const CsvRow& row, std::size_t column, std::string_view heading) {
  return lower_case(row.cells[column].text) == heading;
}

std::size_t column_headed(const CsvRow& headings, std::string_view heading) {
  std::size_t column = 0;
  while (column < headings.cells.size() && !has_heading(headings, column, heading)) ++column;
  return column;
}

void add_student(SiteSheet& sheet, const CsvRow& row, std::string name, std::string site_id,
                 std::size_t first_alias, std::size_t end_of_aliases) {
  if (!is_all_digits(site_id)) {
    throw Error(
        fmt::format("line {} has no student's id, or one that is not all digits", row.line));
  }
  SheetStudent& student =
      sheet.students.emplace_back(SheetStudent{std::move(name), std::move(site_id), {}, row.cells});
  for (std::size_t column = first_alias; column < end_of_aliases; ++column) {
    student.aliases.push_back(row.cells[column].text);
  }
}

// Canvas writes these headings in English, whatever the site's language.
bool is_canvas_heading(const CsvRow& row) {
  return (has_heading(row, 0, "student") && has_heading(row, 1, "id")) ||
         (has_heading(row, 0, "lastname") && has_heading(row, 2, "id"));
}

/// "Maze (1234)".
bool names_assignment(std::string_view heading) {
  const std::size_t open = heading.find_last_not_of(kDigits, heading.size() - 2);
  return heading.ends_with(')') && open < heading.size() - 2 && heading[open] == '(';
}

void read_canvas(SiteSheet& sheet, const CsvRow& headings, Rows rows) {
  const std::size_t id = column_headed(headings, "id");
  const std::size_t section = column_headed(headings, "section") % headings.cells.size();
  for (const CsvRow& row : rows) {
    if (has_heading(row, 0, "points possible")) {
      for (std::size_t column = id + 1; column < row.cells.size(); ++column) {
        const std::string& heading = headings.cells[column].text;
        const std::string& points = row.cells[column].text;
        // A total may be named after a grading period, "(2024)", but it is "(read only)".
        if (names_assignment(heading) && (points.empty() || number_in(points))) {
          sheet.assignments.push_back({heading, column, points});
        }
      }
    } else if (!row.cells[0].text.empty() || !row.cells[id].text.empty()) {  // Or "Manual Posting".
      const std::string name = row.cells[0].text + (id == 1 ? "" : ", " + row.cells[1].text);
      add_student(sheet, row, name, row.cells[id].text, id + 1, section);
    }
  }
}

/// The number in "Participant 12" or "参与者12"; empty for any other text.
std::string moodle_id(const CsvRow& row) {
  const std::string& identifier = row.cells[0].text;
  const std::size_t digits = identifier.find_first_of(kDigits);
  if (digits == 0 || digits == std::string::npos) return "";
  return is_all_digits(identifier.substr(digits)) ? identifier.substr(digits) : "";
}

/// Moodle translates its headings, so the maximum is known by its place and its cells: the same
/// number (or a scale's items, a line each) in every row, after a mark and before "Yes" or "No".
std::size_t moodle_maximum_column(Rows rows) {
  const auto is_maximum = [&](std::size_t column) {
    const std::string& first = rows.front().cells[column].text;
    const bool is_scale = first.find('\n') != std::string::npos;
    return std::ranges::all_of(rows,
                               [&](const CsvRow& row) {
                                 const std::string& mark = row.cells[column - 1].text;
                                 const std::string& next = row.cells[column + 1].text;
                                 return row.cells[column].text == first && !next.empty() &&
                                        !number_in(next) &&
                                        (mark.empty() || (is_scale ? first.find(mark) != first.npos
                                                                   : !!number_in(mark)));
                               }) &&
           (is_scale || number_in(first));
  };
  // From the right, since a department or a team before the mark may have a number for a name.
  for (std::size_t column = rows.front().cells.size() - 2; column >= 3; --column) {
    if (is_maximum(column)) return column;
  }
  return 0;
}

void read_moodle(SiteSheet& sheet, const CsvRow& headings, Rows rows) {
  std::size_t mark = column_headed(headings, "grade");
  std::size_t maximum = column_headed(headings, "maximum grade");
  if (std::max(mark, maximum) == headings.cells.size()) {
    maximum = moodle_maximum_column(rows);
    if (maximum == 0) {
      throw Error("it has no column of marks with the assignment's maximum beside it");
    }
    mark = maximum - 1;
  }
  sheet.assignments = {{headings.cells[mark].text, mark, rows.front().cells[maximum].text}};
  // Under blind marking the names are left out, and the few statuses come second.
  std::set<std::string> names;
  for (const CsvRow& row : rows) names.insert(row.cells[1].text);
  const bool is_blind = mark == 2 || (mark <= 4 && 2 * names.size() < rows.size());
  for (const CsvRow& row : rows) {
    add_student(sheet, row, row.cells[is_blind ? 0 : 1].text, moodle_id(row), 2, mark);
  }
}

/// False where the file, parted by the sheet's separator, is neither site's.
bool read_rows(SiteSheet& sheet) {
  const CsvFile file = read_csv(sheet.bytes, sheet.separator);
  const auto headings = std::ranges::find_if(file.rows, [](const CsvRow& row) {
    return row.cells.size() >= kFewestColumns && !row.cells[1].text.empty();
  });
  if (headings == file.rows.end()) return false;
  if (file.broken_line != 0) {
    throw Error(fmt::format("the row at line {} has a quote out of place", file.broken_line));
  }
  const Rows rows(headings + 1, file.rows.end());
  const bool is_canvas = is_canvas_heading(*headings);
  if (!is_canvas && (rows.empty() || moodle_id(rows.front()).empty())) return false;
  if (!moodle_id(*headings).empty()) throw Error("its row of headings is missing");
  for (const CsvRow& row : rows) {
    if (row.cells.size() == headings->cells.size()) continue;
    throw Error(fmt::format("line {} has {} cells under {} headings", row.line, row.cells.size(),
                            headings->cells.size()));
  }
  sheet.site = is_canvas ? "canvas" : "moodle";
  (is_canvas ? read_canvas : read_moodle)(sheet, *headings, rows);
  std::set<std::string> ids;
  for (const SheetStudent& student : sheet.students) {
    if (!ids.insert(student.site_id).second) throw Error("two rows have the id " + student.site_id);
  }
  return true;
}

}  // namespace

SiteSheet read_site_sheet(const fs::path& path) {
  SiteSheet sheet{.bytes = read_file(path, kMaxSheetBytes)};
  if (is_utf16(sheet.bytes)) sheet.bytes = to_utf8(sheet.bytes);
  try {
    for (const char separator : {',', ';', '\t'}) {
      sheet.separator = separator;
      if (read_rows(sheet)) return sheet;
    }
    throw Error(
        "it is neither Moodle's grading worksheet (from the assignment's \"Download grading "
        "worksheet\") nor Canvas's exported gradebook, in CSV, with the columns in the site's "
        "order and a row for each student");
  } catch (const Error& error) {
    throw Error(fmt::format("cannot use {} as a roster: {}", path.string(), error.what()));
  }
}

std::optional<double> number_in(std::string_view cell) {
  if (cell.find_first_not_of("0123456789.,") != cell.npos) return std::nullopt;
  std::string text(cell);
  std::ranges::replace(text, ',', '.');
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace mazejudge
