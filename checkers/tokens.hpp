// Splits text at blank space, and quotes the pieces for messages. C++14.
#pragma once

#include <cstdint>
#include <string>

#include "checkers/text_view.hpp"

namespace mazejudge {

/// In UTF-8.
inline bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

inline bool is_blank(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

/// A run of bytes that are not blank. It is empty at the end of the text.
struct Token {
  const char* begin;
  const char* end;

  bool empty() const { return begin == end; }
  const char* data() const { return begin; }
  std::size_t size() const { return end - begin; }
  /// The value of digits after an optional minus sign, held within 10^17; false for other text.
  bool to_integer(std::int64_t& value) const;
};

bool operator==(Token a, Token b);
inline bool operator!=(Token a, Token b) { return !(a == b); }

/// Walks along the tokens of a text, past its byte order mark.
class Tokens {
 public:
  explicit Tokens(TextView text);

  Token next() {
    while (position_ != end_ && is_blank(*position_)) ++position_;
    const char* const begin = position_;
    while (position_ != end_ && !is_blank(*position_)) ++position_;
    return {begin, position_};
  }
  Token peek() const { return Tokens(*this).next(); }
  /// Tokens from the next one to the end of its line.
  std::int64_t count_on_line() const;

  const char* position() const { return position_; }
  void move_to(const char* position) { position_ = position; }

  struct Place {
    std::int64_t line;
    std::int64_t column;
  };
  /// Of a byte of the text, counting from 1.
  Place locate(const char* byte) const;
  /// The same for an input error: "line 3, column 5".
  std::string place_of(const char* byte) const;

 private:
  const char* begin_;
  const char* position_;
  const char* end_;
};

/// Whether two texts differ in blank space at most.
bool same_tokens(TextView a, TextView b);

/// Whether a text starts with the byte order mark of UTF-16, as PowerShell's `>` writes it.
bool is_utf16(TextView text);

/// The text in quotes, cut short if long, with all that is invisible or unusual spelled out.
std::string quote(Token token);

/// "1 cell", "2 cells".
std::string counted(std::int64_t count, const std::string& noun);

/// The number that a matrix's filler stands for: -1 where it is a sign, such as `#`.
int value_of(const std::string& filler);

}  // namespace mazejudge
