#pragma once

#include <string>
#include <vector>

#include "checkers/message.hpp"
#include "checkers/rules.hpp"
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
  std::vector<Message> reasons{};  ///< Why to look here.
};

/// An input that shows a fault, and what the program does with it.
struct Witness {
  /// A test as it stands; reduced, as far as the budget went; or reduced until no change helps.
  enum class Size { kAsTested, kReduced, kSmallest };

  SharedText input;  ///< Many students may fail on the same large maze.
  Search search;
  /// Its cases, if it is a maze. Past kLargestPicture they keep their sizes and no cells.
  Mazes mazes;
  Size size = Size::kAsTested;
  Message origin;  ///< Its test or its family. The key is empty where it has neither.
  Verdict verdict = Verdict::kWA;
  std::string expected;
  std::string got;     ///< Up to 1 MiB.
  std::string answer;  ///< The answer read from `got`, where other text wraps it.
  /// The input is written as the program reads it, so it is no input of the problem.
  bool is_rewritten = false;
  bool reads_unset_memory = false;  ///< What it prints changes with what fresh memory holds.
};

constexpr int kLargestPicture = 128;

/// One distinct fault.
struct Finding {
  std::string id;
  std::vector<Message> title;  ///< A sentence each, true of the witness.
  std::vector<Message> details;
  Message hint;
  Witness witness;
  std::vector<SourcePlace> places;  ///< The likeliest first.
};

}  // namespace mazejudge
