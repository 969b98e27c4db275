#include "judge/intake/project.hpp"

#include <algorithm>
#include <functional>

#include "checkers/plain_text.hpp"
#include "judge/intake/paths.hpp"
#include "judge/intake/uses.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

using Sources = std::vector<const Project::Source*>;

/// A file's name as Windows compares it, and as it was before it was uploaded.
std::string loose_name(const std::string& path) { return lower_case(name_before_upload(path)); }

/// Keeps the sources that pass, unless none does.
void narrow(Sources& sources, const std::function<bool(const Project::Source*)>& keep) {
  if (std::any_of(sources.begin(), sources.end(), keep)) std::erase_if(sources, std::not_fn(keep));
}

/// Lower for a likelier solution: one named for the exercise, and then one in fewer folders.
auto rank_of(const Project::Source* source) {
  const std::string& path = source->file->path;
  const std::string stem = stem_of(path);
  const auto says = [&](const char* word) { return stem.find(word) != stem.npos; };
  return std::pair(!says("maze") && !says("bfs") && !says("迷宫"),
                   std::count(path.begin(), path.end(), '/'));
}

bool is_scaffolding(const std::string& path) {
  const std::string stem = stem_of(name_before_upload(path));
  const std::optional<Language> language = language_of(path);
  return stem.starts_with("test_") || stem.ends_with("_test") || stem == "__init__" ||
         (language && is_listed(stem, row_of(*language).files.scaffolding));
}

bool is_built_with(const Project::Source& source, const Project::Source& start) {
  const std::string& path = source.file->path;
  using Helpers = FileConventions::Helpers;
  const Helpers helpers = row_of(start.language).files.helpers;
  if (&source == &start || source.language != start.language || source.scan.is_program ||
      helpers == Helpers::kNowhere || is_scaffolding(path) ||
      (source.handed->from_text && !start.handed->from_text)) {
    return false;
  }
  const std::string home = folder_of(start.file->path);
  if (helpers == Helpers::kSameFolder) return folder_of(path) == home;
  const bool in_src = ("/" + home).ends_with("/src/");
  return path.starts_with(in_src ? home.substr(0, home.size() - 4) : home);
}

}  // namespace

Project::Project(const Handin& handin) {
  for (const HandedFile& handed : handin.code) {
    const SourceFile& file = handed.source;
    if (!by_path_.emplace(file.path, &file).second && !handed.from_text)
      by_path_[file.path] = &file;
    by_name_.emplace(loose_name(file.path), &file);
    if (const auto language = language_of(file.path)) {
      sources_.push_back({&file, *language, row_of(*language).scan(file.bytes), &handed});
    }
  }
  std::stable_sort(sources_.begin(), sources_.end(),
                   [](const Source& a, const Source& b) { return a.file->path < b.file->path; });
  for (Source& source : sources_) {
    for (const std::string& reference : source.scan.references) {
      const SourceFile* file = find(resolve(source.file->path, reference), source.language);
      if (file != nullptr && file != source.file) source.uses.insert(file);
    }
    if (!is_scaffolding(source.file->path)) used_.insert(source.uses.begin(), source.uses.end());
  }
}

Sources Project::candidates(const std::vector<std::string>& globs) const {
  Sources found;
  for (const Source& source : sources_) {
    if (matches(globs, source.handed->name)) found.push_back(&source);
  }
  narrow(found, [](const Source* source) { return source->scan.is_program; });
  narrow(found, [](const Source* source) { return !is_scaffolding(source->file->path); });
  narrow(found, [&](const Source* source) {
    return source->scan.has_main || !used_.contains(source->file);
  });
  std::stable_sort(found.begin(), found.end(),
                   [](const Source* a, const Source* b) { return rank_of(a) < rank_of(b); });
  return found;
}

Sources Project::starts() const {
  Sources found = candidates({});
  narrow(found, [](const Source* source) { return !source->handed->from_text; });
  narrow(found, [&](const Source* source) { return !used_.contains(source->file); });
  return found;
}

// Another program's helpers would define the same names again. They are those in a folder of its
// own that `start` uses nothing from and, where `start` uses no file at all, those that it names.
Sources Project::helpers_of(const Source& start) const {
  const std::set<const SourceFile*>& own = start.uses;
  std::set<std::string> other_folders;
  std::set<std::string> other_stems;
  for (const Source& other : sources_) {
    if (!other.scan.is_program || other.language != start.language || &other == &start ||
        is_scaffolding(other.file->path)) {
      continue;
    }
    const std::string folder = folder_of(other.file->path);
    const auto is_inside = [&](const SourceFile* file) { return file->path.starts_with(folder); };
    if (!is_inside(start.file) && std::none_of(own.begin(), own.end(), is_inside)) {
      other_folders.insert(folder);
    }
    if (!own.empty()) continue;
    for (const SourceFile* file : other.uses) other_stems.insert(stem_of(loose_name(file->path)));
  }
  Sources helpers;
  for (const Source& source : sources_) {
    const std::string& path = source.file->path;
    const auto holds = [&](const std::string& folder) { return path.starts_with(folder); };
    const bool is_second_copy = source.handed->from_text && by_path_.at(path) != source.file;
    if (is_built_with(source, start) && !is_second_copy &&
        !other_stems.contains(stem_of(loose_name(path))) &&
        std::none_of(other_folders.begin(), other_folders.end(), holds)) {
      helpers.push_back(&source);
    }
  }
  return helpers;
}

std::vector<SourceFile> Project::program_from(const Source& start,
                                              std::set<const SourceFile*>& taken) const {
  std::vector<SourceFile> files = {*start.file};
  taken.insert(start.file);
  for (const Source* helper : helpers_of(start)) {
    files.push_back(*helper->file);
    taken.insert(helper->file);
  }
  add_used_files(files, [&](const std::string& path) {
    const SourceFile* file = find(path, start.language);
    taken.insert(file);
    return file != nullptr ? std::optional(*file) : std::nullopt;
  });
  return files;
}

const SourceFile* Project::find(const std::string& path, Language language) const {
  if (const auto exact = by_path_.find(path); exact != by_path_.end()) return exact->second;
  if (path.empty()) return nullptr;
  const FileConventions& conventions = row_of(language).files;
  const SourceFile* nearest = nullptr;
  const auto nearness = [&](const std::string& other) {
    return std::mismatch(path.begin(), path.end(), other.begin(), other.end()).first;
  };
  for (auto [named, end] = by_name_.equal_range(loose_name(path)); named != end; ++named) {
    const std::string& other = named->second->path;
    if (!conventions.includes_text && name_before_upload(other) != file_name_of(path)) continue;
    if (conventions.finds_by_path && folder_of(other) != folder_of(path)) continue;
    if (nearest == nullptr || nearness(other) > nearness(nearest->path)) nearest = named->second;
  }
  return nearest;
}

}  // namespace mazejudge
