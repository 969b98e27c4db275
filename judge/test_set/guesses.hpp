// Programs that do no search, and whether some tests can tell them from one that does.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "checkers/maze.hpp"
#include "checkers/rules.hpp"

namespace mazejudge {

/// Which guesses pass a set of tests. A guess is a constant, or the distance without walls plus a
/// constant. It may first pick off the cases that one look settles, such as a wall as the target.
class Guesses {
 public:
  /// Those that pass no tests at all: every one.
  Guesses() { constants_.fill(kAnyConstant); }

  /// Those that pass the test with this input and this right answer.
  Guesses(const Rules& rules, const Mazes& mazes, std::string_view answer);

  /// Where the input is no maze, and the only guess is a constant.
  explicit Guesses(std::string_view answer);

  /// Keeps those that pass the tests of `other` too.
  Guesses& operator&=(const Guesses& other);

  /// Whether a kind of guess passes these tests, but not `all` of which they are a part. One that
  /// passes them all is a right program, as far as can be told.
  bool leave_a_loophole(const Guesses& all) const;

  /// Grows as guesses are ruled out.
  int strictness() const;

  friend void fields(auto& record, Guesses& guesses) {
    for (std::int64_t& constant : guesses.constants_) record(constant);
  }

 private:
  static constexpr std::int64_t kAnyConstant = INT64_MIN;
  static constexpr std::int64_t kRuledOut = INT64_MIN + 1;
  static constexpr int kLooks = 3;

  void require(int kind, std::int64_t constant);

  /// For each kind of guess, the constant with which it passes.
  std::array<std::int64_t, std::size_t{2} * kLooks> constants_{};
};

}  // namespace mazejudge
