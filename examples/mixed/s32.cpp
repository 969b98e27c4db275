#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> P;
vector<P> route[1002][1002];
char t[1002][1002];
int main() {
    int n, m, a, b, c, d;
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) scanf(" %c", &t[i][j]);
    scanf("%d%d%d%d", &a, &b, &c, &d);
    queue<P> q;
    q.push(P(a, b));
    route[a][b].push_back(P(a, b));
    P go[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    while (!q.empty()) {
        P u = q.front();
        q.pop();
        for (P g : go) {
            int x = u.first + g.first, y = u.second + g.second;
            if (t[x][y] == '0' && route[x][y].empty()) {
                route[x][y] = route[u.first][u.second];
                route[x][y].push_back(P(x, y));
                q.push(P(x, y));
            }
        }
    }
    cout << (int)route[c][d].size() - 1 << endl;
}
