#include "checkers/path_checker.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace mazejudge {
namespace {

/// The key of the fault, or null.
const char* fault_in_step(const Search& search, const Maze& maze, Cell from, Cell to) {
  const Cell move = to - from;
  if (std::find(search.moves.begin(), search.moves.end(), move) == search.moves.end()) {
    if (from == to) return "check.stays";
    if (!search.has_four_neighbours()) return "check.no-move";
    return std::abs(move.row) == 1 && std::abs(move.column) == 1 ? "check.diagonal" : "check.jumps";
  }
  if (!maze.contains(to)) return "check.leaves";
  return maze.is_open(to) ? nullptr : "check.enters-wall";
}

}  // namespace

Message fault_in_path(const Rules& rules, const Maze& maze, const PrintedAnswer& printed) {
  const std::vector<Cell>& path = printed.path;
  const auto name = [&](Cell cell) {
    return "(" + std::to_string(cell.row + rules.format.index_base) + ", " +
           std::to_string(cell.column + rules.format.index_base) + ")";
  };
  const std::vector<Cell> starts = maze.starts();
  if (!path.empty() && std::find(starts.begin(), starts.end(), path[0]) == starts.end()) {
    return starts.size() == 1 ? say("check.wrong-start", name(path[0]), name(maze.start))
                              : say("check.no-start", name(path[0]));
  }
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (const char* const fault = fault_in_step(rules.search, maze, path[i - 1], path[i])) {
      return say("check.bad-step", i, name(path[i - 1]), name(path[i]), say(fault));
    }
  }
  if (!printed.path_fault.empty()) return printed.path_fault;

  const int extra = rules.format.answer == AnswerForm::kCells ? 1 : 0;
  const int length = printed.distance + extra;
  if (path.empty()) return say("check.no-path-follows", length);
  const int steps = static_cast<int>(path.size()) - 1;
  if (path.back() != maze.target) {
    return say("check.wrong-end", name(path.back()), say("check.steps", steps), name(maze.target));
  }
  if (steps == printed.distance) return printed.readable ? Message() : say("check.text-follows");
  return say("check.wrong-length", length,
             say(extra == 1 ? "check.cells" : "check.steps", steps + extra));
}

}  // namespace mazejudge
