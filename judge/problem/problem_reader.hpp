#pragma once

#include <string>

#include "judge/problem/problem.hpp"

namespace mazejudge {

/// Reads the text of a problem file. `file` gives the default name, the folder that paths start
/// from, and the name in errors. The paths of a built-in problem stay as they are written.
/// Throws Error with the line and the cause.
Problem read_problem(const std::string& text, const fs::path& file, bool is_built_in = false);

}  // namespace mazejudge
