#include "judge/explain/model/theory.hpp"

#include <algorithm>

namespace mazejudge {
namespace {

/// A number that no one would take for a distance.
bool is_marker(const Observation& seen, std::size_t cell) {
  const int value = seen.printed[cell];
  return value < 0 || value > std::ssize(seen.printed) ||
         (value == 1 && seen.maze.walls[cell] != 0);
}

bool matrix_agrees(const Theory& theory, const Prediction& prediction, const Observation& seen) {
  if (seen.printed.size() != prediction.figures.size()) return false;
  const bool stops = theory.quirks().has(Quirk::kStopsAtTarget);
  const int last = prediction.last_label;
  for (std::size_t cell = 0; cell < seen.printed.size(); ++cell) {
    const int predicted = prediction.figures[cell];
    const int printed = seen.printed[cell];
    if (printed == predicted) continue;
    // For a program that stops at the corner, the judge fills in the cells beyond it.
    const bool filled_in = seen.verdict == Verdict::kPE && predicted == 0 &&
                           seen.printed.back() > 0 && printed >= seen.printed.back();
    const bool marked = theory.giving_up != GivingUp::kRightly && is_marker(seen, cell) &&
                        (!prediction.reached[cell] || stops);
    // How much of the last two rings gets filled depends on the order of the moves.
    const bool in_last_rings = (predicted == last && printed == 0) ||
                               (predicted == 0 && prediction.reached[cell] && printed == last + 1);
    if (!filled_in && !marked && !(stops && in_last_rings)) return false;
  }
  return true;
}

bool gives_up(const Theory& theory, const Prediction& prediction, const Observation& seen) {
  switch (theory.giving_up) {
    case GivingUp::kRightly:
      return seen.printed == Figures{kNoPath};
    case GivingUp::kWithConstant:
      return seen.gist == theory.constant;
    case GivingUp::kWithFarthest:
      return seen.printed == Figures{prediction.farthest};
    default:
      return seen.failed() && seen.printed != Figures{kNoPath};
  }
}

bool distance_agrees(const Theory& theory, const Prediction& prediction, const Observation& seen) {
  const int printed = seen.printed.size() == 1 ? seen.printed[0] : kNoPath - 1;
  const int excess = printed - prediction.figures[0];
  if (prediction.finds_path ? printed != kNoPath && excess >= 0 && excess <= prediction.slack
                            : gives_up(theory, prediction, seen)) {
    return true;
  }
  // Other quirks can move an end onto a wall, and real programs differ in what they then do.
  const int blocked = prediction.to_blocked_target;
  if (printed == kNoPath) return prediction.starts_in_wall;
  return blocked != kNoPath && (printed == blocked || printed == blocked - 1);
}

}  // namespace

Quirks Theory::quirks() const {
  Quirks all;
  for (const Fault* fault : faults) all = all.with(fault->quirks);
  return all;
}

Theory Theory::without(std::string_view id) const {
  Theory rest = *this;
  std::erase_if(rest.faults, [&](const Fault* fault) { return fault->id == id; });
  return rest;
}

bool Theory::covers(const Maze& maze) const {
  switch (domain) {
    case Domain::kSquare:
      return maze.rows == maze.columns;
    case Domain::kWalledIn:
      return is_walled_in(maze);
    case Domain::kSmall:
      return longer_side(maze) <= kSideInAnyArray;
    default:
      return true;
  }
}

bool Theory::agrees(const Rules& rules, const Prediction& prediction,
                    const Observation& seen) const {
  if (prediction.uncertain) return true;
  if (prediction.reached.empty() ? distance_agrees(*this, prediction, seen)
                                 : matrix_agrees(*this, prediction, seen)) {
    return true;
  }
  return quirks().has(Quirk::kDetours) && is_detour(prediction, seen) &&
         has_loop(rules.search, seen.maze);
}

bool is_detour(const Prediction& prediction, const Observation& seen) {
  if (!prediction.finds_path || seen.printed.size() != prediction.figures.size()) return false;
  bool longer = false;
  for (std::size_t index = 0; index < seen.printed.size(); ++index) {
    const int excess = seen.printed[index] - prediction.figures[index];
    if (excess == 0 || (!prediction.reached.empty() && !prediction.reached[index])) continue;
    const bool fits_in_maze = seen.printed[index] <= std::ssize(seen.maze.walls);
    if (excess < 0 || excess % prediction.detour_step != 0 || !fits_in_maze) return false;
    longer = true;
  }
  return longer;
}

}  // namespace mazejudge
