// Puts a judged program behind the explainer's interface.
#pragma once

#include "judge/explain/subject.hpp"
#include "judge/judging/judge.hpp"

namespace mazejudge {

/// `judged` must have a program. The kit, the problem and the tests must outlive the result.
Subject subject_of(Kit& kit, const Problem& problem, const TestSet& tests, Submission submission,
                   Judged judged);

}  // namespace mazejudge
