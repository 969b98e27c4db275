// The shortest way through a maze: breadth-first search with std::queue.
//
// Input:  the rows and columns; the cells, 0 open and 1 a wall; then the start's row and column
//         and the target's, from 1. Without that last line: top left to bottom right.
// Output: the least number of steps, or -1.
// Cost:   O(rows * cols) time and memory, since each cell joins the queue at most once.

#include <cstdlib>
#include <iostream>
#include <queue>
#include <vector>

const int kMaxCells = 25000000;
const int kUnseen = -1;

struct Cell {
  int row, col;  // From 0.
};

const Cell kSteps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct Maze {
  int rows, cols;
  std::vector<char> cells;  // '0' or '1', row by row.
  Cell start, target;

  int index(Cell cell) const { return cell.row * cols + cell.col; }

  bool is_open(Cell cell) const {
    if (cell.row < 0 || cell.row >= rows) return false;
    if (cell.col < 0 || cell.col >= cols) return false;
    return cells[index(cell)] == '0';
  }
};

// Cells leave the queue in order of distance, so the first way found to a cell is a shortest one.
int shortest_distance(const Maze& maze) {
  std::vector<int> distance(maze.cells.size(), kUnseen);
  std::queue<Cell> queue;
  distance[maze.index(maze.start)] = 0;
  queue.push(maze.start);
  while (!queue.empty()) {
    const Cell here = queue.front();
    queue.pop();
    const int so_far = distance[maze.index(here)];
    if (here.row == maze.target.row && here.col == maze.target.col) return so_far;
    for (const Cell step : kSteps) {
      const Cell next = {here.row + step.row, here.col + step.col};
      if (!maze.is_open(next) || distance[maze.index(next)] != kUnseen) continue;
      distance[maze.index(next)] = so_far + 1;  // Marked now, so that it is queued only once.
      queue.push(next);
    }
  }
  return -1;
}

void fail(const char* complaint) {
  std::cerr << "bad input: " << complaint << '\n';
  std::exit(1);
}

Cell read_cell(const Maze& maze) {
  int row = 0, col = 0;
  if (!(std::cin >> row >> col)) fail("the last line must be four numbers");
  if (row < 1 || row > maze.rows || col < 1 || col > maze.cols) fail("a point is off the maze");
  return {row - 1, col - 1};
}

bool at_end() { return (std::cin >> std::ws).eof(); }

Maze read_maze() {
  if (std::cin.peek() == 0xEF) std::cin.ignore(3);  // Some editors begin with a byte order mark.
  int rows = 0, cols = 0;
  if (!(std::cin >> rows >> cols) || rows < 1 || cols < 1) fail("expected two positive sizes");
  if (rows > kMaxCells / cols) fail("the maze has more than 25000000 cells");
  Maze maze = {rows, cols, std::vector<char>(rows * cols), {0, 0}, {rows - 1, cols - 1}};
  for (char& cell : maze.cells) {
    if (!(std::cin >> cell) || (cell != '0' && cell != '1')) fail("each cell needs a 0 or a 1");
  }
  if (!at_end()) {
    maze.start = read_cell(maze);
    maze.target = read_cell(maze);
  }
  if (!at_end()) fail("there is more after the target");
  if (!maze.is_open(maze.start)) fail("the start is a wall");
  return maze;
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cout << shortest_distance(read_maze()) << '\n';
  return 0;
}
