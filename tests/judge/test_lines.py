"""One edit mends a program, and so shows its faulty line."""

import shutil

import pytest

C = """\
#include <stdio.h>
#define CELLS 10010
#define EACH(i, n) for (int i = 0; i < n; i++)
const int step[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
int rows, columns, wall[105][105], far[105][105], row_at[CELLS], column_at[CELLS];
int main(void) {
  int in = 1, out = 0;
  scanf("%d%d", &rows, &columns);
  EACH(r, rows) EACH(c, columns) scanf("%d", &wall[r][c]);
  wall[0][0] = 1;
  while (out < in) {
    int r = row_at[out], c = column_at[out];
    out++;
    for (int k = 0; k < 4; k++) {
      int nr = r + step[k][0], nc = c + step[k][1];
      if (nr < 0 || nc < 0 || nr >= rows || nc >= columns) continue;
      if (wall[nr][nc] == 1)
        continue;
      wall[nr][nc] = 1;
      far[nr][nc] = far[r][c] + 1;
      row_at[in] = nr, column_at[in++] = nc;
    }
  }
  printf("%d\\n", far[rows - 1][columns - 1]);
  return 0;
}
"""

# These three print the sum of the positive numbers in a list.
PYTHON = """\
total = 0
def add(number):
    global total
    if number > 0:
        total = total + number
input()
for word in input().split():
    add(int(word))
print(total)
"""
JAVA = """\
package homework;
import java.util.Scanner;
public class Sum {
  static int total;
  public static void main(String[] words) {
    Scanner in = new Scanner(System.in);
    final int count = in.nextInt();
    int number;
    for (int i = 0; i < count; i++) {
      number = in.nextInt();
      if (number < 0) continue;
      total += number;
    }
    System.out.println(total);
    System.exit(0);
  }
}
"""
CPP = """\
#include <cstdio>
void add(int& total, int number) {
  if (number > 0) total += number;
}
int main() {
  int count, number, total = 0;
  scanf("%d", &count);
  while (count-- > 0 && scanf("%d", &number) == 1) add(total, number);
  printf("%d\\n", total);
}
"""
LISTS = [[3, -1, 4], [-5, 2], [7, -2, 6, 1], [-3, -4, 9], [10, -20, 30, -40, 5], [2, 2, -2, 8]]


def slipped(source, old, new):
    assert source.count(old) == 1
    return source.replace(old, new)


def edits_in(result):
    places = [place for finding in result["findings"] for place in finding.get("places", [])]
    return [place for place in places if place["evidence"] == "edit"]


def maze_edits(mazejudge, source, *flags):
    return edits_in(mazejudge.judge(source, "--problem", "acwing-844", *flags, name="maze.c"))


def sum_edits(mazejudge, name, source, *flags, lists=LISTS, verdicts=("WA", "RE")):
    for index, numbers in enumerate(lists):
        mazejudge.write(f"sums/{index}.in", f"{len(numbers)}\n{' '.join(map(str, numbers))}\n")
        mazejudge.write(f"sums/{index}.ans", f"{sum(n for n in numbers if n > 0)}\n")
    result = mazejudge.judge(source, "--problem", "plain", "--tests", "sums", *flags, name=name)
    assert result["verdict"] in verdicts
    return edits_in(result)


def lines_of(places):
    return [place["line"] for place in places]


@pytest.mark.parametrize(
    "old, new, line",
    [
        ("{0, -1}", "{0, 1}", 4),
        ("nr >= rows || nc >= columns", "nr >= columns || nc >= rows", 16),
        ("== 1)\n", "== 1);\n", 17),
        ("far[r][c] + 1", "far[nr][nc] + 1", 20),
        ("CELLS 10010", "CELLS 3000", 2),
    ],
)
def test_a_slip_gets_its_line(mazejudge, old, new, line):
    assert line in lines_of(maze_edits(mazejudge, slipped(C, old, new)))[:2]


def test_the_fix_is_withheld_unless_asked_for_and_then_it_passes(mazejudge):
    source = "\ufeff" + slipped(C, "k < 4", "k < 3").replace("\n", "\r\n")
    assert maze_edits(mazejudge, source)[0] == {"file": "maze.c", "line": 14, "evidence": "edit"}
    place = maze_edits(mazejudge, source, "--show-fix", "--fresh", "--jobs", "1")[0]
    mended = slipped(source, place["old"], place["new"])
    assert place["line"] == 14
    assert mazejudge.judge(mended, "--problem", "acwing-844", name="maze.c")["verdict"] == "AC"


