#include "judge/compile/repairs/lexer.hpp"

#include <algorithm>
#include <cctype>
#include <string>

namespace mazejudge::repairs {
namespace {

bool is_name_byte(unsigned char byte) { return std::isalnum(byte) || byte == '_' || byte >= 0x80; }

std::size_t size_through(std::string_view text, std::string_view end, std::size_t from) {
  const std::size_t at = text.find(end, from);
  return at == std::string_view::npos ? text.size() : at + end.size();
}

std::size_t line_comment_size(std::string_view text) {
  for (std::size_t at = 0; (at = text.find('\n', at)) != std::string_view::npos; ++at) {
    if (text[text.find_last_not_of(" \t\r", at - 1)] != '\\') return at;
  }
  return text.size();
}

/// Of blank space, a comment or a spliced line end; 0 for anything else.
std::size_t blank_size(std::string_view text) {
  if (text.starts_with("//")) return line_comment_size(text);
  if (text.starts_with("/*")) return size_through(text, "*/", 2);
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

Lexeme first_lexeme(std::string_view text, bool wants_header) {
  if (wants_header && (text[0] == '<' || text[0] == '"')) {
    return {Kind::kHeader, text.substr(0, quoted_size(text, text[0] == '<' ? '>' : '"', false))};
  }
  if (const std::size_t open = text.substr(0, 20).find('(');
      text.starts_with("R\"") && open != std::string_view::npos) {
    const std::string end = ')' + std::string(text.substr(2, open - 2)) + '"';
    return {Kind::kOther, text.substr(0, size_through(text, end, open))};
  }
  if (text[0] == '"' || text[0] == '\'') {
    return {text[0] == '"' ? Kind::kString : Kind::kOther,
            text.substr(0, quoted_size(text, text[0], true))};
  }
  if (!is_name_byte(text[0])) {
    return {Kind::kOther, text.substr(0, text.starts_with("::") || text.starts_with("->") ? 2 : 1)};
  }
  const bool number = text[0] >= '0' && text[0] <= '9';
  const auto end = std::find_if_not(text.begin(), text.end(), [&](char byte) {
    return is_name_byte(byte) || (number && byte == '\'');
  });
  return {number ? Kind::kOther : Kind::kName, {text.begin(), end}};
}

void match_brackets(std::vector<Lexeme>& lexemes) {
  std::vector<Lexeme*> open;
  for (Lexeme& lexeme : lexemes) {
    if (lexeme.in_directive) continue;
    if ((lexeme == ")" || lexeme == "]" || lexeme == "}") && !open.empty()) {
      open.back()->partner = static_cast<int>(&lexeme - open.back());
      lexeme.partner = -open.back()->partner;
      open.pop_back();
    }
    lexeme.depth = static_cast<int>(open.size());
    if (lexeme == "(" || lexeme == "[" || lexeme == "{") open.push_back(&lexeme);
  }
}

}  // namespace

std::vector<Lexeme> lex(std::string_view source) {
  std::vector<Lexeme> lexemes(kMargin);
  bool in_directive = false;
  int conditions = 0;
  while (!source.empty()) {
    if (source[0] == '\n') in_directive = false;
    if (const std::size_t blank = blank_size(source)) {
      source.remove_prefix(blank);
      continue;
    }
    const bool after_hash = in_directive && lexemes.back() == "#";
    Lexeme lexeme = first_lexeme(source, in_directive && lexemes.back() == "include");
    in_directive |= lexeme == "#";
    if (after_hash && (lexeme == "if" || lexeme == "ifdef" || lexeme == "ifndef")) ++conditions;
    if (after_hash && lexeme == "endif") --conditions;
    lexeme.in_directive = in_directive;
    lexeme.conditional = conditions > 0;
    lexemes.push_back(lexeme);
    source.remove_prefix(lexeme.text.size());
  }
  lexemes.resize(lexemes.size() + kMargin);
  match_brackets(lexemes);
  return lexemes;
}

}  // namespace mazejudge::repairs
