#include "judge/cli/setup.hpp"

#include <fmt/core.h>
#include "judge/grading/grading.hpp"
#include "judge/support/error.hpp"

namespace mazejudge {

Problem chosen_problem(const Options& options) {
  Problem problem = load_problem(options.problem);
  problem.limits.cpu_seconds = options.time_limit.value_or(problem.limits.cpu_seconds);
  problem.limits.memory_mib = options.memory_limit.value_or(problem.limits.memory_mib);
  return problem;
}

Problem chosen_maze_problem(const Options& options) {
  Problem problem = chosen_problem(options);
  if (problem.rules.search.task == Task::kPlain) {
    throw Error("this command needs a maze problem, and '" + problem.name + "' is not one");
  }
  return problem;
}

Kit chosen_kit(const Options& options) {
  return {options.jobs, !options.no_sandbox, options.fresh};
}

Problem chosen_problem_with(const Options& options, OwnProgram Problem::*needed) {
  Problem problem = chosen_problem(options);
  if (problem.is_plain() && (problem.*needed).empty()) {
    throw Error(fmt::format("this command needs a maze problem or a {}, and '{}' has neither",
                            (problem.*needed).role, problem.name));
  }
  return problem;
}

TestSet chosen_tests(const Options& options, const Problem& problem, Kit& kit,
                     std::span<const Submission> submissions) {
  const auto build = [&] {
    if (submissions.size() == 1) kit.builder.build(submissions[0], build_options_for(problem));
  };
  return options.tests.empty() ? built_in_tests(kit, problem, build)
                               : folder_tests(kit, problem, options.tests);
}

Result grade_as_chosen(const Options& options, const Problem& problem,
                       std::vector<Submission> submissions) {
  Kit kit = chosen_kit(options);
  const TestSet tests = chosen_tests(options, problem, kit, submissions);
  return grade(kit, problem, tests, std::move(submissions),
               {.lenient = options.lenient,
                .explain = !options.no_explain,
                .fail_fast = options.fail_fast,
                .show_fix = options.show_fix,
                .keep_fixes = !options.html.empty()});
}

}  // namespace mazejudge
