// One finding on a terminal: what is wrong, a picture of it, and what to try.
#pragma once

#include <ostream>
#include <span>

#include "judge/judging/result.hpp"

namespace mazejudge {

void print_finding(std::ostream& out, const Finding& finding, std::span<const SourceFile> sources);

/// Only what its maze shows. The name and the hint wait for the line, which may overrule them.
void print_symptom(std::ostream& out, const Finding& finding);

}  // namespace mazejudge
