// One submission on a terminal.
#pragma once

#include <ostream>
#include <span>

#include "judge/judging/result.hpp"

namespace mazejudge {

/// Verdict, score, groups, findings and advice. With `Result::hunt`, the hunt replaces the groups.
void print_submission(std::ostream& out, const Result& result, const SubmissionResult& submission);

/// One line, for a group that has ended while others still run.
void print_group(std::ostream& out, std::span<const TestResult> tests);

}  // namespace mazejudge
