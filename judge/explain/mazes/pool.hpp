#pragma once

#include <vector>

#include "checkers/maze.hpp"
#include "checkers/rules.hpp"

namespace mazejudge {

/// Up to `count` legal mazes of a few cells a side, the same on every call: fields and trees,
/// half of them square, in every situation. None has routes enough to delay an exhaustive search.
std::vector<Maze> probe_pool(const Rules& rules, int count);

}  // namespace mazejudge
