// How each language writes its comments, strings and lines: all that the lexer asks about it.
#pragma once

#include <string_view>

namespace mazejudge {

struct Syntax {
  std::string_view line_comment = "//";
  bool block_comments = true;
  bool preprocessed = false;  ///< Has directives, spliced lines, raw strings and `1'000`.
  bool indented = false;      ///< A line end outside brackets ends a statement.
  std::string_view
      fences{};  ///< What opens and closes a string of many lines, with spaces between.
};

inline constexpr Syntax kCSyntax{.preprocessed = true};
inline constexpr Syntax kPythonSyntax{
    .line_comment = "#", .block_comments = false, .indented = true, .fences = R"(""" ''')"};
inline constexpr Syntax kJavaSyntax{.fences = R"(""")"};
inline constexpr Syntax kGoSyntax{.fences = "`"};

}  // namespace mazejudge
