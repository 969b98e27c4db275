// Grading whose result a student may read, whatever tests the teacher keeps secret.
#pragma once

#include "judge/grading/grading.hpp"

namespace mazejudge::serve {

/// Secret tests count towards the score, and show only a verdict and rough figures. Every word
/// comes from a second grading that never meets them, since a program can carry its input into
/// any text: a message, a prompt quoted in advice, the name of a file that it opens.
/// `on_marks` gets the result as it stands before the slow search for findings.
Result grade_for_student(Kit& kit, const Problem& problem, const TestSet& tests,
                         const Submission& submission, GradingOptions options,
                         const std::function<void(const Result&)>& on_marks);

}  // namespace mazejudge::serve
