// The rows of the language table, and what they share.
#pragma once

#include "judge/compile/language.hpp"

namespace mazejudge {

LanguageRow c_row();
LanguageRow cpp_row();
LanguageRow python_row();
LanguageRow go_row();
LanguageRow java_row();

Draft as_handed_in(const Submission& submission);
std::optional<Draft> recode_as_utf8(const Draft& failed, std::string_view errors);

/// What a dynamically linked program reads, followed by `more`.
inline std::vector<std::string> system_libraries(std::vector<std::string> more = {}) {
  more.insert(more.begin(), {"/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache"});
  return more;
}

/// The draft's sources without its headers, named so that none reads as a flag.
inline std::vector<std::string> source_arguments(const Draft& draft) {
  std::vector<std::string> arguments;
  for (const SourceFile& file : draft.files) {
    const bool is_plain = file.path[0] != '-' && file.path[0] != '@';
    if (file.included || !language_of(file.path)) continue;
    arguments.push_back(is_plain ? file.path : "./" + file.path);
  }
  return arguments;
}

inline void append(std::vector<std::string>& words, const std::vector<std::string>& more) {
  words.insert(words.end(), more.begin(), more.end());
}

}  // namespace mazejudge
