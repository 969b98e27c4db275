// A shortest path itself: breadth-first search that remembers how it came to each cell.
//
// Input:  the height and width; the cells, 0 open and 1 a wall; then the start's row and column
//         and the target's, from 1. Without that last line: top left to bottom right.
// Output: the least number of steps, then the row and column of each cell of the path, start
//         and target included. Only -1 when there is no path.
// Cost:   O(height * width) time and memory.

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <vector>

const int kMaxCells = 25000000;
const int kNowhere = -1;

// A cell is one number: row * width + column, both from 0.
struct Board {
  int height, width;
  std::vector<bool> wall;
};

// The cell one step away, or kNowhere beyond the border.
int neighbour(const Board& board, int cell, int direction) {
  static const int kRowStep[] = {-1, 1, 0, 0};
  static const int kColumnStep[] = {0, 0, -1, 1};
  const int row = cell / board.width + kRowStep[direction];
  const int column = cell % board.width + kColumnStep[direction];
  const bool inside = row >= 0 && row < board.height && column >= 0 && column < board.width;
  return inside ? row * board.width + column : kNowhere;
}

// The cells from start to target, or none when there is no path.
std::vector<int> find_path(const Board& board, int start, int target) {
  std::vector<int> parent(board.wall.size(), kNowhere);
  parent[start] = start;
  std::queue<int> frontier;
  for (frontier.push(start); !frontier.empty(); frontier.pop()) {
    for (int direction = 0; direction < 4; ++direction) {
      const int next = neighbour(board, frontier.front(), direction);
      if (next == kNowhere || board.wall[next] || parent[next] != kNowhere) continue;
      parent[next] = frontier.front();
      frontier.push(next);
    }
  }
  if (parent[target] == kNowhere) return {};

  // Parents lead from the target back to the start, so the path comes out backwards.
  std::vector<int> path = {target};
  while (path.back() != start) path.push_back(parent[path.back()]);
  std::reverse(path.begin(), path.end());
  return path;
}

void reject(const char* expected) {
  std::fprintf(stderr, "bad input: expected %s\n", expected);
  std::exit(1);
}

// Skips blank space, and tells whether anything follows it.
bool more_input() {
  int c = std::getchar();
  while (std::isspace(c)) c = std::getchar();
  return std::ungetc(c, stdin) != EOF;
}

// A whole number from `least` to `most`.
int scan(int least, int most, const char* expected) {
  int c = more_input() ? std::getchar() : EOF;
  if (!std::isdigit(c)) reject(expected);
  int value = 0;
  for (; std::isdigit(c) && value <= most; c = std::getchar()) value = value * 10 + (c - '0');
  if (value < least || value > most || (c != EOF && !std::isspace(c))) reject(expected);
  return value;
}

Board scan_board() {
  if (std::scanf("\xEF\xBB\xBF") == EOF) reject("a maze");  // Skips a byte order mark, if any.
  Board board;
  board.height = scan(1, kMaxCells, "a height from 1 to 25000000");
  board.width = scan(1, kMaxCells / board.height, "a width from 1, and at most 25000000 cells");
  for (int left = board.height * board.width; left > 0; --left) {
    board.wall.push_back(scan(0, 1, "0 or 1 for each cell") == 1);
  }
  return board;
}

int scan_cell(const Board& board) {
  const int row = scan(1, board.height, "a row inside the maze") - 1;
  const int column = scan(1, board.width, "a column inside the maze") - 1;
  return row * board.width + column;
}

int main() {
  const Board board = scan_board();
  const bool has_query = more_input();
  const int start = has_query ? scan_cell(board) : 0;
  const int target = has_query ? scan_cell(board) : board.height * board.width - 1;
  if (more_input()) reject("nothing after the target");
  if (board.wall[start]) reject("the start to be open");

  const std::vector<int> path = find_path(board, start, target);
  std::printf("%d\n", static_cast<int>(path.size()) - 1);
  for (const int cell : path) {
    std::printf("%d %d\n", cell / board.width + 1, cell % board.width + 1);
  }
  return 0;
}
