#include "judge/export/assets/solution.hpp"

// Cells leave the queue in order of distance, so the first way found to a cell is a shortest one.
std::vector<int> search(const Maze& maze, const std::vector<Cell>& moves) {
  std::vector<int> steps(maze.walls.size(), kNoPath);
  std::vector<Cell> queue = maze.starts();
  for (const Cell start : queue) steps[maze.index(start)] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Cell here = queue[head];
    for (const Cell move : moves) {
      const Cell next = here + move;
      if (!maze.is_open(next) || steps[maze.index(next)] != kNoPath) continue;
      steps[maze.index(next)] = steps[maze.index(here)] + 1;
      queue.push_back(next);
    }
  }
  return steps;
}

int main() { solve_cases(); }
