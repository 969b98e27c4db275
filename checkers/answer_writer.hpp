// Writes answers in any format. C++14.
#pragma once

#include <string>
#include <vector>

#include "checkers/maze.hpp"
#include "checkers/oracle.hpp"
#include "checkers/rules.hpp"

namespace mazejudge {

/// What a program prints that finds these answers, one for each maze, be they right or wrong.
std::string write_output(const Rules& rules, const Mazes& mazes,
                         const std::vector<Answer>& answers);

/// The oracle's answers, as a right program would print them.
std::string right_output(const Rules& rules, const Mazes& mazes);

}  // namespace mazejudge
