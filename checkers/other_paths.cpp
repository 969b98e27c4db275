#include "checkers/other_paths.hpp"

#include <algorithm>

#include "checkers/oracle.hpp"

namespace mazejudge {

std::vector<Cell> joins_of_shortest_paths(const Search& search, const Maze& maze) {
  const std::vector<Cell> path = shortest_path(search, maze);
  const std::vector<int> labels = distance_labels(search, maze);
  std::vector<Cell> joins;
  for (std::size_t i = 1; i < path.size(); ++i) {
    for (const Cell move : search.moves) {
      const Cell before = path[i] - move;
      if (before == path[i - 1] || !maze.contains(before)) continue;
      if (labels[maze.index(before)] == labels[maze.index(path[i - 1])]) joins.push_back(before);
    }
  }
  return joins;
}

// Any other route must somewhere leave the path, and come back to it further on.
std::vector<Cell> joins_of_routes(const Search& search, const Maze& maze) {
  constexpr int kUnseen = -2;
  constexpr int kOffPath = -1;
  const std::vector<Cell> path = shortest_path(search, maze);
  const int length = static_cast<int>(path.size());
  std::vector<int> place_on_path(maze.walls.size(), kUnseen);
  for (int i = 0; i < length; ++i) place_on_path[maze.index(path[i])] = i;
  std::vector<Cell> joins;
  std::vector<Cell> waiting;
  for (int i = 0; i < length; ++i) {
    for (waiting.push_back(path[i]); !waiting.empty();) {
      const Cell cell = waiting.back();
      waiting.pop_back();
      const auto rejoins = [&](Cell move) {
        return maze.contains(cell + move) && place_on_path[maze.index(cell + move)] > i;
      };
      if (cell != path[i] && std::any_of(search.moves.begin(), search.moves.end(), rejoins)) {
        joins.push_back(cell);
        continue;
      }
      for (const Cell move : search.moves) {
        const Cell next = cell + move;
        if (!maze.is_open(next) || place_on_path[maze.index(next)] != kUnseen) continue;
        place_on_path[maze.index(next)] = kOffPath;
        waiting.push_back(next);
      }
    }
  }
  return joins;
}

}  // namespace mazejudge
