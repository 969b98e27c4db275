#include <fmt/core.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "judge/cli/commands.hpp"
#include "judge/problem/problem.hpp"
#include "judge/support/terminal.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

/// The comment with which each built-in file opens.
std::string summary_of(const Problem& problem) {
  return std::string(split(problem.file_text, '\n').front().substr(2));
}

std::string sides_of(const Problem& problem) {
  if (problem.rules.search.task == Task::kPlain) return "";
  const Promises& sizes = problem.rules.promises;
  return sizes.min_rows == sizes.max_rows ? std::to_string(sizes.max_rows)
                                          : fmt::format("{}-{}", sizes.min_rows, sizes.max_rows);
}

}  // namespace

int problems_command(const Options& options) {
  nlohmann::ordered_json list;
  Table table("lr");
  table.add_heading({"name", "sides", "exercise"});
  for (const std::string& name : built_in_problems()) {
    const Problem problem = load_problem(name);
    list.push_back({{"name", name}, {"summary", summary_of(problem)}, {"source", problem.source}});
    table.add_row({name, sides_of(problem), summary_of(problem)});
  }
  if (options.json) {
    std::cout << nlohmann::ordered_json{{"format", 1}, {"problems", list}}.dump() << '\n';
    return kExitAccepted;
  }
  table.print(std::cout);
  std::cout << "\nUse one with --problem NAME. `mazejudge init --problem NAME` writes a copy.\n";
  return kExitAccepted;
}

}  // namespace mazejudge
