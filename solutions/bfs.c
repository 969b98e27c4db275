/* The shortest way through a maze, in C. Input and output are those of std_queue.cpp.
 *
 * The maze lies inside a ring of walls, so no step needs a bounds check, and a cell that is
 * queued becomes a wall, so there is no array of marks. O(rows * cols) time and memory. */

#include <stdio.h>
#include <stdlib.h>

#define MAX_CELLS 25000000

static void check(int condition, const char* complaint) {
  if (condition) return;
  fprintf(stderr, "%s\n", complaint);
  exit(1);
}

/* The queue holds whole layers: all the cells that are `steps` from the start, then the next. */
static int search(char* is_open, int* queue, int width, int start, int target) {
  const int offsets[4] = {-width, width, -1, 1};
  int head = 0, tail = 0;
  queue[tail++] = start;
  is_open[start] = 0;
  for (int steps = 0; head < tail; ++steps) {
    for (const int layer_end = tail; head < layer_end; ++head) {
      if (queue[head] == target) return steps;
      for (int k = 0; k < 4; ++k) {
        const int next = queue[head] + offsets[k];
        if (is_open[next]) {
          is_open[next] = 0;
          queue[tail++] = next;
        }
      }
    }
  }
  return -1;
}

int main(void) {
  long long rows = 0, cols = 0;
  check(scanf("\xEF\xBB\xBF") != EOF, "the input is empty"); /* Skips a byte order mark. */
  check(scanf("%lld %lld", &rows, &cols) == 2 && rows > 0 && cols > 0 && rows <= MAX_CELLS / cols,
        "the size must be two positive numbers, for at most 25000000 cells");
  const int width = (int)cols + 2;
  char* is_open = calloc(rows + 2, width);
  int* queue = malloc(rows * cols * sizeof *queue);
  check(is_open && queue, "out of memory");
  for (int row = 1; row <= rows; ++row) {
    for (int col = 1; col <= cols; ++col) {
      char digit = 0;
      check(scanf(" %c", &digit) == 1 && (digit == '0' || digit == '1'), "a cell must be 0 or 1");
      is_open[row * width + col] = digit == '0';
    }
  }

  long long ends[4] = {1, 1, rows, cols};
  char extra = 0;
  const int given = scanf("%lld %lld %lld %lld %c", ends, ends + 1, ends + 2, ends + 3, &extra);
  check(given == 4 || given == EOF, "the last line must be four numbers");
  for (int k = 0; k < 4; ++k) {
    check(ends[k] >= 1 && ends[k] <= (k % 2 ? cols : rows), "the start or target is outside");
  }
  const int start = (int)(ends[0] * width + ends[1]);
  check(is_open[start], "the start is a wall");
  printf("%d\n", search(is_open, queue, width, start, (int)(ends[2] * width + ends[3])));
  free(queue);
  free(is_open);
  return 0;
}
