#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "checkers/maze.hpp"
#include "judge/problem/problem.hpp"
#include "judge/support/cache.hpp"
#include "judge/support/process.hpp"

namespace mazejudge {

struct NamedMaze {
  std::string name;
  Maze maze;
};

/// The generator's flags that keep mazes legal for a problem.
std::vector<std::string> generator_flags(const Problem& problem);

/// A running `python3 -m generators`, which ends with this object.
class Generator {
 public:
  /// `arguments` start with the command, such as {"stream", "--seed", "7"}.
  /// The problem's flags are added.
  Generator(Cache& cache, const Problem& problem, std::vector<std::string> arguments);

  /// The next line or maze; nothing at the end. Throws Error if the generator failed.
  std::optional<std::string> next_line() { return process_.next_line(); }
  std::optional<NamedMaze> next_maze();

 private:
  std::shared_ptr<const fs::path> package_;
  Process process_;
};

}  // namespace mazejudge
