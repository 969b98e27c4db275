#pragma once

#include <string>
#include <vector>

#include "judge/judging/verdict.hpp"
#include "judge/support/shared_text.hpp"

namespace mazejudge {

/// A line of the source that a finding points at.
struct SourcePlace {
  enum class Evidence { kEdit, kSanitizer, kTrace, kWarning };

  std::string file;
  int line = 0;  ///< From 1.
  Evidence evidence = Evidence::kEdit;
  std::string old_text;  ///< For an edit: the line as it is, and as it passes.
  std::string new_text;
};

/// One distinct fault, with the smallest input found that shows it.
struct Finding {
  std::string id;
  std::string title;  ///< "Never steps up."
  std::string hint;
  Verdict verdict = Verdict::kWA;  ///< What the program earns on `input`.
  SharedText input;                ///< Many students may fail on the same large maze.
  std::string expected;
  std::string got;     ///< Up to 1 MiB.
  std::string answer;  ///< The answer read from `got`, where other text wraps it.
  /// Further lines: the checker's message, a threshold, a crashing line, the growth of the time.
  std::string detail;
  bool shrunk = false;               ///< Otherwise `input` is a failing test as it stands.
  std::vector<std::string> picture;  ///< From `draw_maze`; empty past 128 rows or columns.
};

}  // namespace mazejudge
