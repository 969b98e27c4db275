#pragma once

#include <optional>
#include <vector>

#include "judge/judging/trial.hpp"
#include "judge/kit/kit.hpp"
#include "judge/test_set/test_set.hpp"

namespace mazejudge {

/// `infer_reading`, helped by a few small built-in tests where a user's own have too few different
/// answers to tell the answer from a digit in a prompt. The added tests earn nothing.
/// Outputs are turned into UTF-8 before they are read.
std::optional<Reading> calibrated_reading(Kit& kit, const Problem& problem, const TestSet& tests,
                                          const Program& program, std::vector<Attempt> attempts);

}  // namespace mazejudge
