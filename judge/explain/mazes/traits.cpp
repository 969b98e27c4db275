#include "judge/explain/mazes/traits.hpp"

#include <algorithm>

#include "checkers/oracle.hpp"
#include "judge/explain/mazes/shapes.hpp"

namespace mazejudge {

Situation situation_of(const Rules& rules, const Maze& maze) {
  const bool seeks_target = rules.search.seeks_target();
  if (seeks_target && maze.start == maze.target) return Situation::kStartIsTarget;
  if (seeks_target && !maze.is_open(maze.target)) return Situation::kWallTarget;
  const std::vector<int> labels = distance_labels(rules.search, maze);
  const bool reached =
      seeks_target ? labels[maze.index(maze.target)] != kNoPath
                   : std::ranges::count(labels, kNoPath) == std::ranges::count(maze.walls, 1);
  return reached ? Situation::kOrdinary : Situation::kUnreachable;
}

bool has_loop(const Search& search, const Maze& maze) {
  const std::vector<int> labels = distance_labels(search, maze);
  // In a tree, one move leads to each cell from a neighbour that is no farther out.
  std::vector<std::uint8_t> entered(labels.size());
  for (std::size_t index = 0; index < labels.size(); ++index) {
    if (labels[index] == kNoPath) continue;
    for (const Cell move : search.moves) {
      const Cell next = maze.cell_at(index) + move;
      if (!maze.is_open(next) || labels[maze.index(next)] < labels[index]) continue;
      if (entered[maze.index(next)]++ > 0) return true;
    }
  }
  return false;
}

int longest_distance(const Rules& rules, const Maze& maze) {
  const std::vector<int> labels = distance_labels(rules.search, maze);
  return rules.search.seeks_target() ? labels[maze.index(maze.target)] : std::ranges::max(labels);
}

bool is_walled_in(const Maze& maze) {
  return std::min(maze.rows, maze.columns) > 2 &&
         walled_in(set_in_walls(maze, -1, maze.rows - 2, maze.columns - 2)).walls == maze.walls;
}

}  // namespace mazejudge
