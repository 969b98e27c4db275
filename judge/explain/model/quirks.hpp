// The ways in which the model search can be made to go wrong.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "checkers/message.hpp"
#include "checkers/rules.hpp"

namespace mazejudge {

// clang-format off
enum class Quirk {
  kFixedStart, kMarksGivenStart, kFixedTarget,
  kStartSwapped, kTargetSwapped, kStartRowTwice, kStartColumnTwice,
  kTargetRowTwice, kTargetColumnTwice, kTestsRowTwice, kTestsColumnTwice,
  kMarksRowTwice, kMarksColumnTwice, kMarksSwapped, kMarksCorner, kMarksShifted,
  kStartTooHigh, kTargetTooHigh, kStartTooLow, kTargetTooLow,
  kTestsEither, kTestsRowOnly, kTestsColumnOnly,
  // Each row of four is in the order of kSteps.
  kNoUp, kNoDown, kNoLeft, kNoRight,
  kLeaksTop, kLeaksBottom, kLeaksLeft, kLeaksRight,
  kSkipsTop, kSkipsBottom, kSkipsLeft, kSkipsRight,
  kUpLeft, kUpRight, kDownLeft, kDownRight,
  kWrapsToNextRow, kWrapsToPreviousRow, kWrapsToBottom, kWrapsToRight,
  kIgnoresWalls, kOneTooHigh, kOneTooLow, kReportsFarthest, kDetours,
  kCountsVisited, kCountsToParent, kCountsReachable, kStopsAtTarget, kRevisitsStart,
  kFirstStartOnly, kLastStartOnly, kStartsInTurn,
  kNoMove,  // And the next ones, for the first kMostMoves of a table.
};
// clang-format on

constexpr int kMostMoves = 8;

/// The quirk `offset` places on in its row.
constexpr Quirk operator+(Quirk first, int offset) {
  return static_cast<Quirk>(static_cast<int>(first) + offset);
}

struct Quirks {
  constexpr Quirks(std::initializer_list<Quirk> quirks = {}) {
    for (const Quirk quirk : quirks) bits |= std::uint64_t{1} << static_cast<int>(quirk);
  }

  bool has(Quirk quirk) const { return (bits >> static_cast<int>(quirk) & 1) != 0; }
  bool empty() const { return bits == 0; }
  Quirks with(Quirks other) const { return other.bits |= bits, other; }
  Quirks without(Quirks other) const { return other.bits = bits & ~other.bits, other; }
  bool operator==(const Quirks&) const = default;

  std::uint64_t bits = 0;
};

/// Quirks that one mistake brings about together.
struct Fault {
  Quirks quirks;
  std::string_view id;
  Message title;
};

/// The faults that are possible in a problem. Of those that act alike, the first is the likeliest.
std::vector<Fault> possible_faults(const Rules& rules);

}  // namespace mazejudge
