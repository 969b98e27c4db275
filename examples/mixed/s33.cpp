#include <bits/stdc++.h>
using namespace std;
int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> v(n, vector<int>(m));
    for (auto &s : v)
        for (auto &x : s) cin >> x;
    int x1, y1, x2, y2;
    cin >> x1 >> y1 >> x2 >> y2;
    vector<vector<int>> cost(n, vector<int>(m, -1));
    stack<pair<int, int>> st;
    st.push({x1 - 1, y1 - 1});
    cost[x1 - 1][y1 - 1] = 0;
    int di[] = {0, 1, 0, -1}, dj[] = {1, 0, -1, 0};
    while (!st.empty()) {
        auto [i, j] = st.top();
        st.pop();
        for (int k = 0; k < 4; k++) {
            int a = i + di[k], b = j + dj[k];
            if (a < 0 || b < 0 || a == n || b == m) continue;
            if (v[a][b] == 1 || cost[a][b] >= 0) continue;
            cost[a][b] = cost[i][j] + 1;
            st.push({a, b});
        }
    }
    cout << cost[x2 - 1][y2 - 1] << '\n';
}
