// Tests of several cases, which catch what a program keeps from one case to the next.
#pragma once

#include <vector>

#include "checkers/rules.hpp"
#include "judge/test_set/plan.hpp"

namespace mazejudge {

/// Fills each test of one maze up to the least number of cases, makes the samples one, and adds
/// to each other group some sequences of its mazes.
void join_cases(const Rules& rules, std::vector<PlannedTest>& tests);

}  // namespace mazejudge
