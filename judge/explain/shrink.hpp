// Makes a counterexample as small as it can be.
#pragma once

#include <functional>

#include "judge/explain/observation.hpp"

namespace mazejudge {

/// How one fault is told from all others.
struct Signature {
  /// Rules a maze out without running the program.
  std::function<bool(const Maze&)> may_show;
  /// Asked only of failures.
  std::function<bool(const Observation&)> shows;
};

struct Shrunk {
  Observation seen;
  bool is_smallest = false;  ///< Otherwise the budget ended while the maze could still shrink.
};

/// The least tiny maze that shows the fault. Failing that, `failure` with rows and columns dropped,
/// its ends moved and its walls cleared, for as long as it stays legal and shows the fault.
Shrunk shrink(const Subject& subject, const Signature& signature, const Observation& failure);

}  // namespace mazejudge
