#include "judge/explain/model/faulty_search.hpp"

#include <algorithm>

#include "checkers/tokens.hpp"
#include "judge/explain/mazes/shapes.hpp"

namespace mazejudge {
namespace {

using enum Quirk;

constexpr Cell kDiagonals[] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
constexpr int kUnseen = -1;
constexpr int kBlocked = -2;

/// The quirks that can misplace one end of the search.
struct EndQuirks {
  Quirk fixed, swapped, row_twice, column_twice, too_high, too_low;
};

constexpr EndQuirks kStartQuirks{kFixedStart,       kStartSwapped, kStartRowTwice,
                                 kStartColumnTwice, kStartTooHigh, kStartTooLow};
constexpr EndQuirks kTargetQuirks{kFixedTarget,       kTargetSwapped, kTargetRowTwice,
                                  kTargetColumnTwice, kTargetTooHigh, kTargetTooLow};

/// Works on the maze and one ring of cells round it.
class FaultySearch {
 public:
  FaultySearch(const Rules& rules, Quirks quirks, const Maze& maze)
      : rules_(rules), quirks_(quirks), maze_(maze) {
    const int inset = border_size(rules) / 2;
    corner_ = {inset, inset};
    start_ = misplaced(maze.start, corner_, kStartQuirks);
    if (has(kLastStartOnly) && !maze.other_starts.empty()) start_ = maze.other_starts.back();
    if (maze.target == kNowhere) return;
    target_ =
        misplaced(maze.target, {maze.rows - 1 - inset, maze.columns - 1 - inset}, kTargetQuirks);
  }

  Prediction run() {
    if (start_.row > maze_.rows || start_.column > maze_.columns || maze_.start == kNowhere)
      return {.uncertain = true};
    lay_out();
    flood();
    Prediction prediction = rules_.search.task == Task::kSteps ? matrix() : distance();
    prediction.starts_in_wall = !maze_.is_open(start_);
    prediction.uncertain |=
        !maze_.contains(start_) || (rules_.search.has_target && !maze_.contains(target_));
    const auto is_odd = [](Cell move) { return (move.row + move.column) % 2 != 0; };
    if (std::ranges::all_of(rules_.search.moves, is_odd) && !rules_.search.many_starts) {
      prediction.detour_step = 2;
    }
    return prediction;
  }

 private:
  bool has(Quirk quirk) const { return quirks_.has(quirk); }
  int offset() const { return has(kOneTooHigh) - has(kOneTooLow); }
  int& label(Cell cell) { return labels_[(cell.row + 1) * (maze_.columns + 2) + cell.column + 1]; }

  Cell misplaced(Cell cell, Cell fixed, const EndQuirks& end) const {
    if (has(end.fixed)) return fixed;
    if (has(end.swapped)) std::swap(cell.row, cell.column);
    if (has(end.row_twice)) cell.column = cell.row;
    if (has(end.column_twice)) cell.row = cell.column;
    const int shift = has(end.too_high) - has(end.too_low);
    return cell + Cell{shift, shift};
  }

  void lay_out() {
    const auto reach = [&](int side) { return has(kLeaksTop + side) - has(kSkipsTop + side); };
    first_ = {-reach(0), -reach(2)};
    last_ = {maze_.rows - 1 + reach(1), maze_.columns - 1 + reach(3)};
    labels_.assign(static_cast<std::size_t>(maze_.rows + 2) * (maze_.columns + 2), kBlocked);
    for (int row = first_.row; row <= last_.row; ++row) {
      for (int column = first_.column; column <= last_.column; ++column) {
        const Cell cell{row, column};
        if (has(kIgnoresWalls) || !maze_.contains(cell) || maze_.is_open(cell)) {
          label(cell) = kUnseen;
        }
      }
    }
    const Cell given = maze_.start;
    const std::pair<Quirk, Cell> marks[] = {{kMarksGivenStart, given},
                                            {kMarksRowTwice, {given.row, given.row}},
                                            {kMarksColumnTwice, {given.column, given.column}},
                                            {kMarksSwapped, {given.column, given.row}},
                                            {kMarksCorner, corner_},
                                            {kMarksShifted, given + Cell{1, 1}}};
    for (const auto& [quirk, cell] : marks) {
      if (has(quirk) && maze_.contains(cell)) label(cell) = kBlocked;
    }
  }

  Cell wrapped(Cell cell) const {
    if (cell.column == maze_.columns && has(kWrapsToNextRow)) return {cell.row + 1, 0};
    if (cell.column == -1 && has(kWrapsToPreviousRow)) return {cell.row - 1, maze_.columns - 1};
    if (cell.column == -1 && has(kWrapsToRight)) return {cell.row, maze_.columns - 1};
    if (cell.row == -1 && has(kWrapsToBottom)) return {maze_.rows - 1, cell.column};
    return cell;
  }

  bool is_goal(Cell cell) const {
    const bool row = cell.row == target_.row;
    const bool column = cell.column == target_.column;
    if (has(kTestsRowTwice)) return row && cell.row == target_.column;
    if (has(kTestsColumnTwice)) return column && cell.column == target_.row;
    if (has(kTestsEither)) return row || column;
    return (row || has(kTestsColumnOnly)) && (column || has(kTestsRowOnly));
  }

  bool lacks(int index) const {
    const auto* const way = std::ranges::find(kSteps, rules_.search.moves[index]);
    return (index < kMostMoves && has(kNoMove + index)) ||
           (way != std::end(kSteps) && has(kNoUp + static_cast<int>(way - kSteps)));
  }

