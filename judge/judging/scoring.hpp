// From the verdicts of tests to groups, scores and the verdict of a submission.
#pragma once

#include <span>

#include "judge/judging/result.hpp"
#include "judge/test_set/test_set.hpp"

namespace mazejudge {

/// Turns PE into AC.
void forgive_presentation(std::span<TestResult> tests);

/// Of the tests of one group, with no points.
GroupResult tally(std::span<const TestResult> tests);

/// Fills in the groups, both scores and the verdict from `result.tests`. With `lenient`, PE first
/// turns into AC, and the lenient score is the one that counts.
void score(SubmissionResult& result, const TestSet& tests, bool lenient);

}  // namespace mazejudge
