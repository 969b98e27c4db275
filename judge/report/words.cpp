#include "judge/report/words.hpp"

#include <fmt/args.h>
#include <fmt/core.h>
#include <toml++/toml.h>

#include <map>
#include <mutex>
#include <utility>

#include <cstdlib>
#include "judge/support/error.hpp"
#include "judge/support/resources.hpp"

namespace mazejudge {
namespace {

thread_local std::string current_language = "en";

const toml::table& tables_of(const std::string& language) {
  static std::mutex mutex;
  static std::map<std::string, toml::table> loaded;
  const std::lock_guard lock(mutex);
  const auto [entry, is_new] = loaded.try_emplace(language);
  if (!is_new) return entry->second;
  std::string text;
  for (const Resource& file : resources()) {
    if (file.path.starts_with("judge/report/assets/words/" + language + "/")) text += file.bytes;
  }
  return entry->second = toml::parse(text);
}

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

std::string words(const Message& message) {
  auto entry = tables_of(current_language).at_path(message.key);
  if (!entry) entry = tables_of("en").at_path(message.key);
  if (entry.is_array()) entry = entry[message.parameters.at(0) == "1" ? 0 : 1];
  if (!entry.is_string()) throw Error("this build of mazejudge has no words for " + message.key);
  fmt::dynamic_format_arg_store<fmt::format_context> parameters;
  for (const std::string& parameter : message.parameters) parameters.push_back(parameter);
  return fmt::vformat(entry.ref<std::string>(), parameters);
}

}  // namespace mazejudge
