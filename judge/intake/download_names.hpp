// The table of layouts: how each course site names the entries of a class download.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/intake/origin.hpp"

namespace mazejudge {

constexpr std::string_view kPlainLayout = "plain";
constexpr std::string_view kLemonLimeLayout = "lemonlime";
constexpr std::string_view kGradescopeMetadata = "submission_metadata.yml";

/// What an entry's name says.
struct DownloadName {
  std::string student;
  std::string file;  ///< The student's own name for the entry; empty where it holds their files.
  StudentOrigin origin;
  std::string attempt;  ///< Sorts by time, where the site keeps every attempt.
  /// A name such as `hw_1_2024001_a.c` fits the layout too, so the files themselves must decide.
  bool doubtful = false;
};

/// An entry of a folder.
struct ListedEntry {
  std::string name;
  bool folder = false;
  std::function<std::string()> read;  ///< Gives nothing where the file cannot be read.
};

/// One for each entry; nothing for an entry that the site did not name.
using DownloadNames = std::vector<std::optional<DownloadName>>;

struct DownloadLayout {
  std::string_view name;
  std::string_view description;
  /// Null where names say nothing. Unless `chosen`, it reads none of a folder that looks unlike it.
  DownloadNames (*read)(const std::vector<ListedEntry>& entries, bool chosen);
  bool proves_class;  ///< One such name shows that the folder holds students.
};

/// The least mistakable first.
const std::array<DownloadLayout, 7>& download_layouts();

/// "moodle, … or plain".
std::string layout_names();

/// Throws Error, with the choices, for an unknown name.
const DownloadLayout& layout_named(std::string_view name);

/// Reads each entry by the `chosen` layout or, where that is null, by the first that fits.
DownloadNames read_download_names(const std::vector<ListedEntry>& entries,
                                  const DownloadLayout* chosen);

}  // namespace mazejudge
