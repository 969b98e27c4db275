"""A program that reads or writes a fixed file is found out by watching it."""

import pytest
from programs import PLAIN, needs

DOUBLE = """#include <stdio.h>
int main() {{ int n = 0; {}; scanf("%d", &n); printf("%d", 2 * n{}); return 0; }}"""
CASES = {
    "relative": ('freopen("maze/maze.in", "r", stdin)', "PE", "maze/maze.in"),
    "absolute": ('freopen("/Users/someone/maze.txt", "r", stdin)', "PE", "/Users/someone"),
    "above": ('freopen("../data/in.txt", "r", stdin)', "PE", "../data/in.txt"),
    "windows": (r'freopen("D:\\work\\in.txt", "r", stdin)', "PE", r"D:\work\in.txt"),
    "both": ('freopen("a.in", "r", stdin); freopen("a.out", "w", stdout)', "PE", "a.out"),
    "both-checked": (
        'if (!freopen("a.in", "r", stdin)) return 1; freopen("a.out", "w", stdout)', "PE", "a.out"),
    "output-only": ('freopen("a.out", "w", stdout)', "PE", "a.out"),
    "guarded": ('\n#ifndef ONLINE_JUDGE\nfreopen("a.in", "r", stdin);\n#endif\n', "AC", ""),
    "falls-back": ('if (fopen("a.in", "r")) freopen("a.in", "r", stdin)', "AC", ""),
    "keeps-a-log": ('fputs("4", fopen("debug.log", "w"))', "AC", ""),
}  # fmt: skip


@pytest.fixture(autouse=True)
def doubling_tests(mazejudge):
    for number in (0, 2, 3):
        mazejudge.write(f"tests/{number}.in", f"{number}\n")
        mazejudge.write(f"tests/{number}.ans", f"{2 * number}\n")


@pytest.mark.parametrize("case", CASES)
def test_c(mazejudge, case):
    opening, verdict, advice = CASES[case]
    result = mazejudge.judge(DOUBLE.format(opening, ""), *PLAIN, name="a.c")
    assert result["verdict"] == verdict
    assert advice in " ".join(result.get("advice", []))


def test_wrong_logic_outranks_the_habit(mazejudge):
    source = DOUBLE.format(CASES["relative"][0], " + n / 3")
    result = mazejudge.judge(source, *PLAIN, "--lenient", name="a.c")
    assert [test["verdict"] for test in result["tests"]] == ["AC", "AC", "WA"]


def test_without_the_sandbox_too(mazejudge):
    source = DOUBLE.format(CASES["absolute"][0], "")
    assert mazejudge.judge(source, *PLAIN, "--no-sandbox", name="a.c")["verdict"] == "PE"


PYTHON = "import pathlib\nprint(2 * int((pathlib.Path(__file__).parent / 'in.txt').read_text()))"
GO = """package main
import ("fmt"; "os")
func main() { file, err := os.Open("maze/maze.in"); if err != nil { panic(err) }
  var n int; fmt.Fscan(file, &n); fmt.Println(2 * n) }"""
JAVA = """class A { public static void main(String[] words) throws Exception {
  System.out.println(2 * new java.util.Scanner(new java.io.File("src/in.txt")).nextInt()); } }"""


@pytest.mark.parametrize(
    "name, source",
    [
        ("a.py", PYTHON),
        pytest.param("a.go", GO, marks=needs("go")),
        pytest.param("A.java", JAVA, marks=needs("javac")),
    ],
    ids=["python", "go", "java"],
)
def test_other_languages(mazejudge, name, source):
    assert mazejudge.judge(source, *PLAIN, name=name)["verdict"] == "PE"


def test_a_crash_that_follows_the_missing_file_shows_with_it(mazejudge):
    result = mazejudge.judge('print(int(open("in.txt").read()) // 0)', *PLAIN, name="a.py")
    assert result["verdict"] == "RE" and "in.txt" in " ".join(result["advice"])
    assert "ZeroDivisionError" in result["tests"][0]["message"]
