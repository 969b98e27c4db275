// A tuned scalar BFS, which solutions/fast.cpp is measured against: block reads, a flat grid of
// bytes inside a ring of walls, two frontiers and an early exit. It works on one cell at a time.
//
// Input and output are those of solutions/std_queue.cpp, but the input must be legal, and must
// have its last line.

#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

class Input {
 public:
  int number() {
    while (has_more() && *next_ < '0') ++next_;
    int value = 0;
    while (has_more() && *next_ >= '0') value = value * 10 + (*next_++ - '0');
    return value;
  }

  // Stores 1 for each open cell and 0 for each wall.
  void cells(char* is_open, int count) {
    const char* const last = is_open + count;
    while (is_open < last && has_more()) {
      // A byte is at most one cell, so this many need no other check of either end.
      const char* const stop = next_ + std::min(end_ - next_, last - is_open);
#pragma GCC unroll 4
      for (const char* byte = next_; byte < stop; ++byte) {
        const char symbol = *byte;
        *is_open = symbol == '0';
        is_open += symbol >= '0';  // Blank space is overwritten, which saves a branch.
      }
      next_ = stop;
    }
  }

 private:
  bool has_more() {
    if (next_ == end_) {
      next_ = block_;
      end_ = block_ + std::fread(block_, 1, sizeof block_, stdin);
    }
    return next_ < end_;
  }

  char block_[1 << 16];
  const char* next_ = block_;
  const char* end_ = block_;
};

// A cell is closed as it is found, so the grid is also the record of visits.
int shortest_distance(char* is_open, int width, int start, int target) {
  if (!is_open[target]) return -1;
  std::vector<int> frontier = {start}, found;
  is_open[start] = 0;
  for (std::size_t size = 1, steps = 0; size > 0; ++steps) {
    if (!is_open[target]) return static_cast<int>(steps);
    if (found.size() < 4 * size) found.resize(8 * size);
    int* tail = found.data();
    // A closed cell is overwritten by the next, since a branch here would often be mispredicted.
    const auto visit = [&](int cell) {
      *tail = cell;
      tail += is_open[cell];
      is_open[cell] = 0;
    };
    for (const int *head = frontier.data(), *end = head + size; head < end; ++head) {
      const int cell = *head;
      visit(cell - width);
      visit(cell - 1);
      visit(cell + 1);
      visit(cell + width);
    }
    size = tail - found.data();
    frontier.swap(found);
  }
  return -1;
}

}  // namespace

int main() {
  Input input;
  const int rows = input.number();
  const int cols = input.number();
  const int width = cols + 1;  // One column of walls is both the left side and the right.
  std::vector<char> is_open((rows + 2) * width);
  for (int row = 1; row <= rows; ++row) input.cells(&is_open[row * width + 1], cols);
  const auto read_cell = [&] {
    const int row = input.number();
    return row * width + input.number();
  };
  const int start = read_cell();
  const int target = read_cell();
  std::printf("%d\n", shortest_distance(is_open.data(), width, start, target));
  return 0;
}
