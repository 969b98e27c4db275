// Decides whether an input is legal. C++14.
#pragma once

#include <string>

#include "checkers/maze.hpp"
#include "checkers/rules.hpp"
#include "checkers/text_view.hpp"

namespace mazejudge {

/// Why the maze breaks a promise, or cannot be written in the format; empty if it is legal.
std::string broken_promise(const Rules& rules, const Maze& maze);

/// The same for a whole input, whose number of cases matters too.
std::string broken_input(const Rules& rules, const Mazes& mazes);

/// The two halves of `broken_input`, for tools that take mazes of any size and number.
std::string broken_size(const Rules& rules, const Mazes& mazes);
std::string broken_promise_but_size(const Rules& rules, const Mazes& mazes);

/// The same half of `broken_promise`.
std::string broken_promise_but_size(const Rules& rules, const Maze& maze);

/// Throws InputError unless `text` is a legal input in exactly the form of `write_input`.
void validate_strictly(const Rules& rules, TextView text);

}  // namespace mazejudge
