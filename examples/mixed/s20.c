#include <stdio.h>
typedef struct { int r, c, n; } Item;
char field[1004][1004], done[1004][1004];
Item line[1000005];
int main(void) {
	int h, w, gr, gc, in = 1, out = 0, result = -1;
	int dr[] = {0, 0, -1, 1}, dc[] = {-1, 1, 0, 0};
	scanf("%d %d", &h, &w);
	for (int i = 1; i <= h; i++)
		for (int j = 1; j <= w; j++) scanf(" %c", &field[i][j]);
	scanf("%d %d %d %d", &line[0].r, &line[0].c, &gr, &gc);
	while (out < in) {
		Item it = line[out++];
		done[it.r][it.c] = 1;
		if (it.r == gr && it.c == gc) {
			result = it.n;
			break;
		}
		for (int i = 0; i < 4; i++) {
			int r = it.r + dr[i], c = it.c + dc[i];
			if (field[r][c] == '0' && !done[r][c])
				line[in++] = (Item){r, c, it.n + 1};
		}
	}
	printf("%d\n", result);
	return 0;
}
