// Small changes of a source, each of which would undo a beginner's slip.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "judge/edits/mend.hpp"
#include "judge/edits/outline.hpp"

namespace mazejudge::edits {

struct Patch {
  std::string_view old;  ///< Within the source.
  std::string text;
};

/// An edit of this cost has evidence of its own, and so is worth a build of its own.
constexpr int kEvident = 0;

struct Edit {
  int cost;                    ///< From 1 for the commonest slips to 6 for the rarest.
  std::vector<int> lines;      ///< Where the fault is if this mends it, the likeliest first.
  std::vector<Patch> patches;  ///< In the order of the source.
  EditKind kind = EditKind::kSlip;
};

using Edits = std::vector<Edit>;

inline bool is_within(std::string_view part, std::string_view whole) {
  return whole.begin() <= part.begin() && part.end() <= whole.end();
}

/// A part of the source, with those of the patches that lie within it.
inline std::string patched(std::string_view part, const std::vector<Patch>& patches) {
  std::string result;
  for (const Patch& patch : patches) {
    if (!is_within(patch.old, part)) continue;
    result.append(part.begin(), patch.old.begin()).append(patch.text);
    part = {patch.old.end(), part.end()};
  }
  return result.append(part);
}

/// The rewrites in assets/rules.txt.
void propose_rewrites(const Outline& outline, Edits& edits);

/// Another variable, number or character. `symbols` are the characters of the input.
void propose_values(const Outline& outline, std::string_view symbols, Edits& edits);

/// A statement or a part of a condition is moved, dropped or added.
void propose_statements(const Outline& outline, Edits& edits);

/// A missing first value, reference or `global`; a needless declaration; a type with no room.
void propose_declarations(const Outline& outline, Edits& edits);

/// How large the tests get.
struct Extent {
  std::size_t lines = 0;
  std::size_t characters = 0;     ///< Without blanks.
  bool has_long_answers = false;  ///< Past 32 bits.
};

/// For a program that fails only on larger tests: larger arrays, wider types, larger numbers.
Edits propose_growth(const Outline& outline, const Extent& extent);

/// Whether the operand that starts here is assigned, read into, or has its address taken.
bool is_written(Cursor at);

/// The end of the operand that starts here, with its indexes, calls and members; `at` if none does.
Cursor operand_end(Cursor at);

/// Whether the operand is a number, as far as its last name shows.
bool is_number(const Outline& outline, Range operand);

/// The parts of a condition between its ands and ors, and theirs between brackets.
std::vector<Range> clauses_of(Range condition);

}  // namespace mazejudge::edits
