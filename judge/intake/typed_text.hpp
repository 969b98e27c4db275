// Programs with no extension to name their language: typed into a site's text box, or in a `.txt`.
#pragma once

#include <string>
#include <vector>

#include "judge/source/submission.hpp"

namespace mazejudge {

/// Whether a file is named as Moodle's or Canvas's page of typed text.
bool is_typed_page(const std::string& name);

/// The program in such a page, a Blackboard receipt or a plain text, under `path` with its
/// language's extension added. Nothing for prose or data; two where it could be C or C++.
std::vector<SourceFile> programs_in_text(const std::string& path, const std::string& bytes);

}  // namespace mazejudge
