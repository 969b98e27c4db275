// The first stage: a problem file becomes a Problem.
#pragma once

#include <string>
#include <vector>

#include "checkers/rules.hpp"
#include "judge/sandbox/limits.hpp"
#include "judge/source/submission.hpp"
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

/// A teacher's program, read along with the problem file.
struct OwnProgram {
  std::string role;  ///< Its key in the file.
  fs::path path{};   ///< Empty where there is none. Relative only in a built-in problem.
  Submission source{};
  std::string digest{};  ///< Of its sources.

  bool empty() const { return path.empty(); }
};

struct Problem {
  std::string name;
  Rules rules;
  Limits limits;
  std::vector<Group> groups;  ///< In the order of judging.
  std::string file_text;      ///< For cache keys: the file, and its programs' digests.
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
  OwnProgram reference{"reference"};  ///< Gives the answers.
  OwnProgram generator{"generator"};  ///< Given a seed and a size, prints one `plain` input.
  OwnProgram checker{"checker"};      ///< By testlib's convention.

  bool is_plain() const { return rules.search.task == Task::kPlain; }
  bool gives_answers() const { return !is_plain() || !reference.empty(); }
  bool generates_tests() const { return !is_plain() || (!generator.empty() && gives_answers()); }
  /// Whether the oracle and the kit's checker alone decide what is right.
  bool follows_kit_rules() const { return !is_plain() && reference.empty() && checker.empty(); }
};

/// The names of the files in problems/, `distance` and its kin first.
std::vector<std::string> built_in_problems();

/// Loads a built-in problem by name, or a TOML file. Throws Error with the line and the cause.
Problem load_problem(const std::string& name_or_file);

}  // namespace mazejudge
