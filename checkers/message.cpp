#include "checkers/message.hpp"

#include <stdexcept>

namespace mazejudge {

bool operator==(const Message& a, const Message& b) {
  return a.key == b.key && a.parameters == b.parameters && a.text == b.text;
}

std::string render(const Message& message, const WordTable& table) {
  if (message.key.empty()) return message.text;
  const auto entry = table.find(message.key);
  if (entry == table.end()) throw std::logic_error("there are no words for " + message.key);
  const bool is_one = !message.parameters.empty() && message.parameters[0].text == "1";
  const std::string& form = is_one ? entry->second.front() : entry->second.back();
  std::string sentence;
  for (std::size_t at = 0; at < form.size(); ++at) {
    if (form[at] == '{' && form[at + 1] != '{') {
      sentence += render(message.parameters.at(form[at + 1] - '0'), table);
      at += 2;
    } else {
      sentence += form[at];
      if (form[at] == '{' || form[at] == '}') ++at;
    }
  }
  return sentence;
}

}  // namespace mazejudge
