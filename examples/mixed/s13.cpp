#include <iostream>
#include <queue>
using namespace std;
int grid[1000][1000];
int len[1000][1000];
int main() {
    int h, w, sr, sc, tr, tc;
    cin >> h >> w;
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++) cin >> grid[i][j];
    cin >> sr >> sc >> tr >> tc;
    sr--; sc--; tr--; tc--;
    int mv[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    queue<int> q;
    q.push(sr * w + sc);
    grid[sr][sc] = 1;
    while (!q.empty()) {
        int r = q.front() / w, c = q.front() % w;
        q.pop();
        for (int k = 0; k < 4; k++) {
            int a = r + mv[k][0], b = c + mv[k][1];
            if (a >= 0 && a < h && b >= 0 && b < w && grid[a][b] == 0) {
                len[a][b] = len[r][c] + 1;
                if (a == tr && b == tc) {
                    cout << len[a][b] << endl;
                    return 0;
                }
                grid[a][b] = 1;
                q.push(a * w + b);
            }
        }
    }
    cout << -1 << endl;
}
