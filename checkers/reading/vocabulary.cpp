#include "checkers/reading/vocabulary.hpp"

#include <algorithm>

#include "checkers/plain_text.hpp"
#include "checkers/reading/words.hpp"

namespace mazejudge::reading {

std::string normalised(std::string_view text) {
  std::string words = " ";
  for (const char byte : lower_case(text)) {
    const bool kept = is_letter(byte) || is_digit(byte);
    const char last = words.back();
    const bool same_run =
        kept && is_digit(byte) == is_digit(last) && is_ascii(byte) == is_ascii(last);
    if (!same_run && last != ' ') words += ' ';
    if (kept) words += byte;
  }
  return words.back() == ' ' ? words : words + ' ';
}

bool mentions(std::string_view normalised_text, Vocabulary vocabulary) {
  return std::any_of(vocabulary.begin(), vocabulary.end(), [&](std::string_view entry) {
    return normalised_text.find(entry) != std::string_view::npos;
  });
}

}  // namespace mazejudge::reading
