#include "judge/bench/lineup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "judge/intake/intake.hpp"
#include "judge/support/error.hpp"
#include "judge/support/resources.hpp"

namespace mazejudge {
namespace {

auto fields_of(const Dialect& dialect) {
  return std::tie(dialect.one_size, dialect.open, dialect.wall, dialect.spaced, dialect.index_base,
                  dialect.query, dialect.answer, dialect.no_path);
}

std::vector<std::string> reference_names(const Rules& rules) {
  switch (rules.task) {
    case Task::kSteps:
      return {"go_walk.cpp"};
    case Task::kPath:
      return {"shortest_path.cpp"};
    case Task::kPlain:
      throw Error("the reference solutions solve mazes only: name the programs to compare");
    case Task::kFarthest:
    case Task::kDistance:
      break;
  }
  std::vector<std::string> names = {"array_queue.cpp", "std_queue.cpp", "fast.cpp"};
  // Without a query, this one prints the matrix of steps.
  if (rules.dialect.query != QueryPlace::kNone) names.emplace_back("go_walk.cpp");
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
  const bool corners = rules.task == Task::kSteps || rules.dialect.query == QueryPlace::kNone;
  const Dialect usual{.query = corners ? QueryPlace::kNone : QueryPlace::kAfterGrid};
  const bool border_moves_corners = corners && rules.promises.border;
  if (fields_of(rules.dialect) == fields_of(usual) && !border_moves_corners) return false;
  rules.format = rules.dialect = usual;
  rules.promises.border &= !corners;
  for (Group& group : problem.groups) group.extra_tests.clear();
  problem.file_text += "\n# In the dialect of the reference solutions.\n";
  return true;
}

std::vector<Submission> reference_lineup(const Problem& problem) {
  std::vector<Submission> lineup;
  for (const std::string& name : reference_names(problem.rules)) {
    lineup.push_back({name, {{name, std::string(resource("solutions/" + name))}}});
  }
  return lineup;
}

}  // namespace mazejudge
