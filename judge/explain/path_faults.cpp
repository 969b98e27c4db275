// Names a slip in printing a path, by the change that undoes it on every maze.
#include <algorithm>
#include <numeric>

#include "checkers/answer_reader.hpp"
#include "checkers/answer_writer.hpp"
#include "checkers/maze_writer.hpp"
#include "checkers/output_checker.hpp"
#include "judge/explain/mazes/shapes.hpp"
#include "judge/explain/steps.hpp"

namespace mazejudge {
namespace {

using Path = std::vector<Cell>;

struct Slip {
  Message title;
  std::function<void(Path&, const Maze&)> undo;
};

Slip on_each_cell(Message title, Cell (*change)(Cell)) {
  return {std::move(title),
          [=](Path& path, const Maze&) { std::ranges::transform(path, path.begin(), change); }};
}

/// Letters are read as moves from the start, so their slips are undone on the moves.
Slip on_moves(Message title, bool reverse, const std::function<Cell(Cell)>& change) {
  return {std::move(title), [=](Path& path, const Maze&) {
            if (path.empty()) return;
            std::adjacent_difference(path.begin(), path.end(), path.begin());
            std::transform(path.begin() + 1, path.end(), path.begin() + 1, change);
            if (reverse) std::reverse(path.begin() + 1, path.end());
            std::partial_sum(path.begin(), path.end(), path.begin());
          }};
}

Cell swapped(Cell cell) { return {cell.column, cell.row}; }
Cell opposite(Cell move) { return Cell{} - move; }

std::vector<Slip> possible_slips(const Rules& rules) {
  if (rules.format.path == PathForm::kCells) {
    return {
        {say("bad-path.backwards"), [](Path& path, const Maze&) { std::ranges::reverse(path); }},
        {say("bad-path.no-start"),
         [](Path& path, const Maze& maze) { path.insert(path.begin(), maze.start); }},
        {say("bad-path.no-target"),
         [](Path& path, const Maze& maze) { path.push_back(maze.target); }},
        on_each_cell(say("bad-path.too-low"),
                     [](Cell cell) {
                       return cell + Cell{1, 1};
                     }),
        on_each_cell(say("bad-path.too-high"),
                     [](Cell cell) {
                       return cell - Cell{1, 1};
                     }),
        on_each_cell(say("rows-columns-swapped.path"), swapped)};
  }
  std::vector<Slip> slips{on_moves(say("bad-path.backwards"), true, std::identity()),
                          on_moves(say("bad-path.backwards"), true, opposite),
                          on_moves(say("bad-path.opposite"), false, opposite),
                          on_moves(say("rows-columns-swapped.letters"), false, swapped)};
  const std::vector<Cell>& moves = rules.search.moves;
  for (std::size_t one = 0; one < moves.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      const std::string& letters = rules.format.letters;
      slips.push_back(
          on_moves(say("bad-path.letters", letters.substr(other, 1), letters.substr(one, 1)), false,
                   [a = moves[one], b = moves[other]](Cell move) {
                     return move == a ? b : move == b ? a : move;
                   }));
    }
  }
  return slips;
}

bool is_undone(const Rules& rules, const Slip& slip, const Observation& seen) {
  // Reading stops where letters lead out of the maze, so they are read in a roomier one.
  const int room = rules.format.path == PathForm::kLetters ? 4 * longer_side(seen.maze) : 0;
  const Maze roomy =
      set_in_walls(seen.maze, room, seen.maze.rows + 2 * room, seen.maze.columns + 2 * room);
  Answer answer = read_output(rules, {roomy}, seen.answer()).front();
  for (Cell& cell : answer.path) cell = cell - Cell{room, room};
  slip.undo(answer.path, seen.maze);
  answer.distance = static_cast<int>(answer.path.size()) - 1;
  const auto is_move = [&](Cell from, Cell to) {
    return std::ranges::count(rules.search.moves, to - from) > 0;
  };
  if (seen.died() || answer.distance < 0 ||
      std::ranges::adjacent_find(answer.path, std::not_fn(is_move)) != answer.path.end()) {
    return false;
  }
  return check_output(rules, write_input(rules, {seen.maze}), seen.expected,
                      write_output(rules, {seen.maze}, {answer}))
      .accepted;
}

}  // namespace

std::optional<Finding> find_path_fault(const Subject& subject, const Fit& fit) {
  const Rules& rules = subject.rules;
  if (rules.search.task != Task::kPath || !subject.has_oracle) return std::nullopt;
  Observations ordinary = fit.evidence;
  std::erase_if(ordinary, [](const Observation& seen) { return !seen.is_ordinary(); });
  const auto report = [&](const Message& title,
                          const std::function<bool(const Observation&)>& shows) {
    const auto first = std::ranges::find_if(
        ordinary, [&](const Observation& seen) { return seen.failed() && shows(seen); });
    const auto may_show = [&](const Maze& maze) {
      return situation_of(rules, maze) == Situation::kOrdinary;
    };
    return first == ordinary.end() ? std::nullopt
                                   : shrunk_finding(subject, title, {may_show, shows}, *first);
  };
  for (const Slip& slip : possible_slips(rules)) {
    const auto undone = [&](const Observation& seen) { return is_undone(rules, slip, seen); };
    if (std::ranges::all_of(ordinary, undone)) return report(slip.title, undone);
  }
  // Any other fault of the search could spoil a path of the right length.
  if (!fit.theory || !fit.theory->quirks().without({Quirk::kDetours}).empty()) return std::nullopt;
  return report(say("bad-path.title"),
                [](const Observation& seen) { return seen.printed == seen.right; });
}

}  // namespace mazejudge
