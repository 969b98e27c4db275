import collections

def bfs(g, start, goal):
    todo = collections.deque([start + (0,)])
    g[start[0]][start[1]] = "1"
    while todo:
        x, y, k = todo.popleft()
        if (x, y) == goal:
            return k
        for i, j in ((x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)):
            if i < n and j < m and g[i][j] == "0":
                g[i][j] = "1"
                todo.append((i, j, k + 1))
    return -1

n, m = map(int, input().split())
g = [input().split() for i in range(n)]
a, b, c, d = map(int, input().split())
print(bfs(g, (a - 1, b - 1), (c - 1, d - 1)))
