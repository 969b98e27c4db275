#include "judge/problem/user_maze.hpp"

#include <fmt/core.h>

#include "checkers/maze_reader.hpp"
#include "judge/problem/problem.hpp"
#include "judge/support/error.hpp"

namespace mazejudge {
namespace {

bool reads_as(const Rules& rules, const std::string& text) {
  try {
    read_input(rules, text);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// Names the first built-in problem in whose format the text is a maze.
std::string fitting_problem(const Format& tried, const std::string& text) {
  for (const std::string& name : built_in_problems()) {
    const Rules rules = load_problem(name).rules;
    if (!reads_as(rules, text)) continue;
    const bool has_query = rules.format.query != QueryPlace::kNone;
    const bool same_query = has_query == (tried.query != QueryPlace::kNone);
    return fmt::format("\nThe file {}: it fits --problem {}",
                       same_query  ? "is in another format"
                       : has_query ? "gives a start and a target"
                                   : "has no line with a start and a target",
                       name);
  }
  return "";
}

}  // namespace

Mazes read_user_input(const Rules& rules, const std::string& name, const std::string& text) {
  try {
    return read_input(rules, text);
  } catch (const InputError& error) {
    throw Error(fmt::format("{}, {}{}", name, error.what(), fitting_problem(rules.format, text)));
  }
}

}  // namespace mazejudge
