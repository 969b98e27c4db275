// Judges an output exactly as an online judge would. C++14.
#pragma once

#include "checkers/message.hpp"
#include "checkers/rules.hpp"
#include "checkers/text_view.hpp"

namespace mazejudge {

struct Check {
  bool accepted = false;
  Message message;  ///< One short line on the first difference, safe for a terminal.
};

/// Compares tokens: blank space, CRLF and a BOM never matter. `answer` is a right output.
/// `input` is read only for a path, or where there are several cases.
Check check_output(const Rules& rules, TextView input, TextView answer, TextView output);

}  // namespace mazejudge
