// The tables of words that are built into the program.
#pragma once

#include <string>

#include "checkers/message.hpp"

namespace mazejudge {

/// For "en" or "zh". English stands in for an entry that the language lacks.
const WordTable& word_table(const std::string& language);

/// In UTF-8, whatever the encoding of each parameter.
std::string in_language(const std::string& language, Message message);

/// For errors and reports that have no translation. What students read goes through `words`.
inline std::string in_english(const Message& message) { return in_language("en", message); }

}  // namespace mazejudge
