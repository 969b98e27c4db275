// Breadth-first search in the Go style: a Point with add and at, and a walk that returns the
// number of steps to every cell.
//
// Input:  the rows and columns; the cells, 0 open and 1 a wall; then, optionally, the start's row
//         and column and the target's, from 1.
// Output: with that last line, the least number of steps, or -1. Without it, the steps from the
//         top left to each cell, with 0 for walls and for cells that cannot be reached.
// Cost:   O(rows * cols) time and memory.

#include <cstdlib>
#include <deque>
#include <iomanip>
#include <iostream>
#include <vector>

const int kMaxCells = 25000000;

struct Grid {
  int rows, cols;
  std::vector<int> values;  // Row by row.

  Grid(int rows, int cols) : rows(rows), cols(cols), values(rows * cols, 0) {}
};

struct Point {
  int i, j;  // Row and column, from 0.

  bool operator==(Point other) const { return i == other.i && j == other.j; }
  Point add(Point other) const { return {i + other.i, j + other.j}; }
  bool inside(const Grid& grid) const { return i >= 0 && i < grid.rows && j >= 0 && j < grid.cols; }
  int at(const Grid& grid) const { return grid.values[i * grid.cols + j]; }
};

const Point kDirs[] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};

// A 0 in the result means "not reached", except at the start, which is 0 steps from itself.
Grid walk(const Grid& maze, Point start) {
  Grid steps(maze.rows, maze.cols);
  std::deque<Point> queue = {start};
  while (!queue.empty()) {
    const Point current = queue.front();
    queue.pop_front();
    for (const Point dir : kDirs) {
      const Point next = current.add(dir);
      if (!next.inside(maze) || next.at(maze) == 1) continue;
      if (next.at(steps) != 0 || next == start) continue;
      steps.values[next.i * steps.cols + next.j] = current.at(steps) + 1;
      queue.push_back(next);
    }
  }
  return steps;
}

int steps_between(const Grid& maze, Point start, Point end) {
  if (start == end) return 0;
  const int steps = end.at(walk(maze, start));
  return steps == 0 ? -1 : steps;
}

// Columns are three wide. One of the three is always a space, so 99 and 100 stay apart.
void print(const Grid& steps) {
  for (int i = 0; i < steps.rows; ++i) {
    for (int j = 0; j < steps.cols; ++j) std::cout << ' ' << std::setw(2) << Point{i, j}.at(steps);
    std::cout << '\n';
  }
}

void panic(const char* message) {
  std::cerr << "bad input: " << message << '\n';
  std::exit(1);
}

Grid read_grid() {
  if (std::cin.peek() == 0xEF) std::cin.ignore(3);  // Some editors begin with a byte order mark.
  int rows = 0, cols = 0;
  if (!(std::cin >> rows >> cols) || rows < 1 || cols < 1) panic("expected two positive sizes");
  if (rows > kMaxCells / cols) panic("the maze has more than 25000000 cells");
  Grid maze(rows, cols);
  for (int& value : maze.values) {
    char digit = 0;
    if (!(std::cin >> digit) || (digit != '0' && digit != '1')) panic("each cell needs a 0 or a 1");
    value = digit - '0';
  }
  return maze;
}

Point read_point(const Grid& maze) {
  int row = 0, col = 0;
  if (!(std::cin >> row >> col)) panic("the last line must be four numbers");
  if (row < 1 || row > maze.rows || col < 1 || col > maze.cols) panic("a point is off the maze");
  return {row - 1, col - 1};
}

bool at_end() { return (std::cin >> std::ws).eof(); }

int main() {
  std::ios::sync_with_stdio(false);
  const Grid maze = read_grid();
  const bool has_query = !at_end();
  const Point start = has_query ? read_point(maze) : Point{0, 0};
  if (start.at(maze) == 1) panic("the start is a wall");
  if (has_query) {
    const Point end = read_point(maze);
    if (!at_end()) panic("there is more after the target");
    std::cout << steps_between(maze, start, end) << '\n';
  } else {
    print(walk(maze, start));
  }
  return 0;
}
