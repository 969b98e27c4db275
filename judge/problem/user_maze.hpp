#pragma once

#include <string>

#include "checkers/maze.hpp"
#include "checkers/rules.hpp"

namespace mazejudge {

/// Reads the mazes in a user's file. Throws Error with `name`, the line, the column, the cause, and
/// the `--problem` that would fit.
Mazes read_user_input(const Rules& rules, const std::string& name, const std::string& text);

}  // namespace mazejudge
