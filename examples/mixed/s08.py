from collections import deque

def main():
    n, m = map(int, input().split())
    maze = [list(map(int, input().split())) for _ in range(n)]
    sx, sy, tx, ty = [int(v) - 1 for v in input().split()]
    dist = [[-1] * m for _ in range(n)]
    dist[sx][sy] = 0
    q = deque([(sx, sy)])
    while q:
        x, y = q.popleft()
        for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= a < n and 0 <= b < m and dist[a][b] < 0 and maze[a][b] == 0:
                dist[a][b] = dist[x][y] + 1
                q.append((a, b))
    print(dist[tx][ty])

main()
