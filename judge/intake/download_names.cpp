#include "judge/intake/download_names.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "checkers/plain_text.hpp"
#include "judge/intake/paths.hpp"
#include "judge/intake/sites/sites.hpp"
#include "judge/support/error.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

/// `<Full Name>_<id>_assignsubmission_<plugin>[_[<file>]]`
std::optional<DownloadName> read_moodle(const ListedEntry& entry) {
  constexpr std::string_view kMark = "_assignsubmission_";
  const std::string& name = entry.name;
  const std::size_t mark = name.find(kMark);
  if (mark == std::string::npos || mark == 0) return std::nullopt;
  const std::size_t gap = name.rfind('_', mark - 1);
  if (gap == std::string::npos) return std::nullopt;
  const std::string id = name.substr(gap + 1, mark - gap - 1);
  if (!is_all_digits(id)) return std::nullopt;
  const std::size_t file = name.find('_', mark + kMark.size());
  return DownloadName{
      name.substr(0, gap), file == std::string::npos ? "" : name.substr(file + 1), {.site_id = id}};
}

/// `<student number>-<name>[-<upload number>]`, as an archive or unpacked.
std::optional<DownloadName> read_chaoxing(const ListedEntry& entry) {
  if (!entry.folder && !is_archive(entry.name)) return std::nullopt;
  const std::string stem = without_archive_extension(entry.name);
  const std::vector<std::string_view> words = split(stem, '-');
  const auto is_long_number = [&](std::size_t word) {
    return is_all_digits(words[word]) && words[word].size() >= 5;
  };
  if (words.size() < 2 || !is_long_number(0)) return std::nullopt;
  const bool numbered = words.size() == 3 && is_long_number(2);
  return DownloadName{
      numbered ? stem.substr(0, stem.rfind('-')) : stem, "", {.site_id = std::string(words[0])}};
}

template <std::optional<DownloadName> (*read)(const ListedEntry&)>
DownloadNames one_by_one(const std::vector<ListedEntry>& entries, bool /*chosen*/) {
  DownloadNames names(entries.size());
  std::transform(entries.begin(), entries.end(), names.begin(), read);
  return names;
}

}  // namespace

const std::array<DownloadLayout, 7>& download_layouts() {
  static constexpr std::array<DownloadLayout, 7> kLayouts = {{
      {"moodle", "a Moodle download", one_by_one<read_moodle>, true},
      {"blackboard", "a Blackboard download", read_blackboard, true},
      {"gradescope", "a Gradescope export", read_gradescope, true},
      {"canvas", "a Canvas download", read_canvas, true},
      {"chaoxing", "a Chaoxing download", one_by_one<read_chaoxing>, false},
      {kLemonLimeLayout, "a LemonLime contest", nullptr, false},
      {kPlainLayout, "a file, folder or archive for each student", nullptr, false},
  }};
  return kLayouts;
}

std::string layout_names() {
  std::string names;
  for (const DownloadLayout& layout : download_layouts()) {
    if (!names.empty()) names += &layout == &download_layouts().back() ? " or " : ", ";
    names += layout.name;
  }
  return names;
}

const DownloadLayout& layout_named(std::string_view name) {
  for (const DownloadLayout& layout : download_layouts()) {
    if (layout.name == lower_case(name)) return layout;
  }
  throw Error(fmt::format("there is no layout '{}'; choose {}", name, layout_names()));
}

DownloadNames read_download_names(const std::vector<ListedEntry>& entries,
                                  const DownloadLayout* chosen) {
  DownloadNames names(entries.size());
  for (const DownloadLayout& layout : download_layouts()) {
    if (layout.read == nullptr || (chosen != nullptr && chosen != &layout)) continue;
    DownloadNames read = layout.read(entries, chosen != nullptr);
    for (std::size_t i = 0; i < entries.size(); ++i) {
      std::optional<DownloadName>& name = read[i];
      if (names[i] || !name) continue;
      name->origin.layout = layout.name;
      if (name->student.empty()) name->student = name->origin.site_id;
      names[i] = std::move(name);
    }
  }
  return names;
}

}  // namespace mazejudge
