// The shortest way through a maze: breadth-first search with an array as the queue.
//
// Input:  n and m; n rows of m cells, 0 open and 1 a wall; then the start's row and column and
//         the target's, from 1. Without that last line: top left to bottom right.
// Output: the least number of steps, or -1.
// Cost:   O(n * m) time and memory. No cell is queued twice, so n * m entries are enough.

#include <cstdio>
#include <cstdlib>
#include <vector>

const int kMaxCells = 25000000;
const int kNext[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};  // Right, down, left, up.

struct Note {
  int x, y;  // Row and column, from 1.
  int step;  // Steps from the start.
};

int n, m;
std::vector<char> maze;  // '0' or '1', at cell(x, y). Row 0 and column 0 are not used.

int cell(int x, int y) { return x * (m + 1) + y; }

// que[head..tail) holds the cells that are found but not yet explored, nearest first.
int shortest_distance(int start_x, int start_y, int target_x, int target_y) {
  std::vector<Note> que(n * m);
  std::vector<bool> marked(maze.size());
  int head = 0;
  int tail = 0;
  que[tail++] = {start_x, start_y, 0};
  marked[cell(start_x, start_y)] = true;
  while (head < tail) {
    const Note now = que[head++];
    if (now.x == target_x && now.y == target_y) return now.step;
    for (int k = 0; k < 4; ++k) {
      const int x = now.x + kNext[k][0];
      const int y = now.y + kNext[k][1];
      if (x < 1 || x > n || y < 1 || y > m) continue;
      if (maze[cell(x, y)] == '1' || marked[cell(x, y)]) continue;
      marked[cell(x, y)] = true;
      que[tail++] = {x, y, now.step + 1};
    }
  }
  return -1;
}

void fail(const char* complaint) {
  std::fprintf(stderr, "bad input: %s\n", complaint);
  std::exit(1);
}

bool inside(int x, int y) { return x >= 1 && x <= n && y >= 1 && y <= m; }

// %9d reads at most nine digits, so that a number always fits in an int.
void read_maze() {
  if (std::scanf("\xEF\xBB\xBF") == EOF) fail("it is empty");  // Skips a byte order mark, if any.
  if (std::scanf("%9d%9d", &n, &m) != 2 || n < 1 || m < 1) fail("n and m must be numbers from 1");
  if (n > kMaxCells / m) fail("the maze has more than 25000000 cells");
  maze.assign(cell(n, m) + 1, '0');
  for (int x = 1; x <= n; ++x) {
    for (int y = 1; y <= m; ++y) {
      char& c = maze[cell(x, y)];
      if (std::scanf(" %c", &c) != 1 || (c != '0' && c != '1')) fail("each cell needs a 0 or a 1");
    }
  }
}

int main() {
  read_maze();
  int start_x = 1, start_y = 1, target_x = n, target_y = m;
  char extra;
  const int got = std::scanf("%9d%9d%9d%9d %c", &start_x, &start_y, &target_x, &target_y, &extra);
  if (got != 4 && got != EOF) fail("the last line must be four numbers");
  if (!inside(start_x, start_y) || !inside(target_x, target_y)) fail("a point is off the maze");
  if (maze[cell(start_x, start_y)] == '1') fail("the start is a wall");
  std::printf("%d\n", shortest_distance(start_x, start_y, target_x, target_y));
  return 0;
}
