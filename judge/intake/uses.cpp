#include "judge/intake/uses.hpp"

#include <algorithm>
#include <climits>
#include <map>
#include <set>

#include "checkers/tokens.hpp"
#include "judge/compile/language.hpp"
#include "judge/intake/limits.hpp"
#include "judge/intake/paths.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kLongestPath = 1024;
/// Well within NAME_MAX, since compilers and repairs make longer names from a source's.
constexpr std::size_t kLongestStem = 100;

std::string normal_path(const std::string& from, const std::string& reference) {
  const fs::path path = (fs::path(folder_of(from)) / reference).lexically_normal();
  return path.empty() || path.is_absolute() || *path.begin() == ".." ? "" : path.string();
}

bool is_too_much(const std::vector<SourceFile>& files) {
  std::size_t bytes = 0;
  for (const SourceFile& file : files) bytes += file.bytes.size();
  return files.size() > 2 * kMaxStudentSources || bytes > kMaxStudentSourceBytes;
}

bool can_share_a_folder(const std::vector<SourceFile>& files) {
  std::set<std::string> paths;
  for (const SourceFile& file : files) {
    if (file.path.size() > kLongestPath || !paths.insert(file.path).second) return false;
  }
  return std::all_of(paths.begin(), paths.end(), [&](const std::string& path) {
    const auto below = paths.lower_bound(path + "/");
    const std::vector<std::string_view> parts = split(path, '/');
    return (below == paths.end() || !below->starts_with(path + "/")) &&
           std::all_of(parts.begin(), parts.end(),
                       [](std::string_view part) { return part.size() <= NAME_MAX; });
  });
}

void shorten_name(std::string& path) {
  const std::size_t dot = path.rfind('.');
  std::size_t cut = folder_of(path).size() + kLongestStem;
  if (dot <= cut) return;
  while (continues_character(path[cut])) --cut;
  path.erase(cut, dot - cut);
}

/// So that identical programs are identical wherever they were kept.
void drop_common_folder(std::vector<SourceFile>& files) {
  std::string common = folder_of(files[0].path);
  for (const SourceFile& file : files) {
    while (!file.path.starts_with(common)) common = folder_of(common.substr(0, common.size() - 1));
  }
  for (SourceFile& file : files) file.path.erase(0, common.size());
}

class Follower {
 public:
  Follower(std::vector<SourceFile>& files, const Lookup& lookup)
      : files_(files), lookup_(lookup), row_(row_of(*language_of(files[0].path))) {
    for (std::size_t i = 0; i < files.size(); ++i) places_.emplace(files[i].path, i);
  }

  void run() {
    for (std::size_t i = 0; i < files_.size() && !full_; ++i) {
      const std::string from = files_[i].path;
      for (const std::string& reference : row_.scan(files_[i].bytes).references) {
        follow(from, reference);
        // Modules and classes are also named from the program's root.
        if (!row_.files.includes_text) follow(files_[0].path, reference);
      }
    }
  }

 private:
  void follow(const std::string& from, const std::string& reference) {
    const std::string path = resolve(from, reference);
    const std::string spelled = normal_path(from, reference);
    if (full_ || path.empty() || !tried_.insert(spelled).second) return;
    std::optional<SourceFile> found = lookup_(path);
    if (!found || found->path == from) return;
    // An upload may have changed the file's name.
    if (row_.files.finds_by_path) found->path = path;
    const std::string place = found->path;
    const std::size_t index = add(std::move(*found));
    if (!row_.files.includes_text) return;
    files_[index].included = index > 0 && !is_header(place);
    if (place == spelled || spelled.empty()) return;
    const fs::path way = fs::path("/" + place).lexically_relative("/" + folder_of(spelled));
    add({spelled, "#include \"" + way.string() + "\"\n", !is_header(spelled)});
  }

  std::size_t add(SourceFile file) {
    const auto [place, is_new] = places_.emplace(file.path, files_.size());
    if (is_new) files_.push_back(std::move(file));
    full_ = is_too_much(files_);
    return place->second;
  }

  std::vector<SourceFile>& files_;
  const Lookup& lookup_;
  const LanguageRow& row_;
  std::map<std::string, std::size_t> places_;
  std::set<std::string> tried_;
  bool full_ = false;
};

}  // namespace

std::string resolve(const std::string& from, const std::string& reference) {
  if (reference.size() > kLongestPath) return "";
  std::string name = to_utf8(reference);
  std::replace(name.begin(), name.end(), '\\', '/');
  return normal_path(from, name);
}

void add_used_files(std::vector<SourceFile>& files, const Lookup& lookup) {
  Follower(files, lookup).run();
}

Submission submission_of(std::vector<SourceFile> files) {
  if (is_too_much(files)) return {.why_empty = say("build.too-large")};
  drop_common_folder(files);
  shorten_name(files[0].path);
  if (!can_share_a_folder(files)) return {.why_empty = say("build.names-clash")};
  return {.files = std::move(files)};
}

}  // namespace mazejudge
