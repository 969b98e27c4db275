// What changed between two gradings of a class.
#pragma once

#include <string>
#include <vector>

#include "judge/judging/result.hpp"

namespace mazejudge {

struct TestChange {
  std::string name;
  Verdict before = Verdict::kSkip;
  Verdict after = Verdict::kSkip;
};

struct Mark {
  Verdict verdict = Verdict::kCE;
  double score = 0;
};

struct Change {
  std::string name;
  Mark before;
  Mark after;
  std::vector<TestChange> broken;
  std::vector<TestChange> fixed;
  std::vector<TestChange> borderline;  ///< Crossed the time limit from close by.
};

/// A student stands in one list at most.
struct Comparison {
  std::vector<std::string> differences;  ///< In the problem, tests or limits: a sentence each.
  std::vector<Change> worse;             ///< Lost anything, whatever else was gained.
  std::vector<Change> better;
  std::vector<Change> noise;  ///< Changed through borderline timing alone.
  std::vector<std::string> added;
  std::vector<std::string> missing;
  int unchanged = 0;
};

/// Pairs students, and their tests, by name.
Comparison compare_results(const Result& baseline, const Result& current);

}  // namespace mazejudge
