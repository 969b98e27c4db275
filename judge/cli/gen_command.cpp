#include <iostream>

#include "checkers/maze_writer.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/setup.hpp"
#include "judge/support/error.hpp"
#include "judge/test_set/generator.hpp"

namespace mazejudge {

int gen_command(const Options& options) {
  const Problem problem = chosen_maze_problem(options);
  Cache cache;
  if (options.list) {
    Generator generator(cache, problem, {"list"});
    while (const auto line = generator.next_line()) std::cout << *line << '\n';
    return kExitAccepted;
  }
  if (options.operands.empty()) throw Error("name a family; `mazejudge gen --list` shows them");
  const int rows = options.rows.value_or(options.columns.value_or(20));
  Generator generator(cache, problem,
                      {"gen", options.operands[0], "--rows", std::to_string(rows), "--cols",
                       std::to_string(options.columns.value_or(rows)), "--seed",
                       std::to_string(options.seed.value_or(1))});
  std::cout << write_maze(problem.rules.dialect, generator.next_maze().value().maze);
  return kExitAccepted;
}

}  // namespace mazejudge
