// Who in a download is who on the site's sheet.
#pragma once

#include <optional>
#include <vector>

#include "judge/course/site_sheet.hpp"
#include "judge/intake/intake.hpp"

namespace mazejudge {

struct Enrolment {
  /// For each of the sheet's students, the place of their work in the class. A team shares one.
  std::vector<std::optional<std::size_t>> work;
  RosterCheck check;
};

/// Gives the students the sheet's names, and sorts them again. Throws Error where nobody is on the
/// sheet, or where two of them are one person.
Enrolment enrol(std::vector<Student>& students, const SiteSheet& sheet);

}  // namespace mazejudge
