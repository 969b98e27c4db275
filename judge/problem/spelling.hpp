#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazejudge {

/// The fewest insertions, removals, changes and swaps of neighbours between two words, whatever
/// their case. A short form, as `max_cols` of `max_columns`, counts 1; so do added words.
std::size_t spelling_distance(std::string_view typed, std::string_view valid);

/// The first of the closest words, if it is close enough to be a slip of the hand.
std::optional<std::string> near_word(std::string_view typed, const std::vector<std::string>& valid);

/// "a, b or c".
std::string either(const std::vector<std::string>& words);

/// Printable text as a string of TOML or YAML.
std::string in_quotes(std::string_view text);

}  // namespace mazejudge