  void flood() {
    std::vector<Cell> starts{start_};
    if (!has(kFirstStartOnly) && !has(kLastStartOnly)) {
      starts.insert(starts.end(), maze_.other_starts.begin(), maze_.other_starts.end());
    }
    for (const Cell start : starts) {
      label(start) = 0;
      if (is_goal(start)) to_goal_ = 0;
    }
    if (!has(kStartsInTurn)) return flood_from(std::move(starts));
    for (const Cell start : starts) flood_from({start});
  }

  void flood_from(std::vector<Cell> queue) {
    std::vector<Cell> moves;
    moves.reserve(rules_.search.moves.size() + 4);
    for (int index = 0; index < std::ssize(rules_.search.moves); ++index) {
      if (!lacks(index)) moves.push_back(rules_.search.moves[index]);
    }
    for (int way = 0; way < 4; ++way) {
      if (has(kUpLeft + way)) moves.push_back(kDiagonals[way]);
    }
    queue.reserve(labels_.size());
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const int steps = label(queue[head]);
      farthest_ = std::max(farthest_, steps);
      for (const Cell move : moves) {
        const Cell cell = wrapped(queue[head] + move);
        if (cell.row < first_.row || cell.row > last_.row || cell.column < first_.column ||
            cell.column > last_.column || label(cell) >= 0) {
          continue;
        }
        int& to_this_goal = label(cell) == kBlocked ? to_blocked_goal_ : to_goal_;
        if (to_this_goal == kNoPath && is_goal(cell)) to_this_goal = steps + 1;
        if (label(cell) == kBlocked) continue;
        label(cell) = steps + 1;
        queue.push_back(cell);
      }
    }
  }

  int shown(int steps) const {
    return rules_.format.answer == AnswerForm::kYesNo ? 0 : steps + offset();
  }

  bool reaches_all() {
    for (std::size_t index = 0; index < maze_.walls.size(); ++index) {
      if (maze_.walls[index] == 0 && label(maze_.cell_at(index)) < 0) return false;
    }
    return true;
  }

  /// Counted as cells leave the queue or as they enter it, with the start or without.
  void count_cells(Prediction& prediction) const {
    const auto nearer_than = [&](int steps) {
      return static_cast<int>(
          std::ranges::count_if(labels_, [&](int label) { return label >= 0 && label < steps; }));
    };
    const auto between = [&](int least, int most) {
      prediction.figures[0] = least + offset();
      prediction.slack = most - least;
    };
    if (has(kCountsVisited)) between(nearer_than(to_goal_), nearer_than(to_goal_ + 2));
    if (has(kCountsToParent))
      between(nearer_than(to_goal_ - 1) + (to_goal_ > 0), nearer_than(to_goal_));
    if (has(kCountsReachable)) between(nearer_than(farthest_ + 1) - 1, nearer_than(farthest_ + 1));
  }

  Prediction distance() {
    if (!rules_.search.seeks_target()) to_goal_ = reaches_all() ? farthest_ : kNoPath;
    Prediction prediction{.figures = {kNoPath}, .finds_path = to_goal_ != kNoPath};
    prediction.uncertain = prediction.starts_on_target =
        to_goal_ == 0 && rules_.search.seeks_target();
    prediction.farthest = shown(farthest_);
    if (prediction.finds_path) {
      prediction.figures[0] = shown(has(kReportsFarthest) ? farthest_ : to_goal_);
      count_cells(prediction);
    }
    if (to_blocked_goal_ != kNoPath && (to_goal_ == kNoPath || to_blocked_goal_ <= to_goal_)) {
      prediction.to_blocked_target = shown(to_blocked_goal_);
    }
    return prediction;
  }

  Prediction matrix() {
    const int last = has(kStopsAtTarget) && to_goal_ != kNoPath ? to_goal_ : farthest_;
    Prediction prediction{.finds_path = farthest_ > 0, .last_label = shown(last)};
    const int blanks[] = {value_of(rules_.format.unreached_value),
                          value_of(rules_.format.wall_value)};
    for (int row = 0; row < maze_.rows; ++row) {
      for (int column = 0; column < maze_.columns; ++column) {
        const int steps = label({row, column});
        prediction.reached.push_back(steps >= 0);
        prediction.figures.push_back(
            steps >= 0 && steps <= last ? shown(steps) : blanks[!maze_.is_open({row, column})]);
      }
    }
    if (has(kRevisitsStart) && farthest_ > 0 && maze_.contains(start_))
      prediction.figures[maze_.index(start_)] = shown(2);
    return prediction;
  }

  const Rules& rules_;
  Quirks quirks_;
  const Maze& maze_;
  Cell corner_, start_, target_{-2, -2};
  Cell first_, last_;  ///< The corners of what passes the test of the bounds.
  std::vector<int> labels_;
  int farthest_ = 0;
  int to_goal_ = kNoPath;
  int to_blocked_goal_ = kNoPath;
};

}  // namespace

Prediction predict(const Rules& rules, Quirks quirks, const Maze& maze) {
  return FaultySearch(rules, quirks, maze).run();
}

bool tells_apart(const Rules& rules, const Maze& maze, Quirks one, Quirks other) {
  const Prediction first = predict(rules, one, maze);
  if (first.uncertain) return false;
  const Prediction second = predict(rules, other, maze);
  if (second.uncertain || first.figures == second.figures) return false;
  return first.figures.size() != 1 || first.figures[0] + first.slack < second.figures[0] ||
         second.figures[0] + second.slack < first.figures[0];
}

}  // namespace mazejudge
