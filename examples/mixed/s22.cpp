#include <bits/stdc++.h>
using namespace std;
char c[1010][1010];
int main() {
  int n, m, p, q, r, s;
  cin >> n >> m;
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++) cin >> c[i][j];
  cin >> p >> q >> r >> s;
  deque<tuple<int, int, int>> dq;
  dq.emplace_back(p, q, 0);
  int res = -1;
  while (!dq.empty()) {
    auto [x, y, k] = dq.front();
    dq.pop_front();
    if (x == r && y == s) { res = k; break; }
    if (c[x][y] != '0') continue;
    c[x][y] = '2';
    for (int e : {-1, 1}) {
      dq.emplace_back(x + e, y, k + 1);
      dq.emplace_back(x, y + e, k + 1);
    }
  }
  cout << res << endl;
}
