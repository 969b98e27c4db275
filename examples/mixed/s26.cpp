#include <iostream>
#include <vector>
using namespace std;
struct Point { int row, col, moves; };
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, 1, 1};
char board[1002][1002];
int search(Point from, Point to) {
    vector<Point> list(1, from);
    board[from.row][from.col] = '#';
    for (size_t i = 0; i < list.size(); i++) {
        Point p = list[i];
        if (p.row == to.row && p.col == to.col) return p.moves;
        for (int d = 0; d < 4; d++) {
            Point e = {p.row + DR[d], p.col + DC[d], p.moves + 1};
            if (board[e.row][e.col] == '0') {
                board[e.row][e.col] = '#';
                list.push_back(e);
            }
        }
    }
    return -1;
}
int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) cin >> board[i][j];
    Point a = {}, b = {};
    cin >> a.row >> a.col >> b.row >> b.col;
    cout << search(a, b) << endl;
}
