// The one source of right answers and of rulings on outputs.
#pragma once

#include <string>
#include <string_view>

#include "checkers/maze.hpp"
#include "checkers/output_checker.hpp"
#include "judge/kit/kit.hpp"

namespace mazejudge {

/// By testlib's convention.
Call checker_call(std::string_view input, std::string_view answer, std::string_view output);

/// Speaks through the teacher's programs where the problem has them, and otherwise through the
/// oracle and the kit's checker. Throws OwnProgramError where one of those programs fails.
/// Cheap to make, and safe for several threads at once.
class Jury {
 public:
  Jury(Kit& kit, const Problem& problem) : kit_(kit), problem_(problem) {}

  /// Builds the teacher's programs now, so that a broken one is reported before any verdict.
  void prepare() const;

  /// One right output for a clean input. `mazes`, if given, spare reading it again.
  /// The problem must be one that `gives_answers`.
  std::string answer(std::string_view input, const Mazes* mazes = nullptr) const;

  Check check(std::string_view input, std::string_view answer, std::string_view output) const;

  /// What the teacher's generator prints.
  std::string generate(std::uint64_t seed, int size) const;

 private:
  std::string output_of(const OwnProgram& own, const Call& call, bool may_be_blank) const;

  Kit& kit_;
  const Problem& problem_;
};

}  // namespace mazejudge
