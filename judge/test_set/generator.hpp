#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "checkers/maze.hpp"
#include "judge/problem/problem.hpp"
#include "judge/support/cache.hpp"
#include "judge/support/process.hpp"
#include "judge/test_set/maze_edits.hpp"

namespace mazejudge {

struct NamedMaze {
  std::string name;
  Maze maze;
};

/// A running `python3 -m generators`, which ends with this object.
class Generator {
 public:
  /// `arguments` start with the command, such as {"stream", "--seed", "7"}.
  /// The problem's flags are added.
  Generator(Cache& cache, const Problem& problem, std::vector<std::string> arguments);

  /// Each gives nothing at the end, and throws Error if the generator failed.
  std::optional<std::string> next_line() { return process_.next_line(); }
  /// As drawn: with walls, one start and a target, whatever the problem.
  std::optional<NamedMaze> next_maze();
  /// Legal for the problem, its sizes aside. Those that cannot be made so are passed over.
  std::optional<NamedMaze> next_legal_maze();
  /// For the command `gen`: its maze, as often as an input needs cases. Throws Error if it cannot
  /// be made legal.
  Mazes only_input();

 private:
  Rules rules_;
  Dice dice_;
  std::shared_ptr<const fs::path> package_;
  Process process_;
};

}  // namespace mazejudge
