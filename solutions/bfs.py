"""The shortest way through a maze, in Python. Input and output are those of std_queue.cpp.

The maze is one flat array with walls around it, so no step needs a bounds check, and a cell
that is found becomes a wall. O(rows * cols) time and memory.
"""

import sys
from codecs import BOM_UTF8

OPEN, WALL = b"01"


def search(grid: bytearray, width: int, start: int, target: int) -> int:
    grid[start] = WALL
    layer = [start]  # Every cell that is `steps` from the start.
    steps = 0
    while layer:
        if target in layer:
            return steps
        found = []
        for cell in layer:
            for neighbour in (cell - width, cell + width, cell - 1, cell + 1):
                if grid[neighbour] == OPEN:
                    grid[neighbour] = WALL
                    found.append(neighbour)
        layer = found
        steps += 1
    return -1


def solve(words: "list[bytes]") -> int:
    rows, cols = map(int, words[:2])
    cells = bytes(word[0] if len(word) == 1 else 0 for word in words[2:2 + rows * cols])
    if min(rows, cols) < 1 or len(cells) != rows * cols or cells.strip(b"01"):
        raise ValueError("expected the size, then a 0 or a 1 for every cell")
    query = [int(word) for word in words[2 + rows * cols:]] or [1, 1, rows, cols]
    if len(query) != 4 or not all(1 <= n <= most for n, most in zip(query, (rows, cols) * 2)):
        raise ValueError("expected a start and a target inside the maze")

    width = cols + 1  # One column of walls serves as both the left and the right side.
    grid = bytearray([WALL]) * (width * (rows + 2))
    for row in range(rows):
        grid[(row + 1) * width + 1:(row + 2) * width] = cells[row * cols:(row + 1) * cols]
    start, target = query[0] * width + query[1], query[2] * width + query[3]
    if grid[start] == WALL:
        raise ValueError("the start is a wall")
    return search(grid, width, start, target)


if __name__ == "__main__":
    text = sys.stdin.buffer.read()
    if text.startswith(BOM_UTF8):  # Some editors begin with a byte order mark.
        text = text[len(BOM_UTF8):]
    try:
        print(solve(text.split()))
    except ValueError as error:
        sys.exit(f"bad input: {error}")
