// Replays a printed path. C++14.
#pragma once

#include "checkers/answer_reader.hpp"
#include "checkers/maze.hpp"
#include "checkers/message.hpp"
#include "checkers/rules.hpp"

namespace mazejudge {

/// The first fault of a path, taken as a walk from a start to the target; empty if it is one, and
/// of the length that it claims. Whether it is shortest is for the caller.
Message fault_in_path(const Rules& rules, const Maze& maze, const PrintedAnswer& printed);

}  // namespace mazejudge
