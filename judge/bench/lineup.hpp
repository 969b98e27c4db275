// Which programs are compared.
#pragma once

#include <string>
#include <vector>

#include "judge/problem/problem.hpp"
#include "judge/source/submission.hpp"

namespace mazejudge {

/// A submission for each path, under names that differ.
std::vector<Submission> read_lineup(const std::vector<std::string>& paths);

/// Rewrites a problem in the one format that the reference solutions read.
/// Returns whether that changed it.
bool adapt_to_references(Problem& problem);

/// The reference solutions that solve an adapted problem. Throws Error for a plain one.
std::vector<Submission> reference_lineup(const Problem& problem);

}  // namespace mazejudge
