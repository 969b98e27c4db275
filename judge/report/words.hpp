// Turns messages into sentences, from one set of tables for each language.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "checkers/message.hpp"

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

/// In this thread's language. The result is as untrusted as the parameters.
std::string words(const Message& message);
std::vector<std::string> words(const std::vector<Message>& messages);

template <class... Parameters>
std::string words(std::string_view key, const Parameters&... parameters) {
  return words(say(key, parameters...));
}

}  // namespace mazejudge
