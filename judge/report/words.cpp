#include "judge/report/words.hpp"

#include <cstdlib>
#include <utility>

#include "judge/support/word_tables.hpp"

namespace mazejudge {
namespace {

thread_local std::string current_language = "en";

}  // namespace

WordsIn::WordsIn(std::string_view language)
    : previous_(std::exchange(current_language, language)) {}

WordsIn::~WordsIn() { current_language = previous_; }

const std::string& WordsIn::language() { return current_language; }

std::string language_of_locale() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') continue;
    return std::string_view(value).starts_with("zh") ? "zh" : "en";
  }
  return "en";
}

std::string words(const Message& message) { return in_language(current_language, message); }

std::vector<std::string> words(const std::vector<Message>& messages) {
  std::vector<std::string> sentences;
  sentences.reserve(messages.size());
  for (const Message& message : messages) sentences.push_back(words(message));
  return sentences;
}

}  // namespace mazejudge
