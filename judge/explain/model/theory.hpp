// An account of a program's search, and whether it agrees with what was seen.
#pragma once

#include <string>
#include <vector>

#include "judge/explain/model/faulty_search.hpp"

namespace mazejudge {

/// What a program does when its search finds nothing.
enum class GivingUp { kRightly, kWithConstant, kWithFarthest, kErratically };

/// The mazes on which a theory holds. On kSmall ones, the program may also die.
enum class Domain { kAll, kSquare, kWalledIn, kSmall };

/// No array is too small for a maze of this side.
constexpr int kSideInAnyArray = 4;

struct Theory {
  std::vector<const Fault*> faults;
  Domain domain = Domain::kAll;
  GivingUp giving_up = GivingUp::kRightly;
  std::string constant{};  ///< The gist, for kWithConstant.

  Quirks quirks() const;
  /// Without the faults that have this id.
  Theory without(std::string_view id) const;
  bool covers(const Maze& maze) const;
  bool agrees(const Rules& rules, const Prediction& prediction, const Observation& seen) const;
  bool agrees(const Rules& rules, const Observation& seen) const {
    return agrees(rules, predict(rules, quirks(), seen.maze), seen);
  }
};

/// Whether the printed figures could be lengths of real paths, some longer than predicted.
bool is_detour(const Prediction& prediction, const Observation& seen);

}  // namespace mazejudge
