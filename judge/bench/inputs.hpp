// The inputs on which programs are timed.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/bench/measurements.hpp"
#include "judge/problem/problem.hpp"
#include "judge/test_set/test_set.hpp"

namespace mazejudge {

struct Question {
  std::string input;
  std::string answer;
};

struct Input {
  Workload workload;
  Question whole;
  /// The same maze with the start walled in, so that there is little to do but read it. Nothing
  /// where the problem allows no such input.
  std::optional<Question> reading;
};

/// Makes an input when called, so that few are in memory at once.
using InputMaker = std::function<Input()>;

struct MazeChoice {
  std::vector<std::string> families;  ///< Empty for the usual ones.
  bool sweep = false;
  std::vector<int> sides;  ///< Empty for a sweep that ends at the problem's largest maze.
};

/// Family by family, from small to large. Throws Error for an unknown family or an impossible size.
std::vector<InputMaker> maze_inputs(Kit& kit, const Problem& problem, const MazeChoice& choice);

std::vector<InputMaker> test_inputs(Kit& kit, const Problem& problem, const TestSet& tests);

}  // namespace mazejudge
