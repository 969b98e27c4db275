#include "judge/show/maze_file.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "checkers/oracle.hpp"
#include "checkers/tokens.hpp"
#include "judge/problem/user_maze.hpp"

namespace mazejudge {

std::string operand_name(const std::string& operand) {
  return operand == "-" ? "standard input" : operand;
}

std::string read_operand(const std::string& operand) {
  return operand == "-" ? read_all(STDIN_FILENO, operand_name(operand)) : read_file(operand);
}

MazeFile open_maze(const Problem& problem, const std::string& operand) {
  MazeFile file{operand_name(operand), read_operand(operand)};
  file.mazes = read_user_input(problem.rules, file.name, file.text);
  return file;
}

Rules rules_to_show(const Problem& problem) {
  Rules rules = problem.rules;
  if (!problem.reference.empty()) rules.search.task = Task::kPlain;
  return rules;
}

std::string describe_maze(const Rules& rules, const Maze& maze) {
  const auto name = [base = rules.format.index_base](Cell cell) {
    return fmt::format("({}, {})", cell.row + base, cell.column + base);
  };
  const std::size_t starts = maze.starts().size();
  const std::string from = fmt::format("{}x{}, from {}", maze.rows, maze.columns,
                                       starts == 1 ? name(maze.start) : counted(starts, "start"));
  if (rules.search.task == Task::kPlain) {
    return maze.target == kNowhere ? from : from + " to " + name(maze.target);
  }
  const int distance = shortest_distance(rules.search, maze);
  if (maze.target == kNowhere) {
    return from + (distance == kNoPath ? ": some open cells are not reached"
                                       : ": the farthest cell takes " + counted(distance, "step"));
  }
  return fmt::format("{} to {}: {}", from, name(maze.target),
                     distance != kNoPath         ? counted(distance, "step")
                     : maze.is_open(maze.target) ? "no path"
                                                 : "no path, since the target is a wall");
}

std::string describe_input(const Rules& rules, const Mazes& mazes) {
  return mazes.size() == 1 ? describe_maze(rules, mazes[0]) : counted(mazes.size(), "case");
}

}  // namespace mazejudge
