// `<name>[_LATE]_<user id>_` or `[LATE_]anon_<code>_`, and then `<file id>_<file>`, `text.html` or
// `link.html`. A group's name may hold `_`, and may end in a number.
#include <algorithm>
#include <map>
#include <set>

#include "checkers/plain_text.hpp"
#include "judge/intake/paths.hpp"
#include "judge/intake/sites/sites.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

using Words = std::vector<std::string_view>;

bool is_page(std::string_view file) { return file == "text.html" || file == "link.html"; }

/// Reads a name whose user id is the word at `id`.
std::optional<DownloadName> read_at(const std::string& name, const Words& words, std::size_t id) {
  const bool page = id + 2 == words.size() && is_page(words.back());
  if (!page && (id + 2 >= words.size() || !is_all_digits(words[id + 1]))) return std::nullopt;
  const auto offset = [&](std::size_t word) { return words[word].data() - name.data(); };
  DownloadName read{.file = name.substr(offset(page ? id + 1 : id + 2)),
                    .origin = {.site_id = std::string(words[id])}};
  if (words[id - 1] == "anon" && (id == 1 || (id == 2 && words[0] == "LATE"))) {
    read.origin.late = id == 2;
    read.student = read.origin.site_id = "anon_" + read.origin.site_id;
    return read;
  }
  read.origin.late = id > 1 && lower_case(words[id - 1]) == "late";
  read.student = name.substr(0, offset(read.origin.late ? id - 1 : id) - 1);
  const bool fits =
      is_all_digits(words[id]) && words[id][0] != '0' && lower_case(read.student) == read.student;
  return fits ? std::optional(read) : std::nullopt;
}

/// Three numbers in a row read in two ways: `group_1_<user>_<file id>_maze.c`, and
/// `doejane_<user>_<file id>_2024001_maze.c`.
struct Readings {
  std::optional<DownloadName> first;
  std::optional<DownloadName> as_group;
};

Readings readings_of(const ListedEntry& entry) {
  const Words words = split(entry.name, '_');
  for (std::size_t id = 1; id < words.size(); ++id) {
    if (auto read = read_at(entry.name, words, id)) {
      const bool settled = read->origin.late || read->student.starts_with("anon_");
      return {read, settled ? std::nullopt : read_at(entry.name, words, id + 1)};
    }
  }
  return {};
}

/// Files never share a file id, so a number that several share is their user's id. For a lone file,
/// a first number that is too short for a user id is the group's.
DownloadNames choose_readings(const std::vector<Readings>& all) {
  std::size_t shortest_id = 3;
  std::map<std::pair<std::string, std::string>, std::multiset<std::string>> group_ids;
  for (const auto& [first, as_group] : all) {
    if (!first) continue;
    if (!as_group) shortest_id = std::min(shortest_id, first->origin.site_id.size());
    group_ids[{first->student, first->origin.site_id}].insert(as_group ? as_group->origin.site_id
                                                                       : "");
  }
  DownloadNames names;
  for (const auto& [first, as_group] : all) {
    bool is_group = false;
    if (first && as_group) {
      const auto& ids = group_ids[{first->student, first->origin.site_id}];
      is_group = ids.size() > 1
                     ? *ids.begin() == *ids.rbegin()
                     : is_page(first->file) || first->origin.site_id.size() < shortest_id;
    }
    names.push_back(is_group ? as_group : first);
  }
  return names;
}

}  // namespace

DownloadNames read_canvas(const std::vector<ListedEntry>& entries, bool chosen) {
  std::vector<Readings> readings(entries.size());
  std::transform(entries.begin(), entries.end(), readings.begin(), readings_of);
  DownloadNames names = choose_readings(readings);

  bool certain = chosen;
  int majority = 0;
  std::set<std::string> students;
  std::set<std::string> ids;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const std::optional<DownloadName>& name = names[i];
    const bool is_work =
        entries[i].folder || is_source(entries[i].name) || is_archive(entries[i].name);
    if (is_work) majority += name ? 1 : -1;
    if (!name) continue;
    certain |= name->origin.late || is_page(name->file) || name->student.starts_with("anon_");
    students.insert(name->student);
    ids.insert(name->origin.site_id);
  }
  if (certain) return names;
  // An id has one name, and a whole class does not share one.
  const bool ids_fit = ids.size() >= students.size() && (students.size() > 1 || ids.size() <= 2);
  if (majority <= 0 || !ids_fit) return DownloadNames(entries.size());
  for (std::optional<DownloadName>& name : names) {
    if (name) name->doubtful = students.size() == 1;
  }
  return names;
}

}  // namespace mazejudge
