#include <bits/stdc++.h>
using namespace std;
char a[1005][1005];
int d[1005][1005];
int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};
int main() {
    int n, m, sx, sy, tx, ty;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) cin >> a[i][j];
    cin >> sx >> sy >> tx >> ty;
    memset(d, -1, sizeof(d));
    queue<pair<int, int>> q;
    q.push({sx, sy});
    d[sx][sy] = 0;
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int i = 0; i < 4; i++) {
            int u = x + dx[i], v = y + dy[i];
            if (a[u][v] == '0' && d[u][v] == -1) {
                d[u][v] = d[x][y] + 1;
                q.push({u, v});
            }
        }
    }
    cout << d[tx][ty] << endl;
}
