// A class whose students may have several programs each: the best one counts.
#pragma once

#include <functional>
#include <vector>

#include "judge/intake/intake.hpp"
#include "judge/judging/result.hpp"

namespace mazejudge {

/// Grades submissions and keeps their order. With `marks_only`, it seeks no findings.
using GradeAll = std::function<Result(std::vector<Submission> submissions, bool marks_only)>;

/// An entry for each student: that of their best program, with the marks of the others.
Result grade_students(std::vector<Student> students, const GradeAll& grade_all);

}  // namespace mazejudge
