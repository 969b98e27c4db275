// Splits C or C++ into tokens, well enough to edit it without preprocessing.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace mazejudge::repairs {

enum class Kind { kName, kString, kHeader, kOther };

struct Lexeme {
  Kind kind = Kind::kOther;
  std::string_view text;  ///< Within the source. A header keeps its quotes or brackets.
  bool in_directive = false;
  bool conditional = false;  ///< Under an `#if`, so the compiler may never see it.
  int depth = 0;             ///< Brackets of any kind around it.
  int partner = 0;           ///< For a bracket outside directives, how far off its match is.

  bool operator==(std::string_view other) const { return text == other; }
};

/// So many empty lexemes stand at each end, so that neighbours can be read without checks.
constexpr std::size_t kMargin = 3;

/// Takes any bytes, and drops comments.
std::vector<Lexeme> lex(std::string_view source);

}  // namespace mazejudge::repairs
