// Finds where an output says, in words, that there is no path.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "checkers/message.hpp"
#include "checkers/reading/evidence.hpp"

namespace mazejudge::reading {

/// Knows the problem's words, the common English and Chinese ones, and a program's own.
class NoPathWords {
 public:
  explicit NoPathWords(const Format& format);

  /// Learns the words that `unanswered` outputs, of tests with no path, have and `answered` lack.
  void learn(const Samples& answered, const Samples& unanswered);

  /// The first line of `text` that says so, without a prompt before it.
  std::optional<std::string_view> find_in(std::string_view text) const;

 private:
  bool is_said_by(std::string_view line) const;

  std::optional<std::string> official_;     ///< The problem's words, normalised.
  std::set<std::set<std::string>> learnt_;  ///< For each message, the words that only it has.
};

/// What to print in place of `said`. Nothing if those are the problem's words.
std::optional<Message> advice_on_no_path(const Format& format, std::string_view said);

}  // namespace mazejudge::reading
