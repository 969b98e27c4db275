n, m = map(int, input().split())
maze = [input().split() for i in range(n)]
x1, y1, x2, y2 = map(int, input().split())
visited = [(x1, y1)]
queue = [(x1, y1, 0)]
answer = -1
while queue:
    x, y, count = queue.pop(0)
    if x == x2 and y == y2:
        answer = count
        break
    for a, b in [(x+1, y), (x-1, y), (x, y+1), (x, y-1)]:
        if 1 <= a <= n and 1 <= b <= m and maze[a-1][b-1] == '0':
            if (a, b) not in visited:
                visited.append((a, b))
                queue.append((a, b, count + 1))
print(answer)
