#include <stdio.h>
char map[1002][1003];
struct pos { int x, y, d; } que[1000001];
int main(void)
{
    int n, m, i, j, ex, ey, head = 0, tail = 1;
    int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
    scanf("%d %d", &n, &m);
    for (i = 1; i <= n; i++)
        for (j = 1; j <= m; j++) scanf(" %c", &map[i][j]);
    scanf("%d %d %d %d", &que[0].x, &que[0].y, &ex, &ey);
    map[que[0].x][que[0].y] = '1';
    while (head < tail) {
        struct pos p = que[head++];
        if (p.x == ex && p.y == ey) {
            printf("%d\n", p.d);
            return 0;
        }
        for (i = 0; i < 4; i++) {
            struct pos t = {p.x + dx[i], p.y + dy[i], p.d + 1};
            if (map[t.x][t.y] == '0') {
                map[t.x][t.y] = '1';
                que[tail++] = t;
            }
        }
    }
    printf("-1\n");
    return 0;
}
