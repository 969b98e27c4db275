// Finds the programs among a student's files.
#pragma once

#include <string>
#include <vector>

#include "judge/intake/unpack.hpp"
#include "judge/source/submission.hpp"

namespace mazejudge {

constexpr const char* kNotMatched = "does not match --files";

/// The different programs whose main source matches `globs`, up to the limit, each named after that
/// source; where there is none, an empty one that says why. What is left out goes to `ignored`.
std::vector<Submission> find_programs(const Handin& handin, const std::vector<std::string>& globs,
                                      std::vector<IgnoredFile>& ignored);

/// The one program; where there is none or several, an empty one that says so.
Submission only_program(const Handin& handin);

/// Whether more than one source starts a program, copies included.
bool has_several_programs(const Handin& handin);

/// Whether sources that lie side by side are plainly parts of one program, and not one a student.
bool is_one_program(const Handin& handin);

}  // namespace mazejudge
