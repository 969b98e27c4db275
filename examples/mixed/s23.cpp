#include <iostream>
using namespace std;
int n, m, tx, ty, best = -1;
char a[1005][1005];
void dfs(int x, int y, int step) {
    if (a[x][y] != '0') return;
    if (x == tx && y == ty) {
        if (best == -1 || step < best) best = step;
        return;
    }
    a[x][y] = '1';
    dfs(x + 1, y, step + 1);
    dfs(x, y + 1, step + 1);
    dfs(x - 1, y, step + 1);
    dfs(x, y - 1, step + 1);
    a[x][y] = '0';
}
int main() {
    int sx, sy;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) cin >> a[i][j];
    cin >> sx >> sy >> tx >> ty;
    dfs(sx, sy, 0);
    cout << best << endl;
}
