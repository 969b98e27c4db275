// Small steps on the text of an output, which is UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checkers/message.hpp"
#include "checkers/plain_text.hpp"
#include "checkers/tokens.hpp"

namespace mazejudge::reading {

inline bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
inline bool is_ascii(char byte) { return (byte & 0x80) == 0; }
/// An ASCII letter, or a byte of any other script.
inline bool is_letter(char byte) {
  return !is_ascii(byte) || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

bool has_letter(std::string_view text);
bool has_only(std::string_view text, std::string_view bytes);
std::string_view first_line(std::string_view text);
std::string_view last_line(std::string_view text);
std::string without_blanks(std::string_view text);

/// Removes from `text` its start, up to and with the first of `separators`, and returns it without.
std::string_view take_until(std::string_view& text, std::string_view separators);

/// The start of a line, in quotes, cut between characters.
std::string excerpt(std::string_view text);

/// Says to print only what is `wanted`, quoting what `text` has around `answer`, a part of it.
/// Nothing if there is nothing around it.
std::optional<Message> advice_on_text(std::string_view text, std::string_view answer,
                                      const Message& wanted);

/// Says to give one answer, where an output gives these two.
Message advice_on_contradiction(std::string_view one, std::string_view other);

/// The sentences that are there, in order.
std::vector<Message> collect(const std::vector<std::optional<Message>>& advice);

}  // namespace mazejudge::reading
