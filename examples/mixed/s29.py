h, w = map(int, input().split())
grid = [['1'] * (w + 2)]
for i in range(h):
    grid.append(['1'] + input().split() + ['1'])
grid.append(['1'] * (w + 2))
r0, c0, r1, c1 = map(int, input().split())
grid[r0][c0] = '*'
wave = [(r0, c0)]
moves = 0
while wave and grid[r1][c1] != '*':
    new = []
    for r, c in wave:
        for i, j in [(r-1, c), (r+1, c), (r, c-1), (r, c+1)]:
            if grid[i][j] == '0':
                grid[i][j] = '*'
                new.append((i, j))
    wave = new
    moves += 1
print(moves if grid[r1][c1] == '*' else -1)
