// Writes an input in any format. C++14.
#pragma once

#include <array>
#include <string>

#include "checkers/maze.hpp"
#include "checkers/rules.hpp"

namespace mazejudge {

/// The one clean form: LF, single spaces, a final newline. `broken_promise` tells whether the
/// format can hold these mazes.
std::string write_input(const Rules& rules, const Mazes& mazes);

/// The rows of one maze.
void append_grid(std::string& text, const Rules& rules, const Maze& maze);

enum Symbol { kOpenSymbol, kWallSymbol, kStartSymbol, kTargetSymbol, kSymbolCount };

/// The text of each Symbol; empty for those that the grid never holds.
using Symbols = std::array<std::string, kSymbolCount>;
Symbols symbols_of(const Rules& rules);

/// Also the number of zeros that end the cases of Cases::kUntilZeros.
int numbers_on_size_line(const Rules& rules);

}  // namespace mazejudge
