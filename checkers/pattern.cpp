#include "checkers/pattern.hpp"

#include <algorithm>
#include <cstdlib>

namespace mazejudge {

Pattern::Pattern(const std::string& text, const std::string& first, const std::string& second) {
  for (std::size_t at = 0;;) {
    const std::size_t first_place = text.find(first, at);
    const std::size_t place = std::min(first_place, text.find(second, at));
    const int field = place == std::string::npos ? kNoField : place == first_place ? 0 : 1;
    pieces.push_back({text.substr(at, place - at), field});
    if (field == kNoField) return;
    at = place + (field == 0 ? first : second).size();
  }
}

void Pattern::append_to(std::string& text, Values values) const {
  for (const Piece& piece : pieces) {
    if (!piece.text.empty()) text += piece.text;
    if (piece.field != kNoField) append_number(text, values[piece.field]);
  }
}

bool Pattern::has(int field) const {
  return std::any_of(pieces.begin(), pieces.end(),
                     [field](const Piece& piece) { return piece.field == field; });
}

void append_number(std::string& text, int number) {
  char digits[12];
  char* const end = digits + sizeof digits;
  char* first = end;
  for (int left = number; left != 0 || first == end; left /= 10) {
    *--first = static_cast<char>('0' + std::abs(left % 10));
  }
  if (number < 0) *--first = '-';
  text.append(first, end - first);
}

}  // namespace mazejudge
