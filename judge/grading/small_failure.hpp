// Shrinks a failure on a `plain` problem, by trying smaller sizes of the teacher's generator.
#pragma once

#include <optional>

#include "judge/explain/subject.hpp"

namespace mazejudge {

/// A generated test that the program fails, if one is found that is shorter than all its failed
/// tests. It makes the same runs on any machine.
std::optional<JudgedTest> find_small_failure(Kit& kit, const Problem& problem,
                                             const Subject& subject);

}  // namespace mazejudge
