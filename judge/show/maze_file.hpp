// A maze that the user names on the command line.
#pragma once

#include <string>

#include "checkers/maze.hpp"
#include "judge/problem/problem.hpp"

namespace mazejudge {

struct MazeFile {
  std::string name;
  std::string text;
  Mazes mazes;
};

/// "standard input" for `-`, and any other operand as it is.
std::string operand_name(const std::string& operand);

/// The bytes of a file, or of standard input for `-`.
std::string read_operand(const std::string& operand);

/// Throws Error with the line, the column, the cause, and the `--problem` that would fit.
MazeFile open_maze(const Problem& problem, const std::string& operand);

/// With these, no path or distance of the oracle's is shown where a reference gives the answers.
Rules rules_to_show(const Problem& problem);

/// "5x4, from (1, 1) to (4, 3): 7 steps", with places as the format counts them.
std::string describe_maze(const Rules& rules, const Maze& maze);

/// The same for one maze, and "3 cases" for several.
std::string describe_input(const Rules& rules, const Mazes& mazes);

}  // namespace mazejudge
