// A breadth-first search with switchable faults, to hold beside a real program.
#pragma once

#include "checkers/oracle.hpp"
#include "judge/explain/model/quirks.hpp"
#include "judge/explain/observation.hpp"

namespace mazejudge {

struct Prediction {
  Figures figures;
  bool finds_path = false;
  int slack = 0;        ///< A count of cells may be this much higher, by the order of the moves.
  int detour_step = 1;  ///< 2 where all paths between two cells have the same parity.
  /// The search has an end outside the maze or starts on its target, so that a real program with
  /// these quirks might do anything.
  bool uncertain = false;
  bool starts_on_target = false;
  bool starts_in_wall = false;  ///< Or outside the maze.
  /// As they would be printed: the distance of the farthest cell reached, and that of a target
  /// which the search comes up against but may not enter, or kNoPath.
  int farthest = 0;
  int to_blocked_target = kNoPath;
  /// For a matrix: whether each cell was reached, and the label at which the search ends.
  std::vector<bool> reached;
  int last_label = 0;
};

Prediction predict(const Rules& rules, Quirks quirks, const Maze& maze);

/// Whether programs with these two sets of quirks would surely answer differently.
bool tells_apart(const Rules& rules, const Maze& maze, Quirks one, Quirks other);

}  // namespace mazejudge
