#include "checkers/reading/numbers.hpp"

#include <algorithm>
#include <charconv>

#include "checkers/reading/words.hpp"

namespace mazejudge::reading {
namespace {

constexpr std::size_t kLongestLabel = 80;
constexpr std::size_t kLongestUnit = 24;

/// A number and the text before it. Past the last number, `text` is empty.
struct Token {
  std::string_view gap;
  std::string_view text;
  Value value = 0;
  bool after_break = false;

  bool found() const { return !text.empty(); }
};

std::size_t skip_digits(std::string_view text, std::size_t at) {
  while (at < text.size() && is_digit(text[at])) ++at;
  return at;
}

/// Where the digits that follow `mark` end; `at` if there is no such mark or no digit.
std::size_t skip_part(std::string_view text, std::size_t at, std::string_view mark) {
  if (!text.substr(at).starts_with(mark)) return at;
  const std::size_t end = skip_digits(text, at + mark.size());
  return end > at + mark.size() ? end : at;
}

Token take_token(std::string_view& rest, bool is_first) {
  std::size_t begin = std::find_if(rest.begin(), rest.end(), is_digit) - rest.begin();
  const std::size_t whole_end = skip_digits(rest, begin);
  const std::size_t end = skip_part(rest, skip_part(rest, whole_end, "."), "e+");
  // The dashes of "1-2" and "---7" are no signs, but a line that ends "7-1" has a -1.
  const bool signed_number = begin < end && begin > 0 && rest[begin - 1] == '-' &&
                             (begin > 1 ? rest[begin - 2] != '-'
                                        : is_first || trim(first_line(rest.substr(0, 4))) == "-1");
  begin -= signed_number;
  Token token{rest.substr(0, begin), rest.substr(begin, end - begin), kNotWhole};
  token.after_break = std::find(token.gap.begin(), token.gap.end(), '\n') != token.gap.end();
  if (whole_end - begin < 18 && has_only(rest.substr(whole_end, end - whole_end), ".0")) {
    std::from_chars(rest.data() + begin, rest.data() + whole_end, token.value);
  }
  rest.remove_prefix(end);
  return token;
}

bool continues_list(const Token& next, const Token& third) {
  // "Length 7, 8 cells" is two clauses.
  const bool has_unit = third.gap.size() > 1 && third.gap[0] == ' ' && is_letter(third.gap[1]);
  if (!next.found() || (next.gap == ", " && has_unit)) return false;
  return has_only(next.gap, " \t,;/|->") || next.gap == "][";
}

/// The last clause with a letter. A comma within coordinates ends no clause.
std::string_view label_in(std::string_view text) {
  text = last_line(text.substr(text.size() - std::min(text.size(), kLongestLabel)));
  const auto end = std::find_if(text.rbegin(), text.rend(), is_letter);
  auto begin = end;
  for (; begin != text.rend(); ++begin) {
    const bool after_digit = begin + 1 != text.rend() && is_digit(begin[1]);
    if (has_only({&*begin, 1}, ",;.:!?") && !after_digit) break;
  }
  return {begin.base(), end.base()};
}

/// Empty if the text after the number is the label of the next, as in "x: 5 steps: 7".
std::string_view unit_before(const Token& next) {
  std::string_view rest = next.gap;
  const std::string_view clause = take_until(rest, ",;.:=!?()\n");
  const bool labels_next = next.found() && !next.after_break && !has_letter(rest) &&
                           next.gap.find_first_of(",;()") == std::string_view::npos;
  return labels_next || !has_letter(clause) ? next.gap.substr(0, 0) : clause;
}

}  // namespace

void for_each_number(std::string_view text, const std::function<void(const Number&)>& visit) {
  const char* label_begin = text.data();
  Token current = take_token(text, true);
  Token next = take_token(text, false);
  Number number;
  while (current.found()) {
    const Token third = take_token(text, false);
    const bool list_behind = number.listed() && !number.ends_list;
    const bool list_ahead = continues_list(next, third);
    const std::string_view unit = unit_before(next);
    number.value = current.value;
    number.text = current.text;
    number.before = current.gap;
    number.after = next.gap;
    if (!list_behind) number.label = label_in({label_begin, current.text.data()});
    number.unit = trim(unit).substr(0, kLongestUnit);
    number.next = next.found() ? std::optional(next.value) : std::nullopt;
    number.place = list_behind ? number.place + 1 : list_ahead;
    number.ends_list = list_behind && !list_ahead;
    number.ends_line =
        (next.after_break || !next.found()) && has_only(first_line(next.gap), " \t\r.!");
    number.bare = number.ends_line && (current.after_break || !number.previous) &&
                  trim(last_line(current.gap)).empty();
    visit(number);
    // A label reaches past coordinates, as in "Steps to (4, 3): 7".
    if (!number.listed()) label_begin = unit.data() + unit.size();
    number.previous = current.value;
    number.bare_before += number.bare;
    current = next;
    next = third;
  }
}

}  // namespace mazejudge::reading
