#include "judge/bench/lineup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "checkers/answer_writer.hpp"
#include "checkers/maze_writer.hpp"
#include "judge/export/sources.hpp"
#include "judge/intake/intake.hpp"
#include "judge/support/error.hpp"
#include "judge/support/resources.hpp"

namespace mazejudge {
namespace {

/// Whether the programs in solutions/ do this search, in whatever format.
bool is_usual_search(const Problem& problem) {
  const Search& search = problem.rules.search;
  return problem.follows_kit_rules() && search.has_four_neighbours() && !search.many_starts &&
         search.task != Task::kFarthest;
}

/// An input and its answer, in which every part of a format shows.
std::string specimen(const Rules& rules) {
  const Mazes mazes{{2, 3, {0, 0, 1, 0, 1, 0}, {0, 0}, {0, 1}}, {1, 3, {0, 1, 0}, {0, 0}, {0, 2}}};
  return write_input(rules, mazes) + right_output(rules, mazes);
}

std::vector<std::string> reference_names(const Rules& rules) {
  if (rules.search.task == Task::kSteps) return {"go_walk.cpp"};
  if (rules.search.task == Task::kPath) return {"shortest_path.cpp"};
  std::vector<std::string> names = {"array_queue.cpp", "std_queue.cpp", "fast.cpp"};
  // Without a query, this one prints the matrix of steps.
  if (rules.format.query != QueryPlace::kNone) names.emplace_back("go_walk.cpp");
  return names;
}

}  // namespace

std::vector<Submission> read_lineup(const std::vector<std::string>& paths) {
  std::vector<Submission> lineup;
  std::map<std::string, int> bearers;
  for (const std::string& path : paths) ++bearers[lineup.emplace_back(read_submission(path)).name];
  std::map<std::string, int> repeats;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    if (bearers[lineup[i].name] == 1) continue;
    const int repeat = ++repeats[paths[i]];
    lineup[i].name = repeat == 1 ? paths[i] : fmt::format("{} ({})", paths[i], repeat);
  }
  return lineup;
}

bool adapt_to_references(Problem& problem) {
  Rules& rules = problem.rules;
  if (!problem.follows_kit_rules()) return false;
  problem.input_file = problem.output_file = "";
  if (!is_usual_search(problem)) return false;
  const bool corners = rules.search.task == Task::kSteps || rules.format.query == QueryPlace::kNone;
  const Rules usual{{rules.search.task},
                    {.query = corners ? QueryPlace::kNone : QueryPlace::kAfterGrid}};
  if (specimen(rules) == specimen(usual) && rules.format.cases == Cases::kOne &&
      rules.search.preferred_moves.empty() && !(corners && rules.promises.border)) {
    return false;
  }
  rules.search = usual.search;
  rules.format = usual.format;
  rules.promises.border &= !corners;
  for (Group& group : problem.groups) group.extra_tests.clear();
  problem.file_text += "\n# In the dialect of the reference solutions.\n";
  return true;
}

std::vector<Submission> reference_lineup(const Problem& problem) {
  if (!problem.reference.empty()) return {problem.reference.source};
  if (problem.rules.search.task == Task::kPlain) {
    throw Error("the reference solutions solve mazes only: name the programs to compare");
  }
  if (!is_usual_search(problem)) {
    const std::string name = "breadth_first.cpp";
    return {{name, {{name, solution_source("breadth_first", problem.rules)}}}};
  }
  std::vector<Submission> lineup;
  for (const std::string& name : reference_names(problem.rules)) {
    lineup.push_back({name, {{name, std::string(resource("solutions/" + name))}}});
  }
  return lineup;
}

}  // namespace mazejudge
