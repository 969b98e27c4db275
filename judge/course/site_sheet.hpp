// A course site's own sheet of students: Moodle's grading worksheet or Canvas's gradebook.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/course/csv_file.hpp"
#include "judge/support/files.hpp"

namespace mazejudge {

struct SheetStudent {
  std::string name;
  std::string site_id;
  /// What else the sheet calls them: an address, a student number, a team.
  std::vector<std::string> aliases;
  std::vector<CsvCell> cells;
};

/// A column that takes marks.
struct Assignment {
  std::string heading;
  std::size_t column = 0;
  std::string maximum;  ///< As the site writes it: "100.00", "20,00".
};

struct SiteSheet {
  std::string site;  ///< The layout of its downloads.
  std::string bytes;
  char separator = ',';
  std::vector<SheetStudent> students;  ///< No two share an id.
  std::vector<Assignment> assignments;
};

/// Throws Error with the cause.
SiteSheet read_site_sheet(const fs::path& path);

/// Digits with a decimal point or comma.
std::optional<double> number_in(std::string_view cell);

}  // namespace mazejudge
