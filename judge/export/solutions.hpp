// The accepted, wrong and slow solutions of a package.
#pragma once

#include <string>
#include <vector>

#include "judge/export/package.hpp"

namespace mazejudge {

/// Files named `FOLDER/name.EXTENSION`, where FOLDER is the verdict in Kattis's words.
/// Verdicts are worked out from the tests, with no program run, and a solution that the tests
/// would not surely reject is left out. With `partial_marks`, one that passes a whole group goes
/// under `partially_accepted`. A reference stands in for them all.
std::vector<PackedFile> package_solutions(const Contents& contents, bool partial_marks,
                                          const std::string& cpp_extension);

}  // namespace mazejudge
