#include "judge/explain/model/quirks.hpp"

#include "judge/explain/mazes/shapes.hpp"

namespace mazejudge {
namespace {

using enum Quirk;

/// What a problem must have for a fault to be possible.
enum Need {
  kNothing,
  kOneStart,
  kManyStarts,
  kQuery,
  kTarget,
  kBothEnds,
  kFourMoves,
  kWalls,
  kNumber,
  kDistance,
  kMatrix,
  kMatrixWithTarget
};

struct Row {
  Quirks quirks;
  Need need;
  std::string_view title;  ///< Its key, which starts with the finding's id.
};

// clang-format off
constexpr Row kRows[] = {
    {{kFixedStart}, kQuery, "ignores-start.corner"},
    {{kMarksGivenStart}, kQuery, "ignores-start.elsewhere"},
    {{kFixedTarget}, kBothEnds, "ignores-target.corner"},

    {{kStartSwapped, kTargetSwapped}, kBothEnds, "rows-columns-swapped.both"},
    {{kStartSwapped}, kQuery, "rows-columns-swapped.start"},
    {{kTargetSwapped}, kTarget, "rows-columns-swapped.target"},
    {{kStartRowTwice}, kQuery, "rows-columns-swapped.start-row-twice"},
    {{kStartColumnTwice}, kQuery, "rows-columns-swapped.start-column-twice"},
    {{kTargetRowTwice}, kTarget, "rows-columns-swapped.target-row-twice"},
    {{kTargetColumnTwice}, kTarget, "rows-columns-swapped.target-column-twice"},
    {{kTestsRowTwice}, kTarget, "rows-columns-swapped.tests-row-twice"},
    {{kTestsColumnTwice}, kTarget, "rows-columns-swapped.tests-column-twice"},
    {{kMarksRowTwice}, kQuery, "rows-columns-swapped.marks-row-twice"},
    {{kMarksColumnTwice}, kQuery, "rows-columns-swapped.marks-column-twice"},
    {{kMarksSwapped}, kQuery, "rows-columns-swapped.marks-swapped"},

    {{kMarksCorner}, kQuery, "wrong-cell-marked.corner"},
    {{kMarksShifted}, kOneStart, "wrong-cell-marked.shifted"},

    {{kStartTooHigh, kTargetTooHigh}, kBothEnds, "query-off-by-one.both-far"},
    {{kStartTooLow, kTargetTooLow}, kBothEnds, "query-off-by-one.both-early"},
    {{kStartTooHigh}, kOneStart, "query-off-by-one.start-far"},
    {{kTargetTooHigh}, kBothEnds, "query-off-by-one.target-far"},
    {{kStartTooLow}, kQuery, "query-off-by-one.start-early"},
    {{kTargetTooLow}, kTarget, "query-off-by-one.target-early"},

    {{kTestsEither}, kTarget, "wrong-cell-reported.row-or-column"},
    {{kTestsRowOnly}, kTarget, "wrong-cell-reported.row"},
    {{kTestsColumnOnly}, kTarget, "wrong-cell-reported.column"},
    {{kReportsFarthest}, kDistance, "wrong-cell-reported.farthest"},

    {{kNoUp, kNoLeft}, kFourMoves, "missing-direction.up-left"},
    {{kNoLeft, kNoRight}, kFourMoves, "missing-direction.left-right"},
    {{kNoUp, kNoDown}, kFourMoves, "missing-direction.up-down"},
    {{kNoUp}, kFourMoves, "missing-direction.up"},
    {{kNoDown}, kFourMoves, "missing-direction.down"},
    {{kNoLeft}, kFourMoves, "missing-direction.left"},
    {{kNoRight}, kFourMoves, "missing-direction.right"},

    {{kLeaksTop, kLeaksBottom, kLeaksLeft, kLeaksRight}, kFourMoves, "leaves-the-grid.all"},
    {{kLeaksTop, kLeaksLeft}, kFourMoves, "leaves-the-grid.top-left"},
    {{kLeaksBottom, kLeaksRight}, kFourMoves, "leaves-the-grid.bottom-right"},
    {{kWrapsToNextRow, kWrapsToPreviousRow}, kFourMoves, "leaves-the-grid.wraps-rows"},
    {{kWrapsToBottom, kWrapsToRight}, kFourMoves, "leaves-the-grid.wraps-back"},
    {{kLeaksTop}, kFourMoves, "leaves-the-grid.top"},
    {{kLeaksBottom}, kFourMoves, "leaves-the-grid.bottom"},
    {{kLeaksLeft}, kFourMoves, "leaves-the-grid.left"},
    {{kLeaksRight}, kFourMoves, "leaves-the-grid.right"},
    {{kWrapsToNextRow}, kFourMoves, "leaves-the-grid.next-row"},
    {{kWrapsToPreviousRow}, kFourMoves, "leaves-the-grid.previous-row"},
    {{kWrapsToBottom}, kFourMoves, "leaves-the-grid.last-row"},
    {{kWrapsToRight}, kFourMoves, "leaves-the-grid.last-column"},

    {{kSkipsTop, kSkipsLeft}, kNothing, "bounds-too-tight.first"},
    {{kSkipsBottom, kSkipsRight}, kNothing, "bounds-too-tight.last"},
    {{kSkipsTop}, kNothing, "bounds-too-tight.top"},
    {{kSkipsBottom}, kNothing, "bounds-too-tight.bottom"},
    {{kSkipsLeft}, kNothing, "bounds-too-tight.left"},
    {{kSkipsRight}, kNothing, "bounds-too-tight.right"},

    {{kUpLeft, kUpRight, kDownLeft, kDownRight}, kFourMoves, "diagonal-moves.all"},
    {{kUpLeft}, kFourMoves, "diagonal-moves.up-left"},
    {{kUpRight}, kFourMoves, "diagonal-moves.up-right"},
    {{kDownLeft}, kFourMoves, "diagonal-moves.down-left"},
    {{kDownRight}, kFourMoves, "diagonal-moves.down-right"},

    {{kIgnoresWalls}, kWalls, "walks-through-walls.title"},
    {{kOneTooHigh}, kNumber, "counts-cells.title"},
    {{kOneTooLow}, kNumber, "one-too-low.title"},
    {{kDetours}, kNumber, "not-shortest.title"},
    {{kCountsVisited}, kDistance, "counts-visited.title"},
    {{kCountsToParent}, kDistance, "counts-visited.title"},
    {{kCountsReachable}, kDistance, "counts-visited.reachable"},
    {{kStopsAtTarget}, kMatrixWithTarget, "stops-at-target.title"},
    {{kRevisitsStart}, kMatrix, "start-revisited.title"},

    {{kFirstStartOnly}, kManyStarts, "one-start-at-a-time.first"},
    {{kLastStartOnly}, kManyStarts, "one-start-at-a-time.last"},
    {{kStartsInTurn}, kManyStarts, "one-start-at-a-time.in-turn"},
};
// clang-format on

bool meets(const Rules& rules, Need need) {
  const Search& search = rules.search;
  const bool query = has_query(rules) && !search.many_starts;
  const bool target = search.seeks_target();
  const bool number = rules.format.answer != AnswerForm::kYesNo;
  const bool matrix = search.task == Task::kSteps;
  const bool met[] = {true,
                      !search.many_starts,
                      search.many_starts,
                      query,
                      target,
                      query && target,
                      search.has_four_neighbours(),
                      rules.format.has_walls(),
                      number,
                      number && target,
                      matrix,
                      matrix && search.has_target};
  return met[need];
}

}  // namespace

std::vector<Fault> possible_faults(const Rules& rules) {
  std::vector<Fault> faults;
  for (const Row& row : kRows) {
    if (!meets(rules, row.need)) continue;
    faults.push_back({row.quirks, row.title.substr(0, row.title.find('.')), say(row.title)});
  }
  if (rules.search.has_four_neighbours()) return faults;
  Quirks diagonals;
  for (int index = 0; index < std::min<int>(kMostMoves, rules.search.moves.size()); ++index) {
    const Cell move = rules.search.moves[index];
    faults.push_back({{kNoMove + index},
                      "missing-direction",
                      say("missing-direction.move", move.row, move.column)});
    if (std::abs(move.row * move.column) == 1) diagonals = diagonals.with({kNoMove + index});
  }
  if (!diagonals.empty()) {
    faults.push_back({diagonals, "missing-direction", say("missing-direction.diagonals")});
  }
  return faults;
}

}  // namespace mazejudge
