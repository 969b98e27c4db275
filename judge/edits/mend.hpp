// Finds the faulty line by experiment: tries small edits, and proves one that mends the program.
#pragma once

#include <optional>
#include <vector>

#include "judge/judging/finding.hpp"
#include "judge/judging/judge.hpp"

namespace mazejudge {

/// What is already known of the program. Any part may be empty.
struct Probes {
  std::vector<TestCase> failing;  ///< Tiny inputs that it fails, the best first.

  std::vector<int> suspect_lines;  ///< Of the main source, from warnings or a sanitizer.
  double start_ms = 1;             ///< The nominal cost of a run on a tiny input.
};

enum class EditKind {
  kSlip,  ///< Any edit that is none of the others.
  kLargerArray,
  kWiderType,
  kLargerNumber,  ///< An infinity or a cap that was too small.
  kSeparateRows,  ///< The rows of a table were one list.
  kInitialiser,   ///< A variable had no first value.
};

struct Mend {
  /// One to three distinct lines, the likeliest first. A proved edit changes each.
  std::vector<SourcePlace> places;
  EditKind kind = EditKind::kSlip;  ///< Of the best edit, as is all below.
  /// How many of the first places it changes together: several arrays may all be too small.
  int lines_changed = 1;
  int tests_passed = 0;
  Submission edited;
  /// Has a result for every test. A costly group that the proof did not need is SKIP.
  Judged judged;
};

/// An edit after which the program passes a whole group that it failed, and fails no test that it
/// passed. The result does not depend on the number of workers, nor on the machine's speed unless
/// many edited programs run into a limit.
std::optional<Mend> find_mend(Kit& kit, const Problem& problem, const TestSet& tests,
                              const Submission& submission, const Judged& judged,
                              const Probes& probes);

}  // namespace mazejudge
