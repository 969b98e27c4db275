// The attempts from which a reading is inferred, cleared of what can never be an answer.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "checkers/maze.hpp"
#include "checkers/oracle.hpp"
#include "checkers/reading/numbers.hpp"
#include "checkers/reading/reading.hpp"

namespace mazejudge::reading {

/// Removes a BOM, colour codes and full-width punctuation, and the maze if it is printed back.
struct Cleaner {
  Rules rules;
  bool echoes = false;
  /// For a program that also prints a number for each cell: where its bare answer stands. With one
  /// column, such a table would look like many answers, so it is removed.
  enum class Table { kNone, kAfterAnswer, kBeforeAnswer, kNoBareAnswer } table = Table::kNone;

  std::string operator()(std::string_view input, std::string_view output) const;
};

struct Sample {
  Maze maze;
  Value answer = kNoPath;  ///< The number that the right answer starts with; otherwise 0.
  std::string text;        ///< The cleaned output.

  bool reachable() const { return answer != kNoPath; }
};

using Samples = std::vector<const Sample*>;

struct Evidence {
  Cleaner clean;
  std::vector<Sample> samples;  ///< Smallest first. Large ones add nothing, and are left out.
};

Evidence gather_evidence(const Rules& rules, std::span<const Attempt> attempts);

}  // namespace mazejudge::reading
