// Follows includes and imports.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/compile/language.hpp"
#include "judge/source/submission.hpp"

namespace mazejudge {

/// Gives the file that a relative path with no `..` means, if the student may have it. The file's
/// own path may differ, as in letter case.
using Lookup = std::function<std::optional<SourceFile>(const std::string& path)>;

/// Where a reference made in the file `from` leads; empty if out of the student's files.
std::string resolve(const std::string& from, const std::string& reference);

/// Appends all that `files` use, at any remove. The first is the main source. A header that is not
/// where it is included from gets a one-line header there that leads to it.
void add_used_files(std::vector<SourceFile>& files, const Lookup& lookup);

/// The submission of these files, or an empty one if they are too many or cannot share a folder.
/// A very long name of the main source is shortened.
Submission submission_of(std::vector<SourceFile> files);

}  // namespace mazejudge
