// Turns messages into sentences, from one set of tables for each language.
#pragma once

#include <string>
#include <string_view>

#include "judge/support/message.hpp"

namespace mazejudge {

/// Chooses this thread's language, "en" or "zh", for as long as it lives. The default is English.
class WordsIn {
 public:
  explicit WordsIn(std::string_view language);
  ~WordsIn();
  WordsIn(const WordsIn&) = delete;
  WordsIn& operator=(const WordsIn&) = delete;

  static const std::string& language();

 private:
  std::string previous_;
};

/// "zh" where LC_ALL, or else LC_MESSAGES, or else LANG names a Chinese locale; otherwise "en".
std::string language_of_locale();

/// The table's entry with `{0}`, `{1}` and so on filled in. An entry may be a pair, whose first
/// form is for when `{0}` is 1. The result is as untrusted as the parameters.
std::string words(const Message& message);

template <class... Parameters>
std::string words(std::string_view key, const Parameters&... parameters) {
  return words(say(key, parameters...));
}

}  // namespace mazejudge
