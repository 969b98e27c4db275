#include <stdio.h>
#define MAXQ 10000
char s[1005][1005];
int step[1005][1005];
int main() {
    int q[MAXQ][2];
    int w[4][2] = {{0,1},{0,-1},{1,0},{-1,0}};
    int n, m, x, y, tx, ty, front = 0, rear = 1;
    scanf("%d%d", &n, &m);
    for (x = 1; x <= n; x++)
        for (y = 1; y <= m; y++) scanf(" %c", &s[x][y]);
    scanf("%d%d%d%d", &x, &y, &tx, &ty);
    q[0][0] = x; q[0][1] = y;
    step[x][y] = 1;
    while (front != rear) {
        x = q[front][0]; y = q[front][1];
        front++;
        for (int k = 0; k < 4; k++) {
            int i = x + w[k][0], j = y + w[k][1];
            if (s[i][j] == '0' && step[i][j] == 0) {
                step[i][j] = step[x][y] + 1;
                q[rear][0] = i; q[rear][1] = j;
                rear++;
            }
        }
    }
    printf("%d", step[tx][ty] - 1);
    return 0;
}
