// The stage after judging: failures become named faults with small witnesses.
#pragma once

#include <vector>

#include "judge/explain/model/fitting.hpp"
#include "judge/explain/subject.hpp"
#include "judge/judging/finding.hpp"

namespace mazejudge {

/// The distinct faults of a program that failed a test; at least one. The work has a budget, and
/// only what depends on time can differ between runs. `mazes` is null where inputs are no mazes.
std::vector<Finding> explain(const Subject& subject, const ProbeMazes* mazes);

}  // namespace mazejudge
