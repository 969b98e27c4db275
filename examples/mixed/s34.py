from collections import deque
N, M = map(int, input().split())
rows = []
for _ in range(N):
    rows.append(input().split())
sr, sc, er, ec = map(int, input().split())
steps = [[-1] * M] * N
steps[sr-1][sc-1] = 0
queue = deque()
queue.append((sr-1, sc-1))
while len(queue) > 0:
    r, c = queue.popleft()
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        nr = r + dr
        nc = c + dc
        if nr < 0 or nr >= N or nc < 0 or nc >= M:
            continue
        if rows[nr][nc] == "0" and steps[nr][nc] == -1:
            steps[nr][nc] = steps[r][c] + 1
            queue.append((nr, nc))
print(steps[er-1][ec-1])
