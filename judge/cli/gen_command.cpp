#include <algorithm>
#include <iostream>

#include "checkers/maze_writer.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/setup.hpp"
#include "judge/support/error.hpp"
#include "judge/test_set/generator.hpp"

namespace mazejudge {

int gen_command(const Options& options) {
  constexpr int kUsualSide = 20;
  const Problem problem = chosen_maze_problem(options);
  Cache cache;
  if (options.list) {
    Generator generator(cache, problem, {"list"});
    while (const auto line = generator.next_line()) std::cout << *line << '\n';
    return kExitAccepted;
  }
  if (options.operands.empty()) throw Error("name a family; `mazejudge gen --list` shows them");
  const Promises& sizes = problem.rules.promises;
  const int rows = options.rows.value_or(
      options.columns.value_or(std::clamp(kUsualSide, sizes.min_rows, sizes.max_rows)));
  const int columns = options.columns.value_or(
      options.rows.value_or(std::clamp(kUsualSide, sizes.min_columns, sizes.max_columns)));
  Generator generator(
      cache, problem,
      {"gen", options.operands[0], "--rows", std::to_string(rows), "--cols",
       std::to_string(columns), "--seed", std::to_string(options.seed.value_or(1))});
  std::cout << write_input(problem.rules, generator.only_input());
  return kExitAccepted;
}

}  // namespace mazejudge
