#include "judge/support/word_tables.hpp"

#include <toml++/toml.h>

#include <map>
#include <mutex>
#include <utility>
#include <vector>

#include "judge/support/resources.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

std::vector<std::string> forms_of(const toml::node& entry) {
  if (!entry.is_array()) return {entry.ref<std::string>()};
  const toml::array& pair = *entry.as_array();
  return {pair.front().ref<std::string>(), pair.back().ref<std::string>()};
}

/// Adds the entries that `table` does not have yet.
void add_entries(WordTable& table, const std::string& language) {
  std::string text;
  for (const Resource& file : resources()) {
    if (file.path.starts_with("judge/report/assets/words/" + language + "/")) text += file.bytes;
  }
  const toml::table document = toml::parse(text);
  for (const auto& [name, entries] : document) {
    for (const auto& [key, entry] : *entries.as_table()) {
      table.try_emplace(std::string(name.str()).append(".").append(key.str()), forms_of(entry));
    }
  }
}

/// A quotation in GBK could not be decoded once it stood inside a Chinese sentence.
void recode(Message& message) {
  message.text = to_utf8(message.text);
  for (Message& parameter : message.parameters) recode(parameter);
}

}  // namespace

const WordTable& word_table(const std::string& language) {
  static std::mutex mutex;
  static std::map<std::string, WordTable> loaded;
  const std::lock_guard lock(mutex);
  WordTable& table = loaded[language];
  if (table.empty()) {
    add_entries(table, language);
    if (language != "en") add_entries(table, "en");
  }
  return table;
}

std::string in_language(const std::string& language, Message message) {
  recode(message);
  return render(message, word_table(language));
}

}  // namespace mazejudge
