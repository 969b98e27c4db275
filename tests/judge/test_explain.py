"""Findings on programs in learners' styles: several faults at once, dialects and languages."""

import shutil
import subprocess

import pytest

from tests.judge.learners import ANSWER, PYTHON, TEXTBOOK, edited, textbook

BLOG = ["ignores-start", "unreachable-not-reported", "start-is-target", "wall-target",
        "array-too-small"]


def findings(mazejudge, source, *arguments, name="maze.c", **options):
    return mazejudge.judge(source, *arguments, name=name, **options)["findings"]


def ids(found):
    return sorted(finding["id"] for finding in found)


@pytest.fixture
def small_problem(mazejudge):
    """The default problem up to 60×60, for tests that need no large maze."""
    mazejudge.write("small.toml", "format = 1\n[size]\nmax_rows = 60\nmax_columns = 60\n")
    return "--problem", "small.toml"


@pytest.mark.parametrize("problem, form, faults", [
    ("distance", ["prompts"], BLOG),
    ("distance", ["prompts"], ["leaves-the-grid", "counts-cells"]),
    ("distance", [], ["rows-columns-swapped", "unreachable-not-reported", "start-is-target"]),
    ("distance", [], ["missing-direction", "integer-overflow", "wall-target"]),
    ("distance", [], ["exponential-search"]),
    ("distance", [], ["query-off-by-one"]),
    ("corner", ["no query"], ["diagonal-moves", "array-too-small"]),
    ("acwing-844", ["no query"], ["missing-direction", "integer-overflow"]),
    ("luogu-p1746", ["one size"], ["leaves-the-grid"]),
    ("luogu-b3625", ["no query", "dots", "yes or no"], ["diagonal-moves"]),
    ("baekjoon-2178", ["no query", "ones are open", "counts-cells"], ["rows-columns-swapped"]),
    ("abc007-c", ["query first", "dots"], ["ignores-start"]),
])
def test_each_fault_is_named_with_a_legal_input(mazejudge, problem, form, faults):
    source = textbook(*form, *faults)
    if problem == "abc007-c":
        source = edited(source, ("sx = sy = 1", "sx = sy = 2"))
    found = findings(mazejudge, source, "--problem", problem)
    assert ids(found) == sorted(faults)
    for finding in found:
        mazejudge.write("maze.in", finding["input"])
        mazejudge("check", "maze.in", "--strict", "--problem", problem, status=0)


def test_a_small_counterexample_does_the_same_outside_the_judge(mazejudge):
    found = findings(mazejudge, textbook("prompts", *BLOG))
    subprocess.run(["gcc", "-w", "maze.c"], cwd=mazejudge.folder, check=True)
    for finding in found[:-1]:
        printed = subprocess.run([mazejudge.folder / "a.out"], input=finding["input"],
                                 capture_output=True, encoding="utf-8").stdout
        assert printed == finding["got"]
        assert printed.split(":")[-1] != finding["expected"]
    assert "from 111" in found[-1]["title"]


@pytest.mark.parametrize("answer, found", [
    ("7", "same-answer"), ("found ? head : -1", "counts-visited"),
    ("found ? que[tail - 1].s * 2 : -1", "slip"), (f"n == 1 && m > 1 ? -1 : {ANSWER}", "slip"),
    (f"que[tail - 1].s == 7 && found ? 9 : {ANSWER}", "unknown"),
])
def test_a_wrong_answer_gets_no_name_of_a_faulty_search(mazejudge, small_problem, answer, found):
    assert ids(findings(mazejudge, edited(TEXTBOOK, (ANSWER, answer)), *small_problem)) == [found]


def test_a_short_queue_is_told_from_a_narrow_integer(mazejudge, small_problem):
    source = edited(TEXTBOOK, ("que[1002 * 1002]", "que[1000]"))
    assert ids(findings(mazejudge, source, *small_problem)) == ["array-too-small"]


def test_findings_do_not_depend_on_the_jobs(mazejudge, small_problem, tmp_path):
    source = textbook("missing-direction", "unreachable-not-reported", "integer-overflow")
    one, many = (findings(mazejudge, source, *small_problem, "--jobs", jobs,
                          env={"XDG_CACHE_HOME": str(tmp_path / f"cache{jobs}")})
                 for jobs in (1, 5))
    assert one == many and len(one) == 3


