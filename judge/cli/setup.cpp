#include "judge/cli/setup.hpp"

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

TestSet chosen_tests(const Options& options, const Problem& problem, Kit& kit) {
  return options.tests.empty() ? built_in_tests(problem, kit.cache, kit.workers)
                               : folder_tests(problem, options.tests, kit.cache, kit.workers);
}

Result grade_as_chosen(const Options& options, const Problem& problem,
                       std::vector<Submission> submissions) {
  Kit kit = chosen_kit(options);
  return grade(kit, problem, chosen_tests(options, problem, kit), std::move(submissions),
               {.lenient = options.lenient,
                .explain = !options.no_explain,
                .fail_fast = options.fail_fast,
                .show_fix = options.show_fix,
                .keep_fixes = !options.html.empty()});
}

}  // namespace mazejudge
