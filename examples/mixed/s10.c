#include <stdio.h>
char cell[1002][1002];
int dist[1002][1002], R[1000002], C[1000002], cnt;
void visit(int r, int c, int d)
{
    if (cell[r][c] == '0' && dist[r][c] == 0)
    {
        dist[r][c] = d;
        R[cnt] = r;
        C[cnt++] = c;
    }
}
int main()
{
    int n, m, i, j, sr = 1, sc = 1, tr = 1, tc = 1;
    scanf("%d %d", &n, &m);
    for (i = 1; i <= n; i++)
        for (j = 1; j <= m; j++)
            scanf("%c", &cell[i][j]);
    scanf("%d %d %d %d", &sr, &sc, &tr, &tc);
    visit(sr, sc, 1);
    for (i = 0; i < cnt; i++)
    {
        j = dist[R[i]][C[i]] + 1;
        visit(R[i] - 1, C[i], j);
        visit(R[i] + 1, C[i], j);
        visit(R[i], C[i] - 1, j);
        visit(R[i], C[i] + 1, j);
    }
    printf("%d\n", dist[tr][tc] - 1);
    return 0;
}
