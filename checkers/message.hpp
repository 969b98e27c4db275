// What a stage has to say, in no language yet. C++14.
#pragma once

#include <map>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace mazejudge {

/// An entry of the tables of words with its parameters, or else text that is not ours to translate.
struct Message {
  std::string key;  ///< "table.entry", in the files under judge/report/assets/words.
  std::vector<Message> parameters;
  std::string text;  ///< Where there is no key.

  bool empty() const { return key.empty() && text.empty(); }
};

bool operator==(const Message& a, const Message& b);

template <class Record>
void fields(Record& record, Message& message) {
  record(message.key, message.parameters, message.text);
}

/// Reads the same in every language: a quoted output, a name, a teacher's own line.
inline Message verbatim(std::string text) { return {"", {}, std::move(text)}; }

inline Message as_parameter(Message message) { return message; }

template <class Number, std::enable_if_t<std::is_integral<Number>::value, bool> = true>
Message as_parameter(Number number) {
  return verbatim(std::to_string(number));
}

template <class Text, std::enable_if_t<!std::is_integral<Text>::value, bool> = true>
Message as_parameter(const Text& text) {
  return verbatim(std::string(text));
}

/// Parameters are text, whole numbers or other messages.
template <class Key, class... Parameters>
Message say(const Key& key, const Parameters&... parameters) {
  return {std::string(key), {as_parameter(parameters)...}, ""};
}

/// One language's entries by key. An entry may be a pair, whose first form is for when `{0}` is 1.
using WordTable = std::map<std::string, std::vector<std::string>>;

/// The entry with `{0}` to `{9}` filled in; `{{` and `}}` stand for braces. The result is as
/// untrusted as the parameters.
std::string render(const Message& message, const WordTable& table);

}  // namespace mazejudge
