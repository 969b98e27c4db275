// From the verdicts of tests to groups, scores and the verdict of a submission.
#pragma once

#include "judge/judging/result.hpp"
#include "judge/test_set/test_set.hpp"

namespace mazejudge {

/// Fills in the groups, both scores and the verdict from `result.tests`. With `lenient`, PE first
/// turns into AC, and the lenient score is the one that counts.
void score(SubmissionResult& result, const TestSet& tests, bool lenient);

}  // namespace mazejudge
