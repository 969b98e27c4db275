#include "judge/intake/single_file.hpp"

#include "judge/compile/language.hpp"
#include "judge/intake/limits.hpp"
#include "judge/intake/paths.hpp"
#include "judge/intake/uses.hpp"

namespace mazejudge {
namespace {

bool is_plain_file_below(fs::path folder, const fs::path& relative) {
  std::error_code absent;
  for (const fs::path& part : relative) {
    if (fs::is_symlink(folder /= part, absent)) return false;
  }
  return fs::is_regular_file(folder, absent) && fs::file_size(folder) <= kMaxSourceBytes;
}

}  // namespace

Submission read_single_file(const fs::path& file,
                            const std::function<bool(const std::string&)>& may_use) {
  std::vector<SourceFile> files = {{source_path(own_name(file)), read_file(file, kMaxSourceBytes)}};
  const LanguageRow& row = row_of(*language_of(files[0].path));
  add_used_files(files, [&](const std::string& path) -> std::optional<SourceFile> {
    if (row.files.includes_text && !is_header(path)) return std::nullopt;
    if (!is_plain_file_below(file.parent_path(), path) || !may_use(path)) return std::nullopt;
    SourceFile used{path, read_file(file.parent_path() / path, kMaxSourceBytes)};
    const bool another_program = !row.files.includes_text &&
                                 row.files.helpers != FileConventions::Helpers::kNowhere &&
                                 row.scan(used.bytes).is_program;
    return another_program ? std::nullopt : std::optional(std::move(used));
  });
  return submission_of(std::move(files));
}

}  // namespace mazejudge
