#pragma once

#include <optional>

#include "judge/problem/consistency.hpp"

namespace mazejudge {

/// What would make an input or an answer impossible to write, or to read in only one way.
std::optional<Contradiction> find_contradiction_in_format(const Problem& problem);

}  // namespace mazejudge
