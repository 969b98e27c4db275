#include <stdio.h>
#include <stdlib.h>
int g[1000][1000];
int main() {
    int n, m, a, b, c, e, f = 0, r = 0;
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &g[i][j]);
    scanf("%d%d%d%d", &a, &b, &c, &e);
    int *d = malloc(n * m * sizeof(int));
    int *q = malloc(n * m * sizeof(int));
    for (int i = 0; i < n * m; i++) d[i] = -1;
    q[r++] = (a - 1) * m + b - 1;
    d[q[0]] = 0;
    while (f < r) {
        int u = q[f++], x = u / m, y = u % m, nb[4], k = 0;
        if (x > 0 && g[x - 1][y] == 0) nb[k++] = u - m;
        if (x < n - 1 && g[x + 1][y] == 0) nb[k++] = u + m;
        if (y > 0 && g[x][y - 1] == 0) nb[k++] = u - 1;
        if (y < m - 1 && g[x][y + 1] == 0) nb[k++] = u + 1;
        while (k--)
            if (d[nb[k]] < 0) {
                d[nb[k]] = d[u] + 1;
                q[r++] = nb[k];
            }
    }
    printf("%d\n", d[(c - 1) * m + e - 1]);
    return 0;
}