def test_a_program_that_no_edit_mends_gets_no_line(mazejudge):
    source = slipped(C, "far[rows - 1][columns - 1]", "rows + columns - 2")
    assert maze_edits(mazejudge, source) == []


def test_an_edit_that_gives_one_answer_to_every_test_is_no_proof(mazejudge):
    source = '#include <stdio.h>\nint main(void) { printf("%d\\n", 1); }\n'
    assert sum_edits(mazejudge, "sum.c", source, lists=[[-1], [-2, -3], [-4], [-5, -6]]) == []


def test_a_parameter_passed_by_value(mazejudge):
    assert lines_of(sum_edits(mazejudge, "sum.cpp", slipped(CPP, "int& total", "int total"))) == [2]


@pytest.mark.parametrize(
    "old, new, line",
    [("    global total\n", "\n", 5), ("print(total)", "    print(total)", 9)],
)
def test_python(mazejudge, old, new, line):
    assert lines_of(sum_edits(mazejudge, "sum.py", slipped(PYTHON, old, new)))[0] == line


@pytest.mark.skipif(not shutil.which("javac"), reason="needs javac")
def test_java_starts_its_statics_afresh_for_each_edit(mazejudge):
    assert lines_of(sum_edits(mazejudge, "Sum.java", slipped(JAVA, "continue", "break")))[0] == 11


LAYERS = """\
#include <cstdio>
#include <queue>
int rows, columns, steps, seen[102][102], is_open[102][102];
int main() {
  scanf("%d%d", &rows, &columns);
  for (int i = 0, wall; i < rows * columns && scanf("%d", &wall); i++)
    is_open[i / columns + 1][i % columns + 1] = !wall;
  std::queue<int> todo({103});
  for (;; steps++) {
    for (int left = todo.size(); left > 0; left--) {
      int r = todo.front() / 102, c = todo.front() % 102;
      todo.pop();
      if (seen[r][c]) continue;
      seen[r][c] = 1;
      if (r == rows && c == columns) return !printf("%d\\n", steps);
      for (int step : {-102, -1, 1, 102}) {
        int next = r * 102 + c + step;
        if (is_open[next / 102][next % 102] && !seen[next / 102][next % 102]) todo.push(next);
      }
    }
  }
}
"""


@pytest.mark.parametrize("old, new, line", [
    ("left = todo.size(); left > 0; left--", "i = 0; i < todo.size(); i++", 10),
    ("if (seen[r][c]) continue;", "", 14),
])
def test_a_slip_with_the_queue(mazejudge, old, new, line):
    result = mazejudge.judge(slipped(LAYERS, old, new), "--problem", "acwing-844")
    assert lines_of(edits_in(result))[0] == line


@pytest.mark.parametrize("name, source", [
    ("a.py", "names = 'ACBD'\ninput()\nprint(*(names[int(n)] for n in input().split()))\n"),
    ("a.c", "const char names[] = {'A', 'C', 'B', 'D'};\nint main(int n) {\n  scanf(\"%*d\");\n"
            "  while (scanf(\"%d\", &n) == 1) printf(\"%c \", names[n]);\n}\n"),
])
def test_two_letters_of_a_table_confused(mazejudge, name, source):
    for index, numbers in enumerate([[0, 1], [2, 3], [1, 2, 0], [3, 2, 1], [1], [2]]):
        mazejudge.write(f"t/{index}.in", f"{len(numbers)}\n{' '.join(map(str, numbers))}\n")
        mazejudge.write(f"t/{index}.ans", " ".join("ABCD"[n] for n in numbers))
    result = mazejudge.judge(source, "--problem", "plain", "--tests", "t", name=name)
    assert lines_of(edits_in(result))[0] == 1


def test_an_endless_loop_of_slow_steps_gets_its_line(mazejudge):
    source = "#include <cstring>\nchar scratch[1 << 18];\n" + slipped(
        CPP, "while (count-- > 0 && scanf(\"%d\", &number) == 1) add(total, number);",
        "for (int i = 1; i != count + 1; i--) {\n memset(scratch, i, sizeof scratch);\n"
        "if (scanf(\"%d\", &number) == 1) add(total, number); }")
    places = sum_edits(mazejudge, "sum.cpp", source, "--time-limit", 0.1, verdicts=("TLE",))
    assert lines_of(places)[0] == 10
