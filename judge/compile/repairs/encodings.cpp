#include <algorithm>

#include "checkers/tokens.hpp"
#include "judge/compile/repairs/repairs.hpp"
#include "judge/support/text.hpp"

namespace mazejudge::repairs {
namespace {

bool holds_code(std::string_view line) {
  const std::size_t start = line.find_first_not_of(" \t\r");
  return start != std::string_view::npos && !line.substr(start).starts_with("//");
}

/// Whether the second byte of a GBK character is a backslash that escapes the end of a string, or
/// joins a line of code to a comment.
bool hides_a_backslash(std::string_view line, std::string_view next_line) {
  const std::size_t comment = line.find("//");
  for (std::size_t at = 0; at + 1 < line.size(); ++at) {
    if ((line[at] & 0x80) == 0) continue;
    if (line[++at] != '\\') continue;
    const std::string_view rest = line.substr(at + 1);
    const bool ends_line = rest.find_first_not_of(" \t\r") == std::string_view::npos;
    if (at < comment ? rest.starts_with('"') : ends_line && holds_code(next_line)) return true;
  }
  return false;
}

bool hides_a_backslash(std::string_view source) {
  const std::vector<std::string_view> lines = split(source, '\n');
  return std::adjacent_find(lines.begin(), lines.end(), [](auto line, auto next_line) {
           return hides_a_backslash(line, next_line);
         }) != lines.end();
}

/// Names in Chinese, which Visual Studio takes in GBK and GCC in UTF-8 only. Rows of GBK below
/// 0xB0 hold punctuation, which is a real error.
bool has_chinese_names(std::string_view source) {
  const std::vector<Lexeme> lexemes = lex(source, kCSyntax);
  return std::any_of(lexemes.begin(), lexemes.end(), [](const Lexeme& one) {
    return one.kind == Kind::kName && static_cast<unsigned char>(one.text[0]) >= 0xB0;
  });
}

}  // namespace

void mend_encodings(Draft& draft, std::string_view errors) {
  const bool strays = errors.find("error: stray") != std::string_view::npos;
  Message advice;
  for (SourceFile& file : draft.files) {
    const bool utf16 = is_utf16(file.bytes);
    if (!utf16 && !hides_a_backslash(file.bytes) && !(strays && has_chinese_names(file.bytes))) {
      continue;
    }
    std::string converted = to_utf8(file.bytes);
    if (converted == file.bytes) continue;
    file.bytes = std::move(converted);
    advice = say(utf16 ? "advice.utf-16" : "advice.gbk");
  }
  if (!advice.empty()) draft.help.push_back(advice);
}

}  // namespace mazejudge::repairs
