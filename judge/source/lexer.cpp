#include "judge/source/lexer.hpp"

#include <algorithm>
#include <cctype>
#include <string>

namespace mazejudge {
namespace {

using Kind = Lexeme::Kind;

constexpr auto kNowhere = std::string_view::npos;
constexpr std::string_view kOperators =
    "<<= >>= //= ... :: -> ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^= := ** //";

bool is_name_byte(unsigned char byte) { return std::isalnum(byte) || byte == '_' || byte >= 0x80; }

std::size_t size_through(std::string_view text, std::string_view end, std::size_t from) {
  const std::size_t at = text.find(end, from);
  return at == kNowhere ? text.size() : at + end.size();
}

std::size_t line_comment_size(std::string_view text, bool splices) {
  for (std::size_t at = 0; (at = text.find('\n', at)) != kNowhere; ++at) {
    if (!splices || text[text.find_last_not_of(" \t\r", at - 1)] != '\\') return at;
  }
  return text.size();
}

/// Of blank space, a comment or a spliced line end; 0 for anything else.
std::size_t blank_size(std::string_view text, const Syntax& syntax) {
  if (text.starts_with(syntax.line_comment)) return line_comment_size(text, syntax.preprocessed);
  if (syntax.block_comments && text.starts_with("/*")) return size_through(text, "*/", 2);
  if (text.starts_with("\\\n") || text.starts_with("\\\r\n")) return text.find('\n') + 1;
  if (text.starts_with("\xEF\xBB\xBF")) return 3;
  return std::isspace(static_cast<unsigned char>(text[0])) ? 1 : 0;
}

std::size_t quoted_size(std::string_view text, char closer, bool escapes) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != closer && text[at] != '\n') {
    at += escapes && text[at] == '\\' ? 2 : 1;
  }
  return at < text.size() && text[at] == closer ? at + 1 : at;
}

/// The longest word of the list with which the text starts; empty if there is none.
std::string_view listed_prefix(std::string_view text, std::string_view list) {
  if (list.find(text[0]) == kNowhere) return {};
  for (std::size_t size = 3; size > 0; --size) {
    if (is_listed(text.substr(0, size), list)) return text.substr(0, size);
  }
  return {};
}

Lexeme first_lexeme(std::string_view text, const Syntax& syntax, bool wants_header) {
  if (wants_header && (text[0] == '<' || text[0] == '"')) {
    return {Kind::kHeader, text.substr(0, quoted_size(text, text[0] == '<' ? '>' : '"', false))};
  }
  if (const std::size_t open = text.substr(0, 20).find('(');
      syntax.preprocessed && text.starts_with("R\"") && open != kNowhere) {
    const std::string end = ')' + std::string(text.substr(2, open - 2)) + '"';
    return {Kind::kOther, text.substr(0, size_through(text, end, open))};
  }
  if (const std::string_view fence = listed_prefix(text, syntax.fences); !fence.empty()) {
    return {Kind::kOther, text.substr(0, size_through(text, fence, fence.size()))};
  }
  if (text[0] == '"' || text[0] == '\'') {
    return {text[0] == '"' ? Kind::kString : Kind::kCharacter,
            text.substr(0, quoted_size(text, text[0], true))};
  }
  if (!is_name_byte(text[0])) {
    const std::size_t size = listed_prefix(text, kOperators).size();
    return {Kind::kOther, text.substr(0, std::max<std::size_t>(size, 1))};
  }
  const bool number = text[0] >= '0' && text[0] <= '9';
  const auto end = std::find_if_not(text.begin(), text.end(), [&](char byte) {
    return is_name_byte(byte) || (number && (byte == '.' || (byte == '\'' && syntax.preprocessed)));
  });
  return {number ? Kind::kNumber : Kind::kName, {text.begin(), end}};
}

/// Pairs the last lexeme with its opening bracket, or notes it as one.
void match_bracket(std::vector<Lexeme>& lexemes, std::vector<std::size_t>& open) {
  Lexeme& last = lexemes.back();
  if ((last == ")" || last == "]" || last == "}") && !open.empty()) {
    last.partner = -static_cast<int>(lexemes.size() - 1 - open.back());
    lexemes[open.back()].partner = -last.partner;
    open.pop_back();
  }
  last.depth = static_cast<int>(open.size());
  if (last == "(" || last == "[" || last == "{") open.push_back(lexemes.size() - 1);
}

}  // namespace

std::vector<Lexeme> lex(std::string_view source, const Syntax& syntax) {
  std::vector<Lexeme> lexemes(kMargin);
  std::vector<std::size_t> open;
  bool in_directive = false;
  int conditions = 0;
  int line = 1;
  const auto advance = [&](std::size_t size) {
    line += static_cast<int>(std::count(source.begin(), source.begin() + size, '\n'));
    source.remove_prefix(size);
  };
  while (!source.empty()) {
    if (source[0] == '\n') {
      in_directive = false;
      const bool has_statement = lexemes.size() > kMargin && lexemes.back().kind != Kind::kLineEnd;
      if (syntax.indented && open.empty() && has_statement) {
        lexemes.push_back({Kind::kLineEnd, source.substr(0, 1), line});
      }
    }
    if (const std::size_t blank = blank_size(source, syntax)) {
      advance(blank);
      continue;
    }
    const bool after_hash = in_directive && lexemes.back() == "#";
    Lexeme lexeme = first_lexeme(source, syntax, in_directive && lexemes.back() == "include");
    in_directive |= syntax.preprocessed && lexeme == "#";
    if (after_hash && (lexeme == "if" || lexeme == "ifdef" || lexeme == "ifndef")) ++conditions;
    if (after_hash && lexeme == "endif") --conditions;
    lexeme.line = line;
    lexeme.in_directive = in_directive;
    lexeme.conditional = conditions > 0;
    lexemes.push_back(lexeme);
    if (!in_directive) match_bracket(lexemes, open);
    advance(lexeme.text.size());
  }
  lexemes.resize(lexemes.size() + kMargin);
  return lexemes;
}

bool is_listed(std::string_view word, std::string_view list) {
  if (word.empty() || word.find(' ') != kNowhere) return false;
  for (std::size_t at = 0; (at = list.find(word, at)) != kNowhere; ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

}  // namespace mazejudge
