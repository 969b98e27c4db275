// A comparison in words, for the terminal and the page.
#pragma once

#include <array>
#include <ostream>
#include <string>

#include "judge/report/comparison.hpp"

namespace mazejudge {

struct ChangeList {
  std::string heading;
  Verdict tone;  ///< The verdict whose colour it takes.
  const std::vector<Change>& changes;
};

/// Worse, better and timing noise.
std::array<ChangeList, 3> change_lists(const Comparison& comparison);

/// "AC 100 → WA 60".
std::string describe_standings(const Change& change);

/// Printable, a line for each kind of change: "Broke: edge/one-cell (AC → WA), … and 4 more".
std::string describe_tests(const Change& change);

/// "1 worse, 2 better, 27 unchanged".
std::string describe_counts(const Comparison& comparison);

void print_comparison(std::ostream& out, const Comparison& comparison);

}  // namespace mazejudge
