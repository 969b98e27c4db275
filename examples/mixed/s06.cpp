#include <iostream>
#include <queue>
#include <vector>
using namespace std;
struct Cell { int r, c, steps; };

int main()
{
    int rows, cols, r1, c1, r2, c2;
    cin >> rows >> cols;
    vector<vector<char>> maze(rows, vector<char>(cols));
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < cols; j++) cin >> maze[i][j];
    cin >> r1 >> c1 >> r2 >> c2;
    queue<Cell> todo;
    todo.push({r1 - 1, c1 - 1, 0});
    while (!todo.empty())
    {
        Cell p = todo.front();
        todo.pop();
        if (p.r < 0 || p.c < 0 || p.r >= rows || p.c >= cols) continue;
        if (maze[p.r][p.c] != '0') continue;
        if (p.r == r2 - 1 && p.c == c2 - 1)
        {
            cout << p.steps << "\n";
            return 0;
        }
        maze[p.r][p.c] = 'x';
        todo.push({p.r + 1, p.c, p.steps + 1});
        todo.push({p.r - 1, p.c, p.steps + 1});
        todo.push({p.r, p.c + 1, p.steps + 1});
        todo.push({p.r, p.c - 1, p.steps + 1});
    }
    cout << -1 << "\n";
}
