// Steps on text that the readings and the judge share. Not exported, so not bound to C++14.
#pragma once

#include <string>
#include <string_view>

#include "checkers/tokens.hpp"

namespace mazejudge {

/// The text after its UTF-8 byte order mark, if it has one.
inline std::string_view without_bom(std::string_view text) {
  return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

inline std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

/// Lowers the ASCII letters.
inline std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lowered;
}

}  // namespace mazejudge
