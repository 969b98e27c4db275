// What an edit must achieve, and the judging that shows that it does.
#pragma once

#include <optional>
#include <vector>

#include "judge/edits/trials.hpp"

namespace mazejudge::edits {

/// Tests that an edit is to mend: those that the program failed in one group.
struct Goal {
  std::vector<const TestCase*> tests;  ///< The smallest first. They include any that were skipped.
  int may_fail = 0;                    ///< Not 0 only where all tests are one group.
  bool exhausted = false;              ///< Its time or memory, on some test.
  bool is_broad = false;               ///< The program failed most of the group.
};

/// The failed groups whose passing could not be an accident, in the order of judging.
std::vector<Goal> goals_of(const Subject& subject);

/// The tests that the program passed, the smallest first.
std::vector<const TestCase*> passed_tests(const Subject& subject);

/// A quick look at an edit that has not been screened. Null if it meets none.
const Goal* first_goal_met(const Subject& subject, const Submission& edited,
                           const std::vector<Goal>& goals);

/// Judges the edited program, if it meets the goal and fails no test that it passed. Other
/// groups are judged too, unless they are costly: those are SKIP.
std::optional<Judged> prove(const Subject& subject, const Submission& edited, const Goal& goal);

/// Whether judging these tests takes more than a moment in the program's language.
bool are_costly(const Subject& subject, const std::vector<const TestCase*>& tests);

int count_passed(const Judged& judged);

}  // namespace mazejudge::edits
