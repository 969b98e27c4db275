"""The right solutions as programs: what they print, and how they meet bad input."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
MOVINGAI = ROOT.parent / "shared" / "data" / "movingai"
REFERENCES = ["go_walk.cpp", "array_queue.cpp", "std_queue.cpp", "shortest_path.cpp", "fast.cpp"]
ALL = REFERENCES + ["bfs.c", "bfs.py", "bfs.go", "Main.java"]
STRICT = ["-O2", "-pedantic-errors", "-Wall", "-Wextra", "-Werror"]
EXAMPLE = (ROOT / "testdata" / "sample" / "example.in").read_text()

BAD_INPUTS = {
    "empty": "",
    "one size": "3\n",
    "size in words": "two 2\n0 0\n0 0\n",
    "a mark that is no byte order mark": "\u00bb1 1\n0\n",
    "no rows": "0 3\n",
    "negative size": "-1 -1\n0\n",
    "too many cells": "100000 100000\n0 0\n",
    "size wraps to 1": "4294967297 1\n0\n",
    "size beyond 64 bits": "99999999999999999999999 1\n0\n",
    "too few cells": "2 2\n0 0\n0\n",
    "cell is 2": "1 2\n0 2\n1 1 1 2\n",
    "cell is 10": "1 2\n0 10\n1 1 1 2\n",
    "cell is a letter": "1 2\n0 x\n1 1 1 2\n",
    "half a query": "1 2\n0 0\n1 1\n",
    "query in words": "1 2\n0 0\nfrom here\n",
    "start is row 0": "1 2\n0 0\n0 1 1 2\n",
    "target below": "1 2\n0 0\n1 1 2 1\n",
    "target to the right": "2 1\n0\n0\n1 1 1 2\n",
    "start is a wall": "1 2\n1 0\n1 1 1 2\n",
    "corner start is a wall": "1 2\n1 0\n",
    "more after the query": "1 2\n0 0\n1 1 1 2 7\n",
}


def build(name, folder):
    """Returns the command that runs a solution. C++ is built as strict C++11."""
    source, program = ROOT / "solutions" / name, folder / f"{name}.exe"
    compiler, command = {
        ".cpp": (["g++", "-std=c++11", *STRICT, source, "-o", program], [program]),
        ".c": (["gcc", "-std=c11", *STRICT, source, "-o", program], [program]),
        ".go": (["go", "build", "-o", program, source], [program]),
        ".java": (["javac", "-d", folder, source], ["java", "-cp", folder, "Main"]),
        ".py": (None, [sys.executable, source]),
    }[source.suffix]
    if compiler:
        if not shutil.which(compiler[0]):
            pytest.skip(f"{compiler[0]} is not installed")
        subprocess.run(compiler, check=True)
    return command


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder, commands = tmp_path_factory.mktemp("solutions"), {}

    def run_solution(name, text):
        if name not in commands:
            commands[name] = build(name, folder)
        return subprocess.run(commands[name], input=text, capture_output=True, encoding="utf-8")

    return run_solution


def distance(done):
    assert (done.returncode, done.stderr) == (0, "")
    return int(done.stdout.split("\n", 1)[0])


@pytest.mark.parametrize("name", REFERENCES)
def test_the_named_cases(run, name):
    cases = sorted((ROOT / "testdata").glob("*/*.in"))
    assert len(cases) > 20
    for case in cases:
        assert distance(run(name, case.read_text())) == int(case.with_suffix(".ans").read_text())


@pytest.mark.parametrize("name", ALL)
def test_a_file_from_a_windows_editor(run, name):
    text = "\ufeff" + EXAMPLE.replace(" ", "\t").replace("\n", " \r\n\r\n")
    assert distance(run(name, text)) == distance(run(name, EXAMPLE.rstrip())) == 7


@pytest.mark.parametrize("name", ALL[1:])
def test_no_query_means_corner_to_corner(run, name):
    assert distance(run(name, "3 5\n0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n")) == 10


@pytest.mark.parametrize("name", ALL)
def test_bad_input_gets_one_line_and_a_failure(run, name):
    for fault, text in BAD_INPUTS.items():
        done = run(name, text)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), fault


def test_the_steps_matrix_is_three_wide(run):
    assert run("go_walk.cpp", "2 4\n0 0 1 0\n0 0 0 1\n").stdout == "  0  1  0  0\n  1  2  3  0\n"


def test_columns_stay_apart_from_100(run):
    assert run("go_walk.cpp", "1 102\n" + "0 " * 102).stdout.endswith(" 98 99 100 101\n")


def test_the_path_is_printed_from_start_to_target(run):
    done = run("shortest_path.cpp", "2 3\n0 1 0\n0 0 0\n1 3 1 1\n")
    assert done.stdout == "4\n1 3\n2 3\n2 2\n2 1\n1 1\n"
    assert run("shortest_path.cpp", "1 3\n0 1 0\n1 1 1 3\n").stdout == "-1\n"


@pytest.mark.parametrize("name", REFERENCES)
@pytest.mark.parametrize("rows, cols", [(1, 1_500_000), (1_500_000, 1)])
def test_no_side_is_fixed(run, name, rows, cols):
    text = f"{rows} {cols}\n" + "0\n" * (rows * cols) + f"{rows} {cols} 1 1\n"
    assert distance(run(name, text)) == rows + cols - 2


@pytest.mark.skipif(not MOVINGAI.is_dir(), reason="the Moving AI mazes are not in ../shared")
@pytest.mark.parametrize("name", REFERENCES)
@pytest.mark.parametrize("maze", ["maze-128-128-1", "maze512-1-0"])
def test_published_distances(run, name, maze):
    rows = (MOVINGAI / f"{maze}.map").read_text().splitlines()[4:]
    grid = f"{len(rows)} {len(rows[0])}\n" + "\n".join(" ".join(row) for row in rows)
    grid = grid.translate(str.maketrans(".@", "01"))
    scenarios = next(MOVINGAI.glob(f"{maze}*.scen")).read_text().splitlines()[1:]
    for scenario in scenarios[::len(scenarios) // 20]:
        *ends, published = scenario.split("\t")[4:]
        x, y, goal_x, goal_y = (int(end) + 1 for end in ends)
        assert distance(run(name, f"{grid}\n{y} {x} {goal_y} {goal_x}\n")) == float(published)
