// The rlimits that the launcher inherits, and those that it gives a program.
#pragma once

#include "judge/sandbox/job.hpp"

namespace mazejudge {

/// Lifts what `ulimit` has lowered, as far as this user may. Call it before privileges are dropped.
void lift_inherited_limits();

/// Whether a program that asks for an unlimited stack may have it.
bool allows_unlimited_stack();

/// Sets the calling child's limits without allocating. Returns null, or the step that failed.
const char* impose_limits(const Job& job);

/// Throws Error if a limit that could not be lifted may be why a job has just failed.
void rule_out_inherited_limits();

}  // namespace mazejudge
