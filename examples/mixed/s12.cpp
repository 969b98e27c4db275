#include <cstdio>
#include <queue>
using namespace std;
char s[1010][1010];
int f[1010][1010];
queue<int> X, Y;
void add(int x, int y, int t) {
	if (s[x][y] != '0' || f[x][y]) return;
	f[x][y] = t;
	X.push(x); Y.push(y);
}
int main() {
	int n, m, a, b, c, d;
	scanf("%d%d", &n, &m);
	for (int i = 1; i <= n; i++)
		for (int j = 1; j <= m; j++) scanf(" %c", &s[i][j]);
	scanf("%d%d%d%d", &a, &b, &c, &d);
	add(a, b, 1);
	while (X.size()) {
		int x = X.front(), y = Y.front(), t = f[x][y] + 1;
		X.pop(); Y.pop();
		add(x - 1, y, t); add(x + 1, y, t);
		add(x, y - 1, t); add(x, y + 1, t);
	}
	printf("%d\n", f[c][d] - 1);
	return 0;
}
