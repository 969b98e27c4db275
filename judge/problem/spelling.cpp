#include "judge/problem/spelling.hpp"

#include <algorithm>

#include "checkers/plain_text.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

bool abbreviates(std::string_view letters, std::string_view word) {
  for (const char letter : word) {
    if (letters.starts_with(letter)) letters.remove_prefix(1);
  }
  return letters.empty();
}

}  // namespace

std::size_t spelling_distance(std::string_view typed, std::string_view valid) {
  constexpr std::size_t kLongestCompared = 64;
  const std::string a = lower_case(typed.substr(0, kLongestCompared));
  const std::string b = lower_case(valid);
  const bool nested = a.starts_with(b) || (abbreviates(a, b) && b.starts_with(a.substr(0, 3)));
  if (a != b && nested && std::min(a.size(), b.size()) > 3) return 1;
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      cost[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost.back().back();
}

std::optional<std::string> near_word(std::string_view typed,
                                     const std::vector<std::string>& valid) {
  const auto nearest = std::ranges::min_element(
      valid, {}, [&](const std::string& word) { return spelling_distance(typed, word); });
  const std::size_t most_slips = typed.size() > 9 ? 2 : 1;
  if (nearest == valid.end() || spelling_distance(typed, *nearest) > most_slips) return {};
  return *nearest;
}

std::string either(const std::vector<std::string>& words) {
  std::string text;
  for (const std::string& word : words) {
    text += (text.empty() ? "" : &word == &words.back() ? " or " : ", ") + word;
  }
  return text;
}

std::string in_quotes(std::string_view text) {
  std::string quoted = "\"";
  for (const char byte : text) {
    if (byte == '"' || byte == '\\' || byte == '\n') quoted += '\\';
    quoted += byte == '\n' ? 'n' : byte;
  }
  return quoted + '"';
}

}  // namespace mazejudge
