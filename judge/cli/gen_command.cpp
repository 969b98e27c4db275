#include <algorithm>
#include <iostream>

#include <charconv>
#include "checkers/maze_writer.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/setup.hpp"
#include "judge/kit/jury.hpp"
#include "judge/support/error.hpp"
#include "judge/test_set/generator.hpp"
#include "judge/test_set/own_generator.hpp"

namespace mazejudge {
namespace {

int print_own_input(const Options& options, const Problem& problem) {
  const std::string typed = options.operands.empty() ? "10" : options.operands[0];
  int size = 0;
  const char* const end = typed.data() + typed.size();
  if (std::from_chars(typed.data(), end, size).ptr != end || size < 1 || size > kGreatestSize ||
      options.list || options.rows || options.columns) {
    throw Error(
        "this problem's generator takes only a size from 1 to 100 and a seed, "
        "as in `mazejudge gen 30 --seed 7`");
  }
  Kit kit(1, !options.no_sandbox);
  std::cout << Jury(kit, problem).generate(options.seed.value_or(1), size);
  return kExitAccepted;
}

}  // namespace

int gen_command(const Options& options) {
  constexpr int kUsualSide = 20;
  const Problem problem = chosen_problem_with(options, &Problem::generator);
  if (problem.is_plain()) return print_own_input(options, problem);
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
