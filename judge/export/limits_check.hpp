// Makes sure that a package's problem can be solved within its limits.
#pragma once

#include "judge/kit/kit.hpp"
#include "judge/problem/problem.hpp"
#include "judge/test_set/test_set.hpp"

namespace mazejudge {

/// Judges the package's accepted solution. Throws Error, with the test and the cause, if it fails,
/// and for a teacher's statement that names files which the package does not have.
void check_limits(Kit& kit, Problem problem, const TestSet& tests);

}  // namespace mazejudge
