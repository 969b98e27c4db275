#include <stdio.h>
int z[1003][1003];
int num[1003][1003];
int main() {
    int n, m, a, b, c, d, i, j, k, changed = 1;
    scanf("%d %d", &n, &m);
    for (i = 1; i <= n; i++)
        for (j = 1; j <= m; j++) scanf("%d", &z[i][j]);
    scanf("%d %d %d %d", &a, &b, &c, &d);
    num[a][b] = 1;
    for (k = 1; changed; k++) {
        changed = 0;
        for (i = 1; i <= n; i++)
            for (j = 1; j <= m; j++) {
                if (z[i][j] == 1 || num[i][j]) continue;
                if (num[i-1][j] == k || num[i+1][j] == k || num[i][j-1] == k || num[i][j+1] == k) {
                    num[i][j] = k + 1;
                    changed = 1;
                }
            }
    }
    printf("%d\n", num[c][d] - 1);
    return 0;
}
