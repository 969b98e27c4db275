// What follows from a problem's settings, and what they must not contradict.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/problem/problem.hpp"

namespace mazejudge {

/// Generated cases are joined into an input only while they have this many cells in all.
constexpr int kJoinedCells = 1'000'000;

struct Contradiction {
  std::vector<std::string> keys;  ///< The settings involved, as "size.min_rows".
  std::string cause;
};

/// Fills in what other settings imply, such as the least size of a maze with a border.
void derive_settings(Problem& problem);

std::optional<Contradiction> find_contradiction(const Problem& problem);

}  // namespace mazejudge
