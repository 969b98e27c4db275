#include <cstdio>
char maze[1003][1003];
short dis[1003][1003];
int qx[1000005], qy[1000005];
const int ox[] = {1, -1, 0, 0}, oy[] = {0, 0, 1, -1};
int main()
{
    int n, m, tx, ty, l = 0, r = 1;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; ++i)
        for (int j = 1; j <= m; ++j) scanf(" %c", &maze[i][j]);
    scanf("%d %d %d %d", &qx[0], &qy[0], &tx, &ty);
    maze[qx[0]][qy[0]] = '*';
    for (; l < r; ++l)
        for (int k = 0; k < 4; ++k)
        {
            int x = qx[l] + ox[k], y = qy[l] + oy[k];
            if (maze[x][y] != '0') continue;
            maze[x][y] = '*';
            dis[x][y] = dis[qx[l]][qy[l]] + 1;
            qx[r] = x;
            qy[r++] = y;
        }
    if (maze[tx][ty] == '*') printf("%d\n", dis[tx][ty]);
    else puts("-1");
}
