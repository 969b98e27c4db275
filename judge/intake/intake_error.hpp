#pragma once

#include <utility>

#include "checkers/message.hpp"
#include "judge/support/error.hpp"
#include "judge/support/word_tables.hpp"

namespace mazejudge {

/// An Error that a student may read, so it can be told in their language too.
class IntakeError : public Error {
 public:
  explicit IntakeError(Message reason) : Error(in_english(reason)), why(std::move(reason)) {}

  Message why;
};

/// Input that is refused for its size rather than for damage.
class OverLimit : public IntakeError {
 public:
  using IntakeError::IntakeError;
};

inline Message reason_for(const Error& error) {
  const auto* known = dynamic_cast<const IntakeError*>(&error);
  return known != nullptr ? known->why : verbatim(error.what());
}

}  // namespace mazejudge
