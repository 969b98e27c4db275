// The numbers in an output, each with its surroundings.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

namespace mazejudge::reading {

using Value = std::int64_t;

/// Stands for a fraction, and for a number too long to be an answer.
constexpr Value kNotWhole = Value{1} << 60;

struct Number {
  Value value = 0;
  std::string_view text;    ///< As it was printed, such as "7.0".
  std::string_view before;  ///< All that lies between it and the previous number.
  std::string_view after;
  std::string_view label;  ///< The last clause before it on its line: "Steps" in "Done. Steps: 7".
  std::string_view unit;   ///< The clause that follows it: "steps" in "7 steps, 3 ms".
  std::optional<Value> previous;
  std::optional<Value> next;
  /// Its place, from 1, in a list such as "5 7 9" or "(4, 3)"; 0 if it is in none.
  int place = 0;
  bool ends_list = false;
  bool ends_line = false;
  bool bare = false;    ///< It is alone on its line.
  int bare_before = 0;  ///< How many bare numbers come before it.

  bool listed() const { return place > 0; }
};

/// Takes linear time and constant memory.
void for_each_number(std::string_view text, const std::function<void(const Number&)>& visit);

}  // namespace mazejudge::reading
