#include "judge/test_set/generator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "judge/support/error.hpp"
#include "judge/support/resources.hpp"
#include "judge/test_set/fitting.hpp"

namespace mazejudge {
namespace {

std::vector<std::string> python_command(const fs::path& folder,
                                        const std::vector<std::string>& arguments) {
  const std::optional<fs::path> python = find_program("python3");
  if (!python) throw Error("making mazes needs Python 3.9 or later: sudo apt install python3");
  for (const Resource& file : resources()) {
    if (file.path.starts_with("generators/")) write_file(folder / file.path, file.bytes);
  }
  write_file(folder / "__main__.py",
             "import runpy\nrunpy.run_module('generators', run_name='__main__', alter_sys=True)\n");
  // Isolated, so that no module in the user's folder or environment stands in for ours.
  std::vector<std::string> command = {*python, "-I", "-S", "-B", folder};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

std::vector<std::string> generator_flags(const Problem& problem) {
  const Promises& promises = problem.rules.promises;
  std::vector<std::string> flags;
  const auto add_number = [&](const std::string& name, int value) {
    flags.push_back("--" + name + "=" + std::to_string(value));
  };
  add_number("min-rows", promises.min_rows);
  add_number("max-rows", promises.max_rows);
  add_number("min-cols", promises.min_columns);
  add_number("max-cols", promises.max_columns);
  for (const Group& group : problem.groups) {
    const bool is_sized = group.name == "small" || group.name == "medium";
    if (is_sized && group.max_side > 0) add_number(group.name, group.max_side);
  }
  if (problem.rules.format.one_size) flags.emplace_back("--square");
  if (problem.rules.format.query == QueryPlace::kNone) flags.emplace_back("--corner");
  if (promises.border) flags.emplace_back("--border");
  if (promises.reachable) flags.emplace_back("--reachable");
  if (promises.distinct) flags.emplace_back("--distinct");
  if (promises.open_target) flags.emplace_back("--open-target");
  return flags;
}

std::vector<std::string> with_rules(std::vector<std::string> arguments, const Problem& problem) {
  if (arguments[0] == "list") return arguments;
  const std::vector<std::string> flags = generator_flags(problem);
  arguments.insert(arguments.end(), flags.begin(), flags.end());
  return arguments;
}

std::uint64_t seed_in(const std::vector<std::string>& arguments) {
  const auto flag = std::ranges::find(arguments, "--seed");
  return flag == arguments.end() ? 1 : std::stoull(flag[1]);
}

}  // namespace

Generator::Generator(Cache& cache, const Problem& problem, std::vector<std::string> arguments)
    : rules_(problem.rules),
      dice_(seed_in(arguments)),
      package_(cache.scratch().temporary_folder()),
      process_(python_command(*package_, with_rules(std::move(arguments), problem))) {}

std::optional<NamedMaze> Generator::next_maze() {
  const std::optional<std::string> heading = next_line();
  if (!heading) return std::nullopt;
  NamedMaze named;
  Maze& maze = named.maze;
  std::istringstream(*heading) >> named.name >> maze.rows >> maze.columns >> maze.start.row >>
      maze.start.column >> maze.target.row >> maze.target.column;
  maze.start = maze.start + Cell{-1, -1};
  maze.target = maze.target + Cell{-1, -1};
  const std::string cells = next_line().value_or("");
  maze.walls.assign(cells.begin(), cells.end());
  for (std::uint8_t& cell : maze.walls) cell -= '0';
  if (cells.size() != maze.index({maze.rows, 0}) || !maze.is_open(maze.start) ||
      !maze.contains(maze.target)) {
    throw Error("the generator made a broken maze: " + *heading);
  }
  return named;
}

std::optional<NamedMaze> Generator::next_legal_maze() {
  constexpr int kMostMisfits = 100'000;
  for (int misfits = 0; misfits < kMostMisfits; ++misfits) {
    std::optional<NamedMaze> named = next_maze();
    if (named && rules_.search.many_starts) add_starts(named->maze, dice_.below(4), dice_);
    if (!named || !needs_fitting(rules_) || fit_maze(rules_, named->maze)) return named;
  }
  return std::nullopt;
}

Mazes Generator::only_input() {
  const std::optional<NamedMaze> named = next_legal_maze();
  if (!named) throw Error("no maze of that family and size keeps this problem's promises");
  const Cell most{rules_.promises.max_rows, rules_.promises.max_columns};
  if (!rules_.format.size_line && Cell{named->maze.rows, named->maze.columns} != most) {
    throw Error(fmt::format("every maze of this problem is {}x{}", most.row, most.column));
  }
  Mazes mazes(least_cases(rules_), named->maze);
  return mazes;
}

}  // namespace mazejudge
