// The reference solutions, in process, against the oracle on every tiny maze.
#include <gtest/gtest.h>

// Their headers come first, so that the includes inside the namespaces below add nothing.
#include <algorithm>
#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <queue>
#include <vector>

#include "checkers/oracle.hpp"

// NOLINTBEGIN(bugprone-suspicious-include)
namespace array_queue {
#include "solutions/array_queue.cpp"
}
namespace go_walk {
#include "solutions/go_walk.cpp"
}
namespace path_solution {
#include "solutions/shortest_path.cpp"
}
namespace std_queue {
#include "solutions/std_queue.cpp"
}
// NOLINTEND(bugprone-suspicious-include)

namespace mazejudge {
namespace {

using Check = std::function<bool(const Maze&)>;

// Over every maze up to 3x4 and 4x3, with every open start and every target.
constexpr int kQueries = 629'721;

Cell cell_at(const Maze& maze, int index) { return {index / maze.columns, index % maze.columns}; }

/// Returns how many queries passed, and reports each maze's first failure.
int check_every_query(Maze& maze, const Check& check) {
  const int size = maze.rows * maze.columns;
  int passed = 0;
  for (int query = 0; query < size * size; ++query) {
    maze.start = cell_at(maze, query / size);
    maze.target = cell_at(maze, query % size);
    if (!maze.is_open(maze.start)) continue;
    if (!check(maze)) {
      ADD_FAILURE() << maze.rows << 'x' << maze.columns << ' ' << testing::PrintToString(maze.walls)
                    << " from cell " << query / size << " to cell " << query % size;
      break;
    }
    ++passed;
  }
  return passed;
}

void check_every_maze(const Check& check) {
  int passed = 0;
  for (int shape = 0; shape < 15; ++shape) {  // The sixteenth would be 4x4.
    Maze maze;
    maze.rows = shape / 4 + 1;
    maze.columns = shape % 4 + 1;
    const int size = maze.rows * maze.columns;
    for (int walls = 0; walls < 1 << size && !testing::Test::HasFailure(); ++walls) {
      maze.walls.clear();
      for (int cell = 0; cell < size; ++cell) maze.walls.push_back(walls >> cell & 1);
      passed += check_every_query(maze, check);
    }
  }
  EXPECT_EQ(passed, kQueries);
}

go_walk::Grid to_grid(const Maze& maze) {
  go_walk::Grid grid(maze.rows, maze.columns);
  grid.values.assign(maze.walls.begin(), maze.walls.end());
  return grid;
}

TEST(References, StdQueueAgreesWithTheOracle) {
  check_every_maze([](const Maze& maze) {
    std_queue::Maze theirs{maze.rows,
                           maze.columns,
                           {},
                           {maze.start.row, maze.start.column},
                           {maze.target.row, maze.target.column}};
    for (const int wall : maze.walls) theirs.cells.push_back(wall ? '1' : '0');
    return std_queue::shortest_distance(theirs) == shortest_distance({}, maze);
  });
}

TEST(References, ArrayQueueAgreesWithTheOracle) {
  check_every_maze([](const Maze& maze) {
    array_queue::n = maze.rows;
    array_queue::m = maze.columns;
    array_queue::maze.assign(array_queue::cell(maze.rows, maze.columns) + 1, '0');
    for (int index = 0; index < maze.rows * maze.columns; ++index) {
      const Cell cell = cell_at(maze, index);
      array_queue::maze[array_queue::cell(cell.row + 1, cell.column + 1)] += maze.walls[index];
    }
    return array_queue::shortest_distance(maze.start.row + 1, maze.start.column + 1,
                                          maze.target.row + 1,
                                          maze.target.column + 1) == shortest_distance({}, maze);
  });
}

TEST(References, GoWalkAgreesWithTheOracleOnDistancesAndMatrices) {
  check_every_maze([](const Maze& maze) {
    const go_walk::Grid grid = to_grid(maze);
    const go_walk::Point start{maze.start.row, maze.start.column};
    std::vector<int> labels = distance_labels({}, maze);
    const int distance = labels[maze.index(maze.target)];
    std::replace(labels.begin(), labels.end(), kNoPath, 0);
    return go_walk::walk(grid, start).values == labels &&
           go_walk::steps_between(grid, start, {maze.target.row, maze.target.column}) == distance;
  });
}

TEST(References, ShortestPathWalksOpenCellsInTheLeastSteps) {
  check_every_maze([](const Maze& maze) {
    const path_solution::Board board{
        maze.rows, maze.columns, {maze.walls.begin(), maze.walls.end()}};
    const int target = maze.index(maze.target);
    const std::vector<int> path = path_solution::find_path(board, maze.index(maze.start), target);
    const std::vector<int> labels = distance_labels({}, maze);
    if (path.empty()) return labels[target] == kNoPath;
    Cell previous = maze.start;
    for (int step = 0; step < static_cast<int>(path.size()); ++step) {
      const Cell cell = cell_at(maze, path[step]);
      const int moved = std::abs(cell.row - previous.row) + std::abs(cell.column - previous.column);
      if (labels[path[step]] != step || moved > 1) return false;
      previous = cell;
    }
    return path.back() == target;
  });
}

}  // namespace
}  // namespace mazejudge
