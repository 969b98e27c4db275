"""`baekjoon-2206`, the built-in problem with a reference."""

import pytest

PROBLEM = ("--problem", "baekjoon-2206")
# Goes out layer by layer, and enters a cell again only with fewer walls broken.
RIGHT = r"""#include <stdio.h>
#define MOST 1
char grid[1000][1001], fewest[1000][1000];
struct { short r, c, walls; } queue[3000000];
int main(void) {
  int n, m, head = 0, tail = 1;
  scanf("%d %d", &n, &m);
  for (int r = 0; r < n; r++) scanf("%s", grid[r]);
  fewest[0][0] = 1;
  for (int cells = 1; head < tail; cells++) {
    for (int end = tail; head < end; head++) {
      if (queue[head].r == n - 1 && queue[head].c == m - 1) return !printf("%d\n", cells);
      for (int k = 0; k < 4; k++) {
        int r = queue[head].r + (k == 0) - (k == 1), c = queue[head].c + (k == 2) - (k == 3);
        if (r < 0 || c < 0 || r >= n || c >= m) continue;
        int walls = queue[head].walls + grid[r][c] - '0';
        if (walls > MOST || (fewest[r][c] && fewest[r][c] <= walls + 1)) continue;
        fewest[r][c] = walls + 1;
        queue[tail].r = r, queue[tail].c = c, queue[tail++].walls = walls;
      }
    }
  }
  puts("-1");
  return 0;
}
"""
MISTAKES = {
    "one-table": RIGHT.replace("(fewest[r][c] && fewest[r][c] <= walls + 1)", "fewest[r][c]"),
    "no-wall": RIGHT.replace("MOST 1", "MOST 0"),
    "two-walls": RIGHT.replace("MOST 1", "MOST 2"),
    "constant": '#include <stdio.h>\nint main(void) { puts("-1"); }\n',
    "no-search": '#include <stdio.h>\nint main(void) {\n'
                 '  int n, m; scanf("%d %d", &n, &m); printf("%d\\n", n + m - 1);\n}\n',
}


def test_a_right_program_is_accepted(mazejudge):
    assert mazejudge.judge(RIGHT, *PROBLEM, name="wall.c")["score"] == 100


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_classic_mistake_fails_at_every_size(mazejudge, mistake):
    result = mazejudge.judge(MISTAKES[mistake], *PROBLEM, "--no-explain", name="wall.c")
    failed = {test["group"] for test in result["tests"] if test["verdict"] == "WA"}
    assert failed >= {"small", "medium", "large"}
    assert result["score"] == 0 or mistake == "one-table"


def test_the_witness_is_small_and_shows_no_path_of_the_oracles(mazejudge):
    finding = mazejudge.judge(MISTAKES["no-wall"], *PROBLEM, name="wall.c")["findings"][0]
    rows, columns = map(int, finding["input"].split()[:2])
    assert rows * columns <= 25 and finding["id"] != "misreads-input"
    assert "*" not in mazejudge("show", "-", *PROBLEM, input="1 3\n000\n", status=0).stdout


def test_a_copy_brings_its_reference(mazejudge):
    mazejudge("init", "wall.toml", *PROBLEM, status=0)
    assert (mazejudge.folder / "baekjoon-2206.c").exists()
    mazejudge.write("maze.in", "3 4\n0100\n0110\n0010\n")
    mazejudge("check", "maze.in", "-", "--problem", "wall.toml", input="6\n", status=0)
