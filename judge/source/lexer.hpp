// Splits a source into tokens, well enough to read and edit it without compiling it.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "judge/source/syntax.hpp"

namespace mazejudge {

struct Lexeme {
  /// A character is anything between single quotes. Only an indented syntax has line ends.
  enum class Kind { kName, kNumber, kString, kCharacter, kHeader, kLineEnd, kOther };

  Kind kind = Kind::kOther;
  std::string_view text;  ///< Within the source. A header keeps its quotes or brackets.
  int line = 0;           ///< From 1.
  bool in_directive = false;
  bool conditional = false;  ///< Under an `#if`, so the compiler may never see it.
  int depth = 0;             ///< Brackets of any kind around it.
  int partner = 0;           ///< For a bracket outside directives, how far off its match is.

  bool operator==(std::string_view other) const { return text == other; }
};

/// Points into a file's lexemes: `at[-1]` and `at[1]` are its neighbours.
using Cursor = const Lexeme*;

inline bool is_member(Cursor at) { return at[-1] == "." || at[-1] == "->"; }

/// So many empty lexemes stand at each end, so that neighbours can be read without checks.
constexpr std::size_t kMargin = 3;

/// Takes any bytes, and drops comments.
std::vector<Lexeme> lex(std::string_view source, const Syntax& syntax);

/// Whether `word` is one of those in a list with spaces between.
bool is_listed(std::string_view word, std::string_view list);

}  // namespace mazejudge
