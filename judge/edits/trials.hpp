// Runs edited versions of a program on small inputs, from one build.
//
// A harness reads trials from standard input: a line "EDIT STEPS INPUT_SIZE SOURCE_SIZE", the input
// and the source. After each trial's output it prints the bytes 1 and 2, and then + for a normal
// end, ? for too many steps or - for a crash. A program with no harness runs one trial, named by
// its environment. Edit 0 is the original, which reports "\1LINE STEPS" on standard error as it
// first reaches each line.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "judge/edits/switched_source.hpp"

namespace mazejudge::edits {

/// The size of an input on which even a slow method is quick.
constexpr std::size_t kTiny = 200;

/// A failing program, and what judged it.
struct Subject {
  Kit& kit;
  const Problem& problem;
  const TestSet& tests;
  const Submission& submission;
  const Judged& judged;
  double start_ms = 1;  ///< As in `Probes`.
};

class Trials {
 public:
  /// Builds the likeliest edits into one program. `edits` are in order of cost.
  Trials(const Subject& subject, const Outline& outline, const Edits& edits);

  /// The edits that mend a failing test, among those on lines that it reaches. Nothing if the
  /// original passes it in this build, as undefined behaviour may.
  std::optional<std::vector<int>> mending(const TestCase& failing);

  void keep_only(const std::set<int>& edits) {
    std::erase_if(built_, [&](int edit) { return !edits.contains(edit); });
  }

  /// For each edit, how many of the tests it fails. The budget may leave out the last edits.
  /// If `patient`, to be slow on a test that is not tiny is no failure.
  std::vector<int> failures(const std::vector<int>& edits,
                            const std::vector<const TestCase*>& tests, bool patient = false);

 private:
  struct Attempt {
    int edit;  ///< -1 for the original.
    const TestCase* test;
    std::int64_t steps;
    bool passed = false;
    bool ran_out = false;     ///< Of steps.
    double lost_seconds = 0;  ///< Where its process was stopped at a limit.
  };

  void build();
  std::int64_t steps_for(const TestCase& test) const;
  /// Runs the first attempts in one process, and returns how many ended, at least one.
  std::size_t run_some(std::span<Attempt> attempts, Run* whole = nullptr) const;
  bool seems_right(const TestCase& test, std::string_view output) const;

  const Subject& subject_;
  const Outline& outline_;
  const Edits& edits_;
  std::vector<Site> sites_;
  std::vector<int> built_;
  std::optional<Program> program_;
  std::int64_t budget_;
  std::int64_t trial_cost_;
  double trial_seconds_ = 0;
  std::int64_t usual_steps_ = 0;  ///< What the original took to reach its last new line.
};

}  // namespace mazejudge::edits
