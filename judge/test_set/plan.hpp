// Turns the generators' plan into the tests of one exercise, with more for each of its features.
#pragma once

#include <string>
#include <vector>

#include "checkers/maze.hpp"
#include "judge/problem/problem.hpp"

namespace mazejudge {

struct PlannedTest {
  std::string group;
  std::string name;
  Mazes mazes;
};

/// False where the generators' plan serves as it is.
bool needs_planning(const Problem& problem);

/// `drawn` has one maze a test, and runs from small to large in each group. So does the result,
/// which ends with any tests of several cases.
std::vector<PlannedTest> plan_tests(const Problem& problem, const std::vector<PlannedTest>& drawn);

}  // namespace mazejudge
