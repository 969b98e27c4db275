#include "judge/course/enrolment.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "checkers/plain_text.hpp"
#include "judge/intake/paths.hpp"
#include "judge/support/error.hpp"

namespace mazejudge {
namespace {

using RowNumbers = std::set<std::size_t>;

/// Without the letter case, spaces and punctuation that a file's name changes.
std::string folded(std::string_view name) {
  std::string letters = lower_case(name);
  // A no-break space, and the full-width one that pads Chinese names of two characters.
  for (const std::string_view space : {"\u00A0", "\u3000"}) {
    for (std::size_t at = 0; (at = letters.find(space, at)) != letters.npos;) {
      letters.erase(at, space.size());
    }
  }
  std::erase_if(letters, [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; });
  return letters;
}

class SheetIndex {
 public:
  explicit SheetIndex(const SiteSheet& sheet) : sheet_(sheet) {
    for (std::size_t row = 0; row < sheet.students.size(); ++row) {
      const SheetStudent& student = sheet.students[row];
      ids_[student.site_id] = {row};
      names_[folded(student.name)].insert(row);
      for (const std::string& alias : student.aliases) aliases_[folded(alias)].insert(row);
    }
  }

  RowNumbers rows_of(const Student& student) const {
    const StudentOrigin& origin = student.origin;
    if (origin.layout != sheet_.site) {
      const std::string name = is_source(student.name) ? stem_of(student.name) : student.name;
      const std::string key = folded(origin.site_id.empty() ? name : origin.site_id);
      RowNumbers rows = find(names_, key);
      rows.merge(find(aliases_, key));
      return rows.size() == 1 ? rows : RowNumbers{};
    }
    // Moodle names a team's work by the group's own id, which may also be some participant's.
    const std::string name = folded(student.name);
    const bool is_team =
        sheet_.site == "moodle" && aliases_.contains(name) && !names_.contains(name);
    return is_team ? find(aliases_, name) : find(ids_, origin.site_id);
  }

 private:
  using Index = std::map<std::string, RowNumbers>;

  static RowNumbers find(const Index& index, const std::string& key) {
    const auto found = index.find(key);
    return found == index.end() || key.empty() ? RowNumbers{} : found->second;
  }

  const SiteSheet& sheet_;
  Index ids_;
  Index names_;
  Index aliases_;
};

struct Paired {
  Student student;
  RowNumbers rows;
};

void take_names(std::vector<Paired>& pairs, const SiteSheet& sheet) {
  std::multiset<std::string> names;
  for (const SheetStudent& student : sheet.students) names.insert(student.name);
  for (const auto& [student, rows] : pairs) {
    if (rows.size() != 1) names.insert(student.name);
  }
  for (auto& [student, rows] : pairs) {
    if (rows.size() != 1) continue;
    const SheetStudent& listed = sheet.students[*rows.begin()];
    if (!listed.name.empty()) student.name = listed.name;
    if (names.count(listed.name) != 1 || listed.name.empty())
      student.name += " (" + listed.site_id + ")";
    if (student.origin.site_id.empty()) student.origin.site_id = listed.site_id;
  }
}

}  // namespace

Enrolment enrol(std::vector<Student>& students, const SiteSheet& sheet) {
  const SheetIndex index(sheet);
  std::vector<Paired> pairs;
  std::map<std::size_t, std::string> holders;
  for (Student& student : students) {
    RowNumbers rows = index.rows_of(student);
    for (const std::size_t row : rows) {
      const auto [holder, is_first] = holders.try_emplace(row, student.name);
      if (is_first) continue;
      throw Error(fmt::format("'{}' and '{}' are both the work of the roster's {}; keep one",
                              holder->second, student.name, sheet.students[row].name));
    }
    pairs.push_back({std::move(student), std::move(rows)});
  }
  if (holders.empty()) {
    throw Error(fmt::format(
        "nobody in the download is on the roster; {}",
        sheet.site == "moodle"
            ? "Moodle numbers its participants anew for each assignment, so take both from one"
            : "take both from one Canvas course, with anonymous grading off"));
  }
  take_names(pairs, sheet);
  std::ranges::sort(pairs, {}, [](const Paired& pair) { return pair.student.name; });

  Enrolment enrolment{std::vector<std::optional<std::size_t>>(sheet.students.size())};
  for (std::size_t place = 0; place < pairs.size(); ++place) {
    auto& [student, rows] = pairs[place];
    for (const std::size_t row : rows) enrolment.work[row] = place;
    if (rows.empty()) enrolment.check.unlisted.push_back({student.name, student.origin.site_id});
    students[place] = std::move(student);
  }
  for (std::size_t row = 0; row < sheet.students.size(); ++row) {
    const SheetStudent& listed = sheet.students[row];
    if (!enrolment.work[row]) enrolment.check.absent.push_back({listed.name, listed.site_id});
  }
  return enrolment;
}

}  // namespace mazejudge
