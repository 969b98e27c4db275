// The source of every expected answer. It shares no code with solutions/. C++14.
#pragma once

#include <vector>

#include "checkers/maze.hpp"
#include "checkers/rules.hpp"

namespace mazejudge {

constexpr int kNoPath = -1;

/// The answer for one maze, free of any format.
struct Answer {
  int distance = kNoPath;     ///< In moves. Not used by Task::kSteps.
  std::vector<int> labels{};  ///< For Task::kSteps: as from `distance_labels`.
  std::vector<Cell> path{};   ///< For Task::kPath: as from `shortest_path`.
};

Answer solve(const Search& search, const Maze& maze);

/// Moves from the nearest start to each cell, by `Maze::index`; kNoPath for walls and cells not
/// reached. Starts must be open. The labels are certified: a fault throws std::logic_error.
std::vector<int> distance_labels(const Search& search, const Maze& maze);

/// Whether `labels` are the true distances, judged by local rules alone.
bool is_certificate(const Search& search, const Maze& maze, const std::vector<int>& labels);

/// What `labels` say of the target or, in a maze that has none, of its farthest open cell.
int distance_in(const Maze& maze, const std::vector<int>& labels);

/// `distance_in` the true labels.
int shortest_distance(const Search& search, const Maze& maze);

/// One shortest path, start and target included; empty when there is none.
std::vector<Cell> shortest_path(const Search& search, const Maze& maze);

}  // namespace mazejudge
