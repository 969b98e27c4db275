// Tries the edge cases, on mazes that stay edge cases under the faults already known.
#include <algorithm>

#include "judge/explain/steps.hpp"

namespace mazejudge {
namespace {

struct EdgeCase {
  Situation situation;
  Message title;
  Signature signature;
  double least_share;  ///< Of the mazes tried, that must show the fault.
  /// Where some mazes would show the fault by chance, those that would not.
  std::function<bool(const Maze&)> is_decisive = [](const Maze&) { return true; };
};

/// Whether adding or taking one from every answer is all that spoils the one for no path.
bool is_shifted_no_path(const Rules& rules, const Theory& theory) {
  return theory.giving_up == GivingUp::kWithConstant && rules.format.no_path == "-1" &&
         ((theory.quirks().has(Quirk::kOneTooHigh) && theory.constant == "0") ||
          (theory.quirks().has(Quirk::kOneTooLow) && theory.constant == "-2"));
}

EdgeCase unreached_cells(const Rules& rules, const Theory& theory) {
  const auto shows = [&](const Observation& seen) {
    return theory.agrees(rules, seen) && !Theory{theory.faults}.agrees(rules, seen);
  };
  return {Situation::kUnreachable,
          say("unreachable-not-reported.cells"),
          {[](const Maze&) { return true; }, shows},
          0};
}

EdgeCase no_path(const Rules& rules, const Theory& theory) {
  const auto may_show = [&](const Maze& maze) {
    const Prediction prediction = predict(rules, theory.quirks(), maze);
    return !prediction.uncertain && !prediction.starts_in_wall && !prediction.finds_path &&
           prediction.to_blocked_target == kNoPath;
  };
  return {Situation::kUnreachable,
          say("unreachable-not-reported.title", rules.format.no_path),
          {may_show, [](const Observation&) { return true; }},
          0.7};
}

EdgeCase start_as_target(const Rules& rules, const Theory& theory, bool paths_are_wrong) {
  const auto may_show = [&](const Maze& maze) {
    const Prediction prediction = predict(rules, theory.quirks(), maze);
    return prediction.starts_on_target && !prediction.starts_in_wall;
  };
  const auto shows = [&, paths_are_wrong](const Observation& seen) {
    if (seen.printed == seen.right) return !paths_are_wrong;
    const Prediction prediction = predict(rules, theory.quirks(), seen.maze);
    const bool is_negative = prediction.figures[0] < 0 && !seen.died();
    const int excess = seen.printed.empty() ? -1 : seen.printed[0] - prediction.figures[0];
    return !is_negative && (excess < 0 || excess > prediction.slack);
  };
  return {Situation::kStartIsTarget,
          say("start-is-target.title"),
          {may_show, shows},
          theory.domain == Domain::kSmall ? 0.7 : 0};
}

EdgeCase wall_as_target(const Rules& rules, const Theory& theory) {
  const auto predicted = [&](const Maze& maze) { return predict(rules, theory.quirks(), maze); };
  const auto may_show = [=](const Maze& maze) {
    const Prediction prediction = predicted(maze);
    return !prediction.uncertain && !prediction.starts_in_wall && !prediction.finds_path &&
           prediction.to_blocked_target != kNoPath;
  };
  const bool gives_up_rightly = theory.giving_up == GivingUp::kRightly;
  const bool detours = theory.quirks().has(Quirk::kDetours);
  const auto shows = [=, &theory](const Observation& seen) {
    if (seen.printed.size() != 1 || seen.printed[0] == kNoPath) return false;
    const int excess = seen.printed[0] - predicted(seen.maze).to_blocked_target;
    return gives_up_rightly ||
           (excess >= -1 && (excess <= 0 || detours) &&
            (theory.giving_up != GivingUp::kWithConstant || seen.gist != theory.constant));
  };
  // A program that never says "no path" prints something here too. It has reached the wall only
  // if that is the wall's distance, where no other number at hand is the same.
  const auto is_decisive = [=, &rules](const Maze& maze) {
    const Prediction prediction = predicted(maze);
    return gives_up_rightly || (prediction.to_blocked_target >= 2 &&
                                prediction.farthest >= prediction.to_blocked_target + 2 &&
                                !(detours && has_loop(rules.search, maze)));
  };
  return {Situation::kWallTarget, say("wall-target.title"), {may_show, shows}, 0.6, is_decisive};
}

}  // namespace

std::vector<std::pair<Situation, Finding>> find_edge_faults(const Subject& subject,
                                                            const ProbeMazes& mazes,
                                                            const Explained& explained) {
  if (!explained.theory) return {};
  const Rules& rules = subject.rules;
  const Theory& theory = *explained.theory;
  std::vector<EdgeCase> cases;
  if (theory.giving_up != GivingUp::kRightly && !is_shifted_no_path(rules, theory)) {
    cases.push_back(rules.search.task == Task::kSteps ? unreached_cells(rules, theory)
                                                      : no_path(rules, theory));
  }
  if (rules.search.seeks_target()) {
    cases.push_back(start_as_target(rules, theory, explained.wrong_paths));
    cases.push_back(wall_as_target(rules, theory));
  }
  std::vector<std::pair<Situation, Finding>> found;
  for (const EdgeCase& edge : cases) {
    const auto may_show = [&](const Maze& maze) {
      return subject.can_write(maze) && situation_of(rules, maze) == edge.situation &&
             edge.signature.may_show(maze);
    };
    std::vector<Maze> chosen;
    for (auto maze = mazes.pool.begin();
         maze != mazes.pool.end() && std::ssize(chosen) < 3 + effort(subject); ++maze) {
      if (theory.covers(*maze) && may_show(*maze) && edge.is_decisive(*maze))
        chosen.push_back(*maze);
    }
    Observations showing = Prober(subject, 0.1).run_all(chosen);
    const std::size_t tried = showing.size();
    std::erase_if(showing, [&](const Observation& seen) {
      return !seen.failed() || !edge.signature.shows(seen) || (seen.died() && explained.deaths);
    });
    if (showing.empty() || showing.size() <= edge.least_share * tried) continue;
    // Outside the theory's domain, the program may die of its other fault.
    const auto shows_alike = [&](const Observation& seen) {
      return edge.signature.shows(seen) && seen.died() == showing.front().died();
    };
    auto finding = shrunk_finding(subject, edge.title, {may_show, shows_alike}, showing.front());
    if (finding) found.emplace_back(edge.situation, std::move(*finding));
  }
  return found;
}

}  // namespace mazejudge
