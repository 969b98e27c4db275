// A submission on one input, with all that it printed.
#pragma once

#include "judge/judging/judge.hpp"

namespace mazejudge {

struct SingleRun {
  /// The name, language, verdict, build errors and advice. It has no tests and no score.
  SubmissionResult submission;
  TestCase test;
  Trial trial;

  /// Without an answer, AC only says that the program ended well.
  bool has_answer() const { return !test.answer.empty(); }
};

/// The program's habits, such as prompts and fixed files, are learnt from the small ones among
/// `tests`, which may be empty.
SingleRun run_once(Kit& kit, const Problem& problem, const TestSet& tests,
                   const Submission& submission, const TestCase& test, bool lenient);

}  // namespace mazejudge
