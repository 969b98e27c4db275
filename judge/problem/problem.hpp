// The first stage: a problem file becomes a Problem.
#pragma once

#include <string>
#include <vector>

#include "checkers/rules.hpp"
#include "judge/problem/limits.hpp"
#include "judge/support/files.hpp"

namespace mazejudge {

struct Group {
  std::string name;
  double points = 0;
  /// The greatest side of a generated maze in `small` and `medium`.
  int max_side = 0;
  /// The teacher's own tests for this group: `.in` files, or folders of them.
  std::vector<fs::path> extra_tests;
  bool per_test = false;  ///< Each test has an equal share. Otherwise all must pass.
};

struct Problem {
  std::string name;
  Rules rules;
  Limits limits;
  std::vector<Group> groups;  ///< In the order of judging.
  std::string file_text;      ///< The whole problem file, for cache keys.
  std::string title;          ///< For statements; this and the next two may be empty.
  std::string title_zh;
  std::string source;  ///< Where the exercise comes from.
  /// The one standard to compile by, as `-std=` names it: "c++17", "c11". Empty where any will do.
  std::string cpp_standard;
  std::string c_standard;
  std::string statement;  ///< The teacher's own text; this and all below may be empty.
  std::string statement_zh;
  std::string input_file;  ///< The name of the file that stands in for standard input.
  std::string output_file;
  fs::path reference;  ///< The teacher's program that gives the answers.
  fs::path generator;  ///< For Task::kPlain: given a seed and a size, it prints one input.
  fs::path checker;    ///< By testlib's convention.
};

/// The names of the files in problems/, `distance` and its kin first.
std::vector<std::string> built_in_problems();

/// Loads a built-in problem by name, or a TOML file. Throws Error with the line and the cause.
Problem load_problem(const std::string& name_or_file);

}  // namespace mazejudge
