"""C and C++ sources with Visual Studio's habits: what builds, and what counts as help."""

import pytest

from tests.judge.habits import grade_class

# Valid as C and as C++.
PROGRAM = """\
#include <stdio.h>
#include <string.h>
int n, m, wall[12][12], dist[12][12], qr[144], qc[144];
int turn[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
void flood(int r, int c) {
  int head = 0, tail = 1;
  memset(dist, -1, sizeof dist);
  qr[0] = r, qc[0] = c, dist[r][c] = 0;
  for (; head < tail; head++) {
    for (int k = 0; k < 4; k++) {
      r = qr[head] + turn[k][0], c = qc[head] + turn[k][1];
      if (r < 1 || r > n || c < 1 || c > m || wall[r][c] || dist[r][c] >= 0) continue;
      dist[r][c] = dist[qr[head]][qc[head]] + 1;
      qr[tail] = r, qc[tail++] = c;
    }
  }
}
int main() {
  int sr, sc, tr, tc;
  scanf("%d%d", &n, &m);
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++) scanf("%d", &wall[r][c]);
  scanf("%d%d%d%d", &sr, &sc, &tr, &tc);
  flood(sr, sc);
  printf("%d\\n", dist[tr][tc]);
  return 0;
}
"""
STD = "#include <iostream>\n#include <vector>\nusing namespace std;\n"
END = "return 0;"
FLOOD = "flood(sr, sc);"
SIZES = 'scanf("%d%d", &n, &m);'
CELL = 'scanf("%d", &wall[r][c]);'
PRINT = 'printf("%d\\n", dist[tr][tc]);'


def edited(*changes, top=""):
    source = PROGRAM
    for old, new in zip(changes[::2], changes[1::2]):
        assert old in source
        source = source.replace(old, new)
    return top + source


ACCEPTED = {
    "gbk.cpp": edited(END, 'fputs("完成", stderr); // 结束\n' + END).encode("gbk"),
    "gbk-harmless-backslash.c": edited(END, "// 癨\n\n" + END).encode("gbk"),
    "bom-crlf.c": b"\xef\xbb\xbf" + PROGRAM.replace("\n", "\r\n").encode(),
    "pause.c": edited(END, 'system("pause"); getchar();' + END),
    "untyped-main.cpp": edited("int main", "main"),
    "guarded-header.c": edited(top="#ifdef _WIN32\n#include <windows.h>\n#endif\n"),
    "own-scanf-s.c": edited("scanf(", "scanf_s(", top="#define scanf_s scanf\n"),
    "own-getch.c": edited(END, "getch();" + END, top="int getch(void) { return 0; }\n"),
    "habits-in-comments.c": edited(top="// scanf_s(x)\n/*\n#include <conio.h>\n*/\n"),
    "prints-i64.c": edited(PRINT, 'printf("%I64d", (long long)dist[tr][tc]);'),
    "falls-off-in-dead-code.cpp": edited(
        END, "volatile int no = 0; if (no) f();" + END, top="volatile int v; int f() { v = 1; }\n"
    ),
    "returns-from-loop.cpp": edited(
        FLOOD, FLOOD + "f(3);", top="int f(int x) { while (1) if (!x--) return 0; }\n"
    ),
}

