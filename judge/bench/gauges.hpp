// The two fixed programs that run beside the contenders.
#pragma once

#include <string>

#include "judge/kit/kit.hpp"

namespace mazejudge {

struct Gauges {
  Program idle;       ///< Does nothing, so its time is the launcher's cost.
  Program yardstick;  ///< Does the same work every time, so its time is the machine's speed.
  fs::path yardstick_input;
};

/// Throws Error where they do not build.
Gauges build_gauges(Kit& kit);

/// Of the yardstick's source and input.
std::string yardstick_digest();

}  // namespace mazejudge
