#include "judge/export/assets/solution.hpp"

struct Visit {
  Cell cell;
  std::size_t moves_tried;
};

// Right, but it walks every path that does not cross itself, and an open room has too many.
std::vector<int> search(const Maze& maze, const std::vector<Cell>& moves) {
  std::vector<int> best(maze.walls.size(), kNoPath);
  std::vector<char> on_path(maze.walls.size());
  std::vector<Visit> path(1, Visit{maze.start, 0});
  while (!path.empty()) {
    const Visit last = path.back();
    const int length = static_cast<int>(path.size()) - 1;
    int& least = best[maze.index(last.cell)];
    if (least == kNoPath || length < least) least = length;
    on_path[maze.index(last.cell)] = last.moves_tried < moves.size();
    if (last.moves_tried == moves.size()) {
      path.pop_back();
      continue;
    }
    const Cell next = last.cell + moves[path.back().moves_tried++];
    if (maze.is_open(next) && !on_path[maze.index(next)]) path.push_back({next, 0});
  }
  return best;
}

int main() { solve_cases(); }
