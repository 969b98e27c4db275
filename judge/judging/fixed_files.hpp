#pragma once

#include "judge/judging/trial.hpp"
#include "judge/test_set/test_set.hpp"

namespace mazejudge {

/// Finds out, by watching it, whether a program reads or writes a fixed file in place of the
/// standard streams; if so, records the file and the advice in `program`.
void discover_fixed_files(Kit& kit, const Problem& problem, const TestSet& tests, Program& program);

}  // namespace mazejudge
