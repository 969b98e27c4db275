// What the shared flags choose.
#pragma once

#include "judge/cli/options.hpp"
#include "judge/judging/result.hpp"
#include "judge/kit/kit.hpp"
#include "judge/problem/problem.hpp"
#include "judge/test_set/test_set.hpp"

namespace mazejudge {

/// `--problem`, with `--time-limit` and `--memory-limit` applied.
Problem chosen_problem(const Options& options);

/// The same, for commands that need mazes: throws Error for a `plain` problem.
Problem chosen_maze_problem(const Options& options);

/// By `--jobs`, `--no-sandbox` and `--fresh`.
Kit chosen_kit(const Options& options);

/// The same, for commands that take a `plain` problem only if it has the `needed` program.
Problem chosen_problem_with(const Options& options, OwnProgram Problem::*needed);

/// `--tests`, or the built-in ones.
/// While tests are generated, a lone submission is built.
TestSet chosen_tests(const Options& options, const Problem& problem, Kit& kit,
                     std::span<const Submission> submissions = {});

/// Grades on the chosen tests, as the judging flags say.
Result grade_as_chosen(const Options& options, const Problem& problem,
                       std::vector<Submission> submissions);

}  // namespace mazejudge
