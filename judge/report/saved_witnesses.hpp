#pragma once

#include <string>
#include <vector>

#include "judge/judging/finding.hpp"
#include "judge/support/files.hpp"

namespace mazejudge {

/// Throws Error for a file, so that no work is done in vain.
void check_save_folder(const fs::path& folder);

/// Writes each finding's input and answer into a `--tests` folder, under names that depend on
/// the input, so that no other test is lost. Returns the paths of the inputs.
std::vector<std::string> save_as_tests(const std::vector<Finding>& findings,
                                       const fs::path& folder);

}  // namespace mazejudge
