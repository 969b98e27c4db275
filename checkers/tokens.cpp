#include "checkers/tokens.hpp"

#include <algorithm>
#include <cstdio>

namespace mazejudge {
namespace {

bool starts_with(TextView text, const std::string& prefix) {
  return static_cast<std::size_t>(text.end - text.begin) >= prefix.size() &&
         std::equal(prefix.begin(), prefix.end(), text.begin);
}

/// The code of the three-byte UTF-8 character that starts the token, or 0.
unsigned three_byte_code(Token token) {
  const char* const bytes = token.begin;
  if (token.end - bytes < 3 || (bytes[0] & 0xF0) != 0xE0) return 0;
  if (!continues_character(bytes[1]) || !continues_character(bytes[2])) return 0;
  return (bytes[0] & 0x0F) << 12 | (bytes[1] & 0x3F) << 6 | (bytes[2] & 0x3F);
}

/// Removes the token's first character, and returns it as a message shows it.
std::string take_character(Token& token) {
  const char* const first = token.begin;
  const unsigned code = three_byte_code(token);
  token.begin += code != 0 ? 3 : 1;
  const bool is_chinese = code >= 0x4E00 && code <= 0x9FFF;
  if (is_chinese || (*first >= ' ' && *first <= '~')) return {first, token.begin};
  char spelled[16];
  std::snprintf(spelled, sizeof spelled, code != 0 ? "\\u%04x" : "\\x%02x",
                code != 0 ? code : static_cast<unsigned char>(*first));
  return spelled;
}

}  // namespace

bool Token::to_integer(std::int64_t& value) const {
  constexpr std::int64_t kHuge = 100000000000000000;
  const bool negative = !empty() && *begin == '-';
  if (begin + negative == end) return false;
  value = 0;
  for (const char* digit = begin + negative; digit != end; ++digit) {
    if (*digit < '0' || *digit > '9') return false;
    value = std::min(kHuge, value * 10 + (*digit - '0'));
  }
  if (negative) value = -value;
  return true;
}

bool operator==(Token a, Token b) { return std::equal(a.begin, a.end, b.begin, b.end); }

Tokens::Tokens(TextView text)
    : begin_(text.begin + (starts_with(text, "\xEF\xBB\xBF") ? 3 : 0)),
      position_(begin_),
      end_(text.end) {}

std::int64_t Tokens::count_on_line() const {
  Tokens line = *this;
  line.end_ = std::find_if(peek().begin, end_, [](char c) { return c == '\n' || c == '\r'; });
  std::int64_t count = 0;
  while (!line.next().empty()) ++count;
  return count;
}

Tokens::Place Tokens::locate(const char* byte) const {
  std::int64_t line = 1;
  std::int64_t column = 1;
  for (const char* at = begin_; at != byte; ++at) {
    const bool ends_line = *at == '\n' || (*at == '\r' && (at + 1 == end_ || at[1] != '\n'));
    line += ends_line;
    column = ends_line ? 1 : column + !continues_character(*at);
  }
  return {line, column};
}

std::string Tokens::place_of(const char* byte) const {
  const Place place = locate(byte);
  return "line " + std::to_string(place.line) + ", column " + std::to_string(place.column);
}

bool same_tokens(TextView a, TextView b) {
  Tokens left(a);
  Tokens right(b);
  for (Token token = left.next(); token == right.next(); token = left.next()) {
    if (token.empty()) return true;
  }
  return false;
}

bool is_utf16(TextView text) {
  return starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF");
}

std::string quote(Token token) {
  constexpr std::size_t kMostShown = 32;
  std::string shown;
  while (!token.empty() && shown.size() < kMostShown) shown += take_character(token);
  return "'" + shown + (token.empty() ? "'" : "...'");
}

int value_of(const std::string& filler) {
  std::int64_t number = 0;
  return Tokens(filler).next().to_integer(number) ? static_cast<int>(number) : -1;
}

std::string counted(std::int64_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

}  // namespace mazejudge
