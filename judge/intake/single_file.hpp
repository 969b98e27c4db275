// A source that is named on the command line.
#pragma once

#include <functional>
#include <string>

#include "judge/source/submission.hpp"
#include "judge/support/files.hpp"

namespace mazejudge {

/// The source, with the headers, modules and classes that it uses from its own folder or below.
/// `may_use` is asked about each, by its relative path. Throws Error where it cannot be read.
Submission read_single_file(const fs::path& file,
                            const std::function<bool(const std::string&)>& may_use);

}  // namespace mazejudge
