// The parts of a statement that follow from the rules. Each adds whole paragraphs.
#pragma once

#include "checkers/rules.hpp"
#include "judge/export/prose.hpp"

namespace mazejudge {

/// The grid, and where its ends are.
void describe_grid(Prose& prose, const Rules& rules);

/// The moves, and what is asked.
void describe_search(Prose& prose, const Rules& rules);

void describe_input(Prose& prose, const Rules& rules);
void describe_promises(Prose& prose, const Rules& rules);
void describe_output(Prose& prose, const Rules& rules);

}  // namespace mazejudge
