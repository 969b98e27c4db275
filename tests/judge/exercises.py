"""A solution in C for each shipped exercise, written from its source's statement."""

import re

SEARCH = r"""#include <stdio.h>
#include <string.h>
#define N 1002
#define EACH for (int i = 0; i < n; i++) for (int j = 0; j < m; j++)
int n, m, tr, tc, head, tail, cases, queue[N * N], steps[N][N];
char wall[N][N], cell;
int moves = 4, dr[8] = {1, 0, 0, -1}, dc[8] = {0, -1, 1, 0}, via[N][N];
void knight(void) {
  int r[] = {1, 2, 2, 1, -1, -2, -2, -1}, c[] = {2, 1, -1, -2, -2, -1, 1, 2};
  moves = 8, memcpy(dr, r, sizeof r), memcpy(dc, c, sizeof c);
}
int number(void) { int value; return scanf("%d", &value) == 1 ? value : 0; }
char symbol(void) { while ((cell = getchar()) <= ' ' && cell > 0); return cell; }
void reset(void) { head = tail = 0; EACH steps[i][j] = -1; tr = n - 1, tc = m - 1; }
void start(int r, int c) { steps[r][c] = 0, queue[tail++] = r * N + c; }
void marked(char blocked, char from, char to) {
  reset();
  EACH {
    wall[i][j] = symbol() == blocked;
    if (cell == from) start(i, j);
    if (cell == to) tr = i, tc = j;
  }
}
int search(void) {
  while (head < tail) {
    int r = queue[head] / N, c = queue[head++] % N;
    for (int k = 0; k < moves; k++) {
      int u = r + dr[k], v = c + dc[k];
      if (u < 0 || v < 0 || u >= n || v >= m || wall[u][v] || steps[u][v] >= 0) continue;
      steps[u][v] = steps[r][c] + 1, via[u][v] = k, queue[tail++] = u * N + v;
    }
  }
  return steps[tr][tc];
}
void path(const char* form, int r, int c) {
  if (steps[r][c]) path(form, r - dr[via[r][c]], c - dc[via[r][c]]);
  if (form) printf(form, r, c);
  else if (steps[r][c]) putchar("DLRU"[via[r][c]]);
}
void matrix(void) { EACH printf("%d%c", wall[i][j] ? 0 : steps[i][j], j + 1 < m ? ' ' : 10); }
int main(void) { MAIN return 0; }
"""
SIZE = "n = number(), m = number();"
CORNERS = "marked('1', 0, 0); start(0, 0); search();"
MAINS = {
    "cses-1193": SIZE + r"""marked('#', 'A', 'B');
        if (search() < 0) puts("NO"); else printf("YES\n%d\n", search()), path(0, tr, tc);""",
    "atc001-a": SIZE + """marked('#', 's', 'g'); puts(search() < 0 ? "No" : "Yes");""",
    "poj-3984": "n = m = 5;" + CORNERS + r'path("(%d, %d)\n", tr, tc);',
    "nowcoder-hj43": SIZE + CORNERS + r'path("(%d,%d)\n", tr, tc);',
    "acwing-1076": "n = m = number();" + CORNERS + r'path("%d %d\n", tr, tc);',
    "lanqiao-xueba": SIZE + CORNERS + r'printf("%d\n", search()); path(0, tr, tc);',
    "acwing-1101": "for (cases = number(); cases--;) {" + SIZE + r"""marked('#', 'S', 'E');
        if (search() < 0) puts("oop!"); else printf("%d\n", search()); }""",
    "baekjoon-14940": SIZE + "marked('0', '2', 0); search(); matrix();",
    "baekjoon-7576": r"""m = number(), n = number(); reset();
        EACH { int x = number(); wall[i][j] = x < 0; if (x > 0) start(i, j); }
        search(); int most = 0;
        EACH if (!wall[i][j] && most >= 0 && (steps[i][j] < 0 || steps[i][j] > most))
          most = steps[i][j];
        printf("%d\n", most);""",
    "acwing-173": SIZE + "marked(0, '1', 0); search(); matrix();",
    "acwing-188": r"""m = number(), n = number(); knight(); marked('*', 'K', 'H');
        printf("%d\n", search());""",
    "baekjoon-7562": r"""knight(); for (cases = number(); cases--;) {
        n = m = number(); reset(); int r = number(); start(r, number());
        tr = number(), tc = number(); printf("%d\n", search()); }""",
    "luogu-p1443": SIZE + """knight(); reset(); int r = number() - 1; start(r, number() - 1);
        search(); matrix();""",
}


def solution(main, *edits):
    """`main` is an exercise's name, or the body of a main function. Edits are old, new, ..."""
    source = SEARCH.replace("MAIN", MAINS.get(main, main))
    for old, new in zip(edits[::2], edits[1::2]):
        assert old in source, old
        source = source.replace(old, new)
    return source


def small_copy(mazejudge, name, side=24):
    """A shipped problem with short sides, which is quick to generate. Returns its file's name."""
    copy = mazejudge.folder / f"{name}.toml"
    if not copy.exists():
        mazejudge("init", copy.name, "--problem", name, status=0)
        text = re.sub(r"(max_rows|max_columns) = (\d+)",
                      lambda key: f"{key[1]} = {min(side, int(key[2]))}",
                      copy.read_text(encoding="utf-8"))
        copy.write_text(text, encoding="utf-8")
    return copy.name
