// Finds a program's answers among its prompts, labels and echoes.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "checkers/message.hpp"
#include "checkers/rules.hpp"

namespace mazejudge {

/// What a program printed on one test.
struct Attempt {
  std::string_view input;
  std::string_view answer;
  std::string_view output;
};

/// The one way in which a program wraps its answers, held to on every test.
struct Reading {
  /// What the program would have printed without its habits, for `check_output`; nothing where
  /// it gave no answer. The result's worth never depends on the expected answer.
  std::function<std::optional<std::string>(std::string_view input, std::string_view output)> unwrap;
  /// What to change for an online judge, a sentence a habit.
  std::vector<Message> advice;
};

/// Infers the reading from all of a program's attempts, right and wrong. Returns nothing where
/// the outputs are bare answers already, or where no one place can be trusted to hold the answer.
std::optional<Reading> infer_reading(const Rules& rules, std::span<const Attempt> attempts);

}  // namespace mazejudge
