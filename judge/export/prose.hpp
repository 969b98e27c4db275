// Builds a text in English or Chinese, sentence by sentence.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <utility>

#include "judge/export/markup.hpp"

namespace mazejudge {

struct Prose {
  /// Each language's words are a format for fmt, and `parts` are markup.
  template <class... Parts>
  std::string words(std::string_view english, std::string_view chinese,
                    const Parts&... parts) const {
    return fmt::format(fmt::runtime(is_chinese ? chinese : english), parts...);
  }

  /// Adds a sentence to the open paragraph.
  template <class... Parts>
  void say(std::string_view english, std::string_view chinese, const Parts&... parts) {
    if (!paragraph.empty() && !is_chinese) paragraph += ' ';
    paragraph += words(english, chinese, parts...);
  }

  void add(std::string_view format, const std::string& content) {
    text += fmt::format(fmt::runtime(format), content);
  }
  void end_paragraph() {
    if (!paragraph.empty()) add(markup.paragraph, std::exchange(paragraph, ""));
  }
  void heading(std::string_view english, std::string_view chinese) {
    add(markup.heading, words(english, chinese));
  }

  const Markup& markup;
  bool is_chinese = false;
  std::string text{};
  std::string paragraph{};
};

}  // namespace mazejudge
