// Reads an input in any format. C++14.
#pragma once

#include <stdexcept>
#include <string>

#include "checkers/maze.hpp"
#include "checkers/rules.hpp"
#include "checkers/text_view.hpp"

namespace mazejudge {

/// `what()` reads "line 3, column 5: cause".
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Reads a file as users save it: blank space, CRLF and a BOM do not matter. Takes any size up
/// to kMaxCells, and leaves the promises to `broken_promise`. Throws InputError.
Mazes read_input(const Rules& rules, TextView text);

}  // namespace mazejudge