# Each with a word that its advice must hold.
HELPED = {
    "scanf-s.cpp": (edited("scanf(", "scanf_s("), "scanf_s"),
    "scanf-s-sizes.c": (
        edited(
            SIZES,
            'char a[9], b[9]; scanf_s("%s %s", a, (unsigned)sizeof(a),\n b, 9);'
            'sscanf_s(a, "%d", &n); strcpy_s(a, 9, b); sscanf_s(a, "%d", &m);',
            CELL,
            '{ char x; scanf_s(" %c", &x, 1); wall[r][c] = x - 48; }',
            PRINT,
            'sprintf_s(a, 9, "%d", dist[tr][tc]); printf_s("%s", a);',
        ),
        "strcpy_s",
    ),
    "scanf-s-macro.c": (edited("int n,", "#define scanf scanf_s\nint n,"), "scanf_s"),
    "fopen-s.c": (
        edited(
            SIZES,
            'FILE* f; char s[99]; errno_t e = fopen_s(&f, "log", "w"); gets_s(s, _countof(s));'
            'sscanf(s, "%d%d", &n, &m); n = max(n, e);',
        ),
        "fopen_s",
    ),
    "windows.cpp": (
        edited(END, "Sleep(max(5000, 1L));" + END, top="#include <Windows.h>\n"),
        "<Windows.h>",
    ),
    "conio.c": (edited(END, "_getch();" + END, top="#include <conio.h>\n"), "<conio.h>"),
    "wizard.cpp": (
        edited(
            "int main()",
            "int _tmain(int argc, _TCHAR* argv[])",
            top='#include "stdafx.h"\n#include "pch.h"\n#include <tchar.h>\n',
        ),
        '"pch.h"',
    ),
    "int64.cpp": (
        edited("int sr, sc, tr, tc;", "__int64 sr, sc, tr, tc;", "%d%d%d%d", "%I64d" * 4),
        "%lld",
    ),
    "void-main.cpp": (edited("int main", "void main", END, "return;"), "void main"),
    "void-main-status.c": (edited("int main", "void main", END, ""), "main"),
    "falls-off.cpp": (edited("void flood", "int flood"), "flood"),
    "no-includes.cpp": (
        edited("#include <string.h>\n", "", END, "int x = INT_MAX; std::sort(qr, qr + 2);" + END),
        "<algorithm>",
    ),
    # C23 has bool built in, but refuses the two declarations of f.
    "no-stdbool.c": (
        edited("int head", "bool done = false; int f(); int f(int); int head"),
        "<stdbool.h>",
    ),
    "gets.cpp": (
        edited(SIZES, 'char line[99]; gets(line); sscanf(line, "%d%d", &n, &m);'),
        "gets",
    ),
    "clashes.cpp": (
        edited(
            *("turn[", "next[", "wall", "map", "dist", "data", "qr", "size", "qc", "y1"),
            *("flood", "index", END, "vector<int> v(1); return v.size() - 1 + *v.data();"),
            top="#include <cmath>\n#include <map>\n" + STD,
        ),
        "`next`",
    ),
    "clashes-in-c.c": (edited("dist", "index", "qr", "time", top="#include <time.h>\n"), "`time`"),
    "header-spelling.cpp": (
        edited("<stdio.h>", "<Stdio.H>", "<string.h>", "<sys\\types.h>\n#include <CString>"),
        "<cstring>",
    ),
    "old-iostream.cpp": (
        edited(PRINT, "cout << dist[tr][tc];", top="#include <iostream.h>\n"),
        "<iostream>",
    ),
    "really-cpp.c": (edited(PRINT, "cout << dist[tr][tc];", top=STD), ".cpp"),
    "really-c.cpp": (
        edited(END, "int* p = malloc(4);" + END, top="#include <stdlib.h>\n"),
        "malloc",
    ),
    "gbk-comment.cpp": (edited(FLOOD, "// 癨\n" + FLOOD).encode("gbk"), "UTF-8"),
    "gbk-string.c": (edited(END, 'fputs("癨", stderr);' + END).encode("gbk"), "UTF-8"),
    "gbk-names.cpp": (edited("wall", "迷宫").encode("gbk"), "UTF-8"),
    "utf-16.cpp": (edited(top="// 迷宫\n").encode("utf-16"), "UTF-16"),
}

REFUSED = {
    "semicolon.cpp": edited(FLOOD, FLOOD[:-1]),
    "semicolon-and-habits.cpp": edited(
        FLOOD, "flood(sr, sc) }", "scanf(", "scanf_s(", top="#include <conio.h>\n"
    ),
    "undeclared.cpp": edited(END, "count++;" + END),
    "declared-twice.cpp": edited(top="int flood;\n"),
    "missing-header.c": edited(top='#include "maze.h"\n'),
}


@pytest.fixture(scope="module")
def results(tmp_path_factory, shared_cache):
    files = {**ACCEPTED, **REFUSED, **{name: source for name, (source, _) in HELPED.items()}}
    files["wrong.cpp"] = edited("scanf(", "scanf_s(", "k < 4", "k < 1")
    files["own-pch/main.c"] = edited("12", "SIDE", top='#include "pch.h"\n')
    files["own-pch/pch.h"] = "#define SIDE 12\n"
    return grade_class(tmp_path_factory.mktemp("building"), shared_cache, files)


@pytest.mark.parametrize("name", ACCEPTED)
def test_what_an_online_judge_accepts_gets_no_help(results, name):
    assert results[name]["verdict"] == "AC"


@pytest.mark.parametrize("name", HELPED)
def test_a_habit_is_helped_and_named(results, name):
    assert results[name]["verdict"] == "PE"
    assert HELPED[name][1] in " ".join(results[name]["advice"])


@pytest.mark.parametrize("name", REFUSED)
def test_a_real_error_is_not_repaired(results, name):
    assert results[name]["verdict"] == "CE"


def test_errors_keep_the_students_line_numbers(results):
    assert ":25:" in results["semicolon-and-habits.cpp"]["build_errors"]


def test_a_header_that_was_handed_in_is_kept(results):
    assert results["own-pch"]["verdict"] == "AC"


def test_help_does_not_hide_a_mistake(results):
    assert results["wrong.cpp"]["verdict"] == "WA"
