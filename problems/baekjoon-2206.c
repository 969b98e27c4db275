// Breadth-first search over states: a cell, and whether a wall has been broken on the way to it.
// Each cell is queued at most twice, so the time is linear in the size of the maze.
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  int row, column, broken;
} State;

int main(void) {
  static const int kMoves[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  int rows, columns;
  if (scanf("%d %d", &rows, &columns) != 2) return 1;
  const size_t cells = (size_t)rows * columns;
  char* grid = malloc(cells + 1);
  int(*length)[2] = calloc(cells, sizeof *length);  // In cells; 0 until the state is reached.
  State* queue = malloc(2 * cells * sizeof *queue);
  for (int row = 0; row < rows; ++row) {
    if (scanf("%s", grid + (size_t)row * columns) != 1) return 1;
  }

  int answer = -1;
  size_t head = 0, tail = 0;
  queue[tail++] = (State){0, 0, 0};
  length[0][0] = 1;
  while (head < tail) {
    const State from = queue[head++];
    const int so_far = length[from.row * columns + from.column][from.broken];
    if (from.row == rows - 1 && from.column == columns - 1) {
      answer = so_far;
      break;
    }
    for (int move = 0; move < 4; ++move) {
      State to = {from.row + kMoves[move][0], from.column + kMoves[move][1], from.broken};
      if (to.row < 0 || to.row >= rows || to.column < 0 || to.column >= columns) continue;
      const int cell = to.row * columns + to.column;
      to.broken += grid[cell] == '1';
      if (to.broken > 1 || length[cell][to.broken] != 0) continue;
      length[cell][to.broken] = so_far + 1;
      queue[tail++] = to;
    }
  }
  printf("%d\n", answer);
  return 0;
}
