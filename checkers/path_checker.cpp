#include "checkers/path_checker.hpp"

#include <algorithm>
#include <cstdlib>

#include "checkers/tokens.hpp"

namespace mazejudge {
namespace {

const char* fault_in_step(const Search& search, const Maze& maze, Cell from, Cell to) {
  const Cell move = to - from;
  if (std::find(search.moves.begin(), search.moves.end(), move) == search.moves.end()) {
    if (from == to) return "stays in place";
    if (!search.has_four_neighbours()) return "is not one of the moves";
    return std::abs(move.row) == 1 && std::abs(move.column) == 1 ? "is diagonal" : "jumps";
  }
  if (!maze.contains(to)) return "leaves the maze";
  return maze.is_open(to) ? nullptr : "enters a wall";
}

}  // namespace

std::string fault_in_path(const Rules& rules, const Maze& maze, const PrintedAnswer& printed) {
  const std::vector<Cell>& path = printed.path;
  const auto name = [&](Cell cell) {
    return "(" + std::to_string(cell.row + rules.format.index_base) + ", " +
           std::to_string(cell.column + rules.format.index_base) + ")";
  };
  const std::vector<Cell> starts = maze.starts();
  if (!path.empty() && std::find(starts.begin(), starts.end(), path[0]) == starts.end()) {
    return "the path begins at " + name(path[0]) +
           (starts.size() == 1 ? ", but the start is " + name(maze.start) : ", which is no start");
  }
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (const char* const fault = fault_in_step(rules.search, maze, path[i - 1], path[i])) {
      return "step " + std::to_string(i) + ", from " + name(path[i - 1]) + " to " + name(path[i]) +
             ", " + fault;
    }
  }
  if (!printed.path_fault.empty()) return printed.path_fault;

  const int extra = rules.format.answer == AnswerForm::kCells ? 1 : 0;
  const std::string length = "'" + std::to_string(printed.distance + extra) + "'";
  if (path.empty()) return "the length " + length + " is not followed by a path";
  const int steps = static_cast<int>(path.size()) - 1;
  if (path.back() != maze.target) {
    return "the path ends at " + name(path.back()) + " after " + counted(steps, "step") +
           ", but the target is " + name(maze.target);
  }
  if (steps == printed.distance) return printed.readable ? "" : "other text follows the path";
  return "the length is given as " + length + ", but the path has " +
         counted(steps + extra, extra == 1 ? "cell" : "step");
}

}  // namespace mazejudge
