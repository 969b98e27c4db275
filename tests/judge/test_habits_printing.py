"""Programs that wrap their answers: PE if the logic is right, and WA if it is not."""

import pytest

from tests.judge.habits import grade_class

SEARCH = """\
import sys
n, m, *rest = map(int, sys.stdin.read().split())
maze = [rest[r * m:r * m + m] for r in range(n)]
sr, sc, tr, tc = rest[n * m:] or (1, 1, n, m)
paths = {(sr, sc): [(sr, sc)]}
queue = [(sr, sc)]
for r, c in queue:
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 < y <= n and 0 < x <= m and not maze[y - 1][x - 1] and (y, x) not in paths:
            paths[y, x] = paths[r, c] + [(y, x)]
            queue.append((y, x))
path = paths.get((tr, tc), [])
d = len(path) - 1
steps = [[len(paths.get((r + 1, c + 1), [0])) - 1 for c in range(m)] for r in range(n)]
"""
ECHO = "for row in maze: print(*row)\n"

# Each with a word that its advice must hold.
RIGHT = {
    "prompts.py": ("print('Enter 2 sizes, then 4 numbers:', d)", "Enter 2 sizes"),
    "gbk.py": (
        "text = '请输入迷宫：' + (f'最少{d}步' if path else '不能抵达终点')\n"
        "sys.stdout.buffer.write(text.encode('gbk'))",
        "不能抵达终点",
    ),
    "echo.py": (ECHO + "print(d)", "maze back"),
    "path-after.py": ("print(d, *path, sep='\\n')", "only the number"),
    "none.py": ("print(d if path else None)", '"None"'),
    "float.py": ("print(float(d))", "integer"),
}

# Each with the score that it earns under --lenient.
WRONG = {
    "one-too-high.py": ("print('Steps:', d + bool(path))", 20),
    "silent.py": ("print('Steps:', d if path else '')", 80),
    "infinity.py": ("print('Steps:', d if path else float('inf'))", 80),
    "every-number.py": ("print(*range(-1, 1000))", 0),
    "three-guesses.py": ("print(d - 1, d, d + 1)", 0),
    "missing-else.py": ("if path: print(d)\nprint('No Way!')", 20),
    "debug-line.py": ("print('depth', d)\nprint('Shortest:', d + 1)", 0),
    "constant.py": ("print('Steps: 2')", 0),
}


def programs(endings):
    return {name: SEARCH + ending + "\n" for name, (ending, _) in endings.items()}


@pytest.fixture(scope="module")
def results(tmp_path_factory, shared_cache):
    return grade_class(tmp_path_factory.mktemp("printing"), shared_cache, programs(RIGHT | WRONG))


@pytest.mark.parametrize("name", RIGHT)
def test_right_logic_is_seen_and_the_habit_named(results, name):
    assert (results[name]["verdict"], results[name]["lenient_score"]) == ("PE", 100)
    assert RIGHT[name][1] in " ".join(results[name]["advice"])


@pytest.mark.parametrize("name", WRONG)
def test_wrong_logic_earns_only_the_tests_that_it_gets_right(results, name):
    assert (results[name]["verdict"], results[name]["lenient_score"]) == ("WA", WRONG[name][1])


def test_a_matrix_after_an_echo_with_merged_columns(tmp_path, shared_cache):
    source = SEARCH + ECHO + "for row in steps: print('%3d' * m % tuple(row))\n"
    mazes = {"long": "1 120\n" + "0 " * 120 + "\n", "bend": "2 2\n0 1\n0 0\n"}
    files = {"walk.py": source}
    (entry,) = grade_class(tmp_path, shared_cache, files, "--problem=steps", mazes=mazes).values()
    assert entry["verdict"] == "PE"
    assert "%3d" in " ".join(entry["advice"])


def test_a_path_with_arrows(tmp_path, shared_cache):
    files = {"arrows.py": SEARCH + "print('Length:', d)\nprint(*path, sep=' -> ')\n"}
    (entry,) = grade_class(tmp_path, shared_cache, files, "--problem=path", "--lenient").values()
    assert (entry["verdict"], entry["score"]) == ("AC", 100)