def test_a_program_that_hangs_everywhere_gets_one_finding(mazejudge, small_problem):
    found = findings(mazejudge, "int main(void) { for (;;); }", *small_problem,
                     "--time-limit", 0.2)
    assert ids(found) == ["never-ends"]


JAVA = """public class Walk {
  public static void main(String[] arguments) {
    int[] cells = new int[1];
    System.out.println(cells[new java.util.Scanner(System.in).nextInt()]);
  }
}
"""
GO = """package main
import "fmt"
func main() {
    n := 0
    fmt.Scan(&n)
    fmt.Println(make([]int, 1)[n])
}
"""
CPP = """#include <cstdio>
int* volatile cells;
int main() {
  std::printf("%d\\n", cells[3]);
}
"""


@pytest.mark.parametrize("tool, name, source, line, cause", [
    ("g++", "maze.cpp", CPP, 4, "null pointer"),
    ("python3", "maze.py", "n = 1\nprint([][n])\n", 2, "IndexError"),
    ("javac", "maze.java", JAVA, 4, "ArrayIndexOutOfBounds"),
    ("go", "maze.go", GO, 6, "index out of range"),
], ids=["c++", "python", "java", "go"])
def test_a_crash_shows_its_line(mazejudge, tool, name, source, line, cause):
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")
    mazejudge.write("tests/a.in", "2 2\n0 0\n0 0\n1 1 2 2\n")
    [finding] = findings(mazejudge, source, "--tests", "tests", name=name)
    assert finding["id"] == "crash"
    assert f"{name}, line {line}:  {source.splitlines()[line - 1].strip()}" in finding["detail"]
    assert cause in finding["detail"]


def test_python_that_steps_past_the_edge_is_named(mazejudge):
    mazejudge.write("tests/a.in", "2 2\n0 0\n0 0\n1 1 2 2\n")
    source = edited(PYTHON, ("a < n", "a <= n"))
    [finding] = findings(mazejudge, source, "--tests", "tests", name="maze.py")
    assert finding["id"] == "leaves-the-grid" and "line 12" in finding["detail"]


def test_sizes_beyond_a_teachers_tests_are_not_held_against_a_program(mazejudge):
    mazejudge.write("tests/a.in", "1 2\n0 0\n1 1 1 1\n")
    found = findings(mazejudge, textbook("start-is-target", "array-too-small"), "--tests", "tests")
    assert ids(found) == ["start-is-target"]


def test_a_plain_problem_shows_its_smallest_failing_test(mazejudge):
    for name, number in (("a", 12345), ("b", 30), ("c", 2)):
        mazejudge.write(f"tests/{name}.in", f"{number}\n")
        mazejudge.write(f"tests/{name}.ans", f"{number * number}\n")
    [finding] = findings(mazejudge, "print(int(input()) * 2)", "--problem", "plain",
                         "--tests", "tests", name="square.py")
    assert [finding[key] for key in ("id", "input", "expected", "got")] == [
        "unknown", "30\n", "900\n", "60\n"]


@pytest.mark.parametrize("stop", ["", "if (que[head].x == n && que[head].y == m) break;"])
def test_zeros_from_a_missing_direction_are_not_taken_for_an_early_stop(mazejudge, stop):
    source = edited(
        textbook("no query", "missing-direction"),
        ("p = n, q = m;", "p = q = 0;"),
        ("    for (int k", f"    {stop}\n    for (int k"),
        (f'printf("%d\\n", {ANSWER});',
         "for (int i = 0; i < tail; i++) book[que[i].x][que[i].y] = que[i].s;\n"
         "for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++)\n"
         '  printf("%d%c", book[i][j], j < m ? 32 : 10);'))
    entry = mazejudge.judge(source, "--problem", "steps", name="maze.c")
    assert set(ids(entry["findings"])) - {"stops-at-target"} == {"missing-direction"}
    assert ("stop" in str(entry["advice"] + ids(entry["findings"]))) == bool(stop)
