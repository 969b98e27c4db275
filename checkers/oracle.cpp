#include "checkers/oracle.hpp"

#include <algorithm>
#include <stdexcept>

namespace mazejudge {
namespace {

using Cells = std::vector<Cell>;

std::vector<int> flood(const Cells& moves, const Maze& maze, Cells ring) {
  std::vector<int> labels(maze.walls.size(), kNoPath);
  for (const Cell source : ring) labels[maze.index(source)] = 0;
  Cells next_ring;
  for (int distance = 1; !ring.empty(); ++distance) {
    for (const Cell cell : ring) {
      for (const Cell move : moves) {
        const Cell neighbour = cell + move;
        if (!maze.is_open(neighbour) || labels[maze.index(neighbour)] != kNoPath) continue;
        labels[maze.index(neighbour)] = distance;
        next_ring.push_back(neighbour);
      }
    }
    ring.swap(next_ring);
    next_ring.clear();
  }
  return labels;
}

/// No move may gain more than 1, and each label but a source's 0 must come from a move that does.
bool proves(const Cells& moves, const Maze& maze, const Cells& sources,
            const std::vector<int>& labels) {
  if (labels.size() != maze.walls.size()) return false;
  std::vector<std::uint8_t> earned(labels.size());
  for (const Cell source : sources) earned[maze.index(source)] = labels[maze.index(source)] == 0;
  for (const Cell source : sources) {
    if (earned[maze.index(source)] == 0) return false;
  }
  for (int row = 0; row < maze.rows; ++row) {
    for (int column = 0; column < maze.columns; ++column) {
      const Cell cell{row, column};
      const int label = labels[maze.index(cell)];
      if (label < 0) continue;
      for (const Cell move : moves) {
        if (!maze.is_open(cell + move)) continue;
        const std::size_t next = maze.index(cell + move);
        if (labels[next] < 0 || labels[next] - label > 1) return false;
        earned[next] |= labels[next] - label == 1;
      }
    }
  }
  return std::equal(labels.begin(), labels.end(), earned.begin(),
                    [](int label, bool is_earned) { return is_earned || label == kNoPath; });
}

std::vector<int> certified_flood(const Cells& moves, const Maze& maze, const Cells& sources) {
  std::vector<int> labels = flood(moves, maze, sources);
  if (!proves(moves, maze, sources, labels)) {
    throw std::logic_error("the oracle failed its certificate");
  }
  return labels;
}

}  // namespace

Answer solve(const Search& search, const Maze& maze) {
  Answer answer;
  if (search.task == Task::kSteps) {
    answer.labels = distance_labels(search, maze);
  } else if (search.task == Task::kPath) {
    answer.path = shortest_path(search, maze);
    answer.distance = static_cast<int>(answer.path.size()) - 1;
  } else {
    answer.distance = shortest_distance(search, maze);
  }
  return answer;
}

std::vector<int> distance_labels(const Search& search, const Maze& maze) {
  return certified_flood(search.moves, maze, maze.starts());
}

bool is_certificate(const Search& search, const Maze& maze, const std::vector<int>& labels) {
  return proves(search.moves, maze, maze.starts(), labels);
}

int distance_in(const Maze& maze, const std::vector<int>& labels) {
  if (maze.target != kNowhere) return labels[maze.index(maze.target)];
  for (std::size_t cell = 0; cell < labels.size(); ++cell) {
    if (labels[cell] == kNoPath && maze.walls[cell] == 0) return kNoPath;
  }
  return *std::max_element(labels.begin(), labels.end());
}

int shortest_distance(const Search& search, const Maze& maze) {
  return distance_in(maze, distance_labels(search, maze));
}

std::vector<Cell> shortest_path(const Search& search, const Maze& maze) {
  if (!maze.is_open(maze.target)) return {};
  // With the distances to the target known, each step can take the first move that serves.
  const Cells& moves = search.preferred_moves.empty() ? search.moves : search.preferred_moves;
  Cells backwards;
  for (const Cell move : moves) backwards.push_back(Cell{} - move);
  const std::vector<int> labels = certified_flood(backwards, maze, {maze.target});
  const auto left = [&](Cell cell) {
    return maze.contains(cell) ? labels[maze.index(cell)] : kNoPath;
  };
  Cell cell = kNowhere;
  for (const Cell start : maze.starts()) {
    if (left(start) != kNoPath && (cell == kNowhere || left(start) < left(cell))) cell = start;
  }
  if (cell == kNowhere) return {};
  Cells path{cell};
  while (cell != maze.target) {
    cell = cell + *std::find_if(moves.begin(), moves.end(),
                                [&](Cell move) { return left(cell + move) == left(cell) - 1; });
    path.push_back(cell);
  }
  return path;
}

}  // namespace mazejudge
