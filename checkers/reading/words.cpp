#include "checkers/reading/words.hpp"

#include <algorithm>

namespace mazejudge::reading {
namespace {

/// Without the lines that an echo leaves behind when it is cut out.
std::string_view without_leftovers(std::string_view text) {
  constexpr std::string_view kLeftovers = " \t\r\n~[]";
  if (has_only(text, kLeftovers)) return {};
  text.remove_prefix(text.rfind('\n', text.find_first_not_of(kLeftovers)) + 1);
  return text.substr(0, text.find('\n', text.find_last_not_of(kLeftovers)));
}

}  // namespace

bool has_letter(std::string_view text) { return std::any_of(text.begin(), text.end(), is_letter); }

bool has_only(std::string_view text, std::string_view bytes) {
  return text.find_first_not_of(bytes) == std::string_view::npos;
}

std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

std::string_view last_line(std::string_view text) { return text.substr(text.rfind('\n') + 1); }

std::string without_blanks(std::string_view text) {
  std::string kept(text);
  std::erase_if(kept, is_blank);
  return kept;
}

std::string_view take_until(std::string_view& text, std::string_view separators) {
  const std::string_view taken = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kQuoteBytes = 48;
  text = trim(first_line(trim(text)));
  std::size_t size = std::min(text.size(), kQuoteBytes);
  while (size > 0 && size < text.size() && continues_character(text[size])) --size;
  return '"' + std::string(text.substr(0, size)) + (size == text.size() ? "\"" : "...\"");
}

std::optional<Message> advice_on_text(std::string_view text, std::string_view answer,
                                      const Message& wanted) {
  const std::size_t begin = answer.data() - text.data();
  const std::string_view before = without_leftovers(text.substr(0, begin));
  const std::string_view after = without_leftovers(text.substr(begin + answer.size()));
  std::vector<std::string> quotes;
  if (!before.empty()) quotes.push_back(excerpt(before));
  if (last_line(before) != before) quotes.push_back(excerpt(last_line(before)));
  if (!after.empty()) quotes.push_back(excerpt(after));
  if (quotes.empty()) return std::nullopt;
  const Message list = quotes.size() == 1 ? verbatim(quotes[0])
                       : quotes.size() == 2
                           ? say("advice.two-quotes", quotes[0], quotes[1])
                           : say("advice.three-quotes", quotes[0], quotes[1], quotes[2]);
  return say("advice.print-only", wanted, list);
}

Message advice_on_contradiction(std::string_view one, std::string_view other) {
  return say("advice.one-answer", excerpt(one), excerpt(other));
}

std::vector<Message> collect(const std::vector<std::optional<Message>>& advice) {
  std::vector<Message> sentences;
  for (const std::optional<Message>& sentence : advice) {
    if (sentence) sentences.push_back(*sentence);
  }
  return sentences;
}

}  // namespace mazejudge::reading
