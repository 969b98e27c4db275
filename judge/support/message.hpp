#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace mazejudge {

/// Something to say, in no language yet. `words` in report/ makes a sentence of it.
struct Message {
  std::string key;  ///< "table.entry", in the files under judge/report/assets/words.
  std::vector<std::string> parameters;

  bool operator==(const Message&) const = default;
};

void fields(auto& record, Message& message) { record(message.key, message.parameters); }

/// Parameters are text or whole numbers.
template <class... Parameters>
Message say(std::string_view key, const Parameters&... parameters) {
  [[maybe_unused]] const auto text = [](const auto& value) {
    if constexpr (std::is_integral_v<std::decay_t<decltype(value)>>) {
      return std::to_string(value);
    } else {
      return std::string(value);
    }
  };
  return {std::string(key), {text(parameters)...}};
}

}  // namespace mazejudge
