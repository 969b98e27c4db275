// Splits an output of several cases into a part for each, prompts included.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "checkers/maze.hpp"

namespace mazejudge::reading {

struct Printout {
  Mazes mazes;
  std::string_view text;
};

/// How many lines a program prints, blank ones aside.
struct LineCounts {
  std::size_t before = 0;
  std::size_t per_case = 1;
  std::size_t per_row = 0;  ///< As for an echo, or a matrix.
  std::size_t after = 0;

  /// Nothing if the output has another number of lines.
  std::optional<std::vector<std::string_view>> split(const Printout& printout) const;
};

/// The counts that fit most of the printouts.
LineCounts count_lines(const std::vector<Printout>& printouts);

}  // namespace mazejudge::reading
