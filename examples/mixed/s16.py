import sys
from collections import deque

def solve():
    data = sys.stdin.read().split()
    n, m = int(data[0]), int(data[1])
    lab = [data[2 + i * m:2 + (i + 1) * m] for i in range(n)]
    x, y, gx, gy = (int(t) - 1 for t in data[2 + n * m:])
    seen = [[False] * m for _ in lab]
    seen[x][y] = True
    d = deque([(x, y, 0)])
    while d:
        x, y, t = d.popleft()
        if x == gx and y == gy:
            return t
        for p, q in (x-1, y), (x, y-1), (x+1, y), (x, y+1):
            if 0 <= p < n and 0 <= q < m and not seen[p][q]:
                if lab[p][q] != 1:
                    seen[p][q] = True
                    d.append((p, q, t + 1))
    return -1

print(solve())
