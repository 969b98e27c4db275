// Reads what a program printed, held strictly to the format. C++14.
#pragma once

#include <vector>

#include "checkers/maze.hpp"
#include "checkers/message.hpp"
#include "checkers/oracle.hpp"
#include "checkers/rules.hpp"
#include "checkers/text_view.hpp"
#include "checkers/tokens.hpp"

namespace mazejudge {

/// What an output says of one case, right or wrong. A bare yes has the distance 0. A matrix has
/// its numbers as printed, and kNoPath for a value of the format that is no number.
struct PrintedAnswer : Answer {
  bool readable = false;  ///< Otherwise the rest is what came before the text went astray.
  Message path_fault{};   ///< Why the next step of the path cannot be read.
  Token text{};           ///< Its part of the output; all the rest, if not readable.
};

/// One for each maze. None is readable after one that is not, nor the last if more text follows.
/// The texts point into `output`.
std::vector<PrintedAnswer> read_output(const Rules& rules, const Mazes& mazes, TextView output);

}  // namespace mazejudge
