// Finds the simplest theory that predicts all of a program's answers, on fresh mazes too.
#pragma once

#include <optional>

#include "judge/explain/model/theory.hpp"

namespace mazejudge {

/// The tiny mazes on which all programs for one problem are tried.
struct ProbeMazes {
  explicit ProbeMazes(const Rules& rules);

  std::vector<Fault> faults;
  std::vector<Maze> pool;

  /// The first probes: some mazes as they come, and enough others that each fault would show.
  /// The start as the target and a wall as the target wait until the search is understood.
  const std::vector<Maze>& survey(const Subject& subject) const {
    return surveys[effort(subject) / 2];
  }
  std::vector<Maze> surveys[3];
};

struct Fit {
  std::optional<Theory> theory;
  Observations evidence;     ///< All that was seen, within the theory's domain and outside it.
  std::size_t surveyed = 0;  ///< How many of those, at the front, are the survey.
};

Fit fit_theory(const Subject& subject, const ProbeMazes& mazes, Observations survey);

}  // namespace mazejudge
