// What goes into a package, whatever the judge, and the files that come out.
#pragma once

#include <string>
#include <vector>

#include "checkers/maze.hpp"
#include "judge/export/survey.hpp"
#include "judge/problem/problem.hpp"
#include "judge/test_set/test_set.hpp"

namespace mazejudge {

struct PackedTest {
  TestCase test;
  Mazes mazes;    ///< None in a `plain` problem.
  Survey survey;  ///< Of `maze()`.

  /// The largest.
  const Maze& maze() const;
};

struct PackedGroup {
  std::string name;
  int points = 0;  ///< Whole, as the judges want them. All groups' add up to 100.
  bool per_test = false;
  std::vector<PackedTest> tests;
};

struct Contents {
  Problem problem;
  std::string id;  ///< Letters a-z and digits, from the name of the zip.
  std::string digest;
  bool chinese = false;
  bool equal_shares = false;
  std::vector<TestCase> samples;
  std::vector<PackedGroup> groups;  ///< The tests that count; samples only if they score.

  std::size_t count_tests() const;
};

struct PackedFile {
  std::string path;
  std::string bytes;
  bool is_executable = false;
};

struct Package {
  std::vector<PackedFile> files;
  /// For a judge that takes its statement only by hand.
  std::string loose_statement;
  std::vector<std::string> next_steps;  ///< What is left to do on the judge.
};

/// Throws Error for a test that the package's own validator would refuse.
Contents gather_contents(const Problem& problem, const TestSet& tests, Workers& workers);

/// Whole numbers in proportion to `weights` that add up to `total`. Ties favour the last.
std::vector<int> apportion(int total, const std::vector<double>& weights);

}  // namespace mazejudge
