"""The five languages, and the promise that a quick build means what a plain one does."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from programs import PLAIN, needs, write_ok_tests

SOLUTIONS = Path(__file__).resolve().parents[2] / "solutions"
GO = needs("go")
JAVA = needs("javac")


@pytest.mark.parametrize(
    "name, problem",
    [
        ("go_walk.cpp", "distance"),
        ("go_walk.cpp", "steps"),
        ("array_queue.cpp", "distance"),
        ("array_queue.cpp", "corner"),
        ("std_queue.cpp", "distance"),
        ("fast.cpp", "distance"),
        ("shortest_path.cpp", "path"),
        ("bfs.c", "distance"),
        ("bfs.py", "distance"),
        pytest.param("bfs.go", "distance", marks=GO),
        pytest.param("Main.java", "distance", marks=JAVA),
    ],
)
def test_the_references_are_accepted(mazejudge, name, problem):
    result = mazejudge.json("test", SOLUTIONS / name, "--problem", problem, status=0)
    (submission,) = result["submissions"]
    assert (submission["verdict"], submission["score"], submission["findings"]) == ("AC", 100, [])


def java(body, heading="public class Main"):
    return f"{heading} {{ public static void main(String[] words) throws Exception {{ {body} }} }}"


def go(body):
    heading = 'package main\nimport "fmt"\nvar kept [][]byte\n'
    return f'{heading}func main() {{ {body}; fmt.Print("ok") }}'


OK = 'System.out.println("ok");'
CASES = {
    "c-defines-online-judge": ("a.c", '#if ONLINE_JUDGE\nmain() { puts("ok"); }\n#endif', "AC"),
    "odd-path": ("作业 一/-my $(maze).CPP", '#include <cstdio>\nint main() { puts("ok"); }', "AC"),
    "name-that-libc-has": (
        "a.c", '#include <stdio.h>\nint _nl_domain_bindings = 1, __libc_errno = 1, '
        '__progname_full = 1;\nint main() { puts("ok"); }', "AC"),
    "python-syntax": ("a.py", "print('ok'", "CE"),
    "python-exception": ("a.py", "[][0]", "RE"),
    "python-memory": ("a.py", "x = [0] * 10 ** 13", "MLE"),
    "python-named-like-a-module": ("queue.py", "import queue\nqueue.Queue()\nprint('ok')", "AC"),
    "python-in-gbk": ("a.py", "x = '迷宫'\nprint('ok')".encode("gbk"), "PE"),
    "python-thread": (
        "a.py", "import threading\nthreading.Thread(target=print, args=['ok']).start()", "AC"),
    "go-unused": ("a.go", go("x := 1"), "CE"),
    "go-panic": ("a.go", go("kept[0] = nil"), "RE"),
    "go-garbage": (
        "a.go", go("for i := 0; i < 60; i++ { kept = [][]byte{make([]byte, 9e6)} }"), "AC"),
    "go-memory": (
        "a.go", go("for { kept = append(kept, []byte(fmt.Sprintf(\"%999999d\", 1))) }"), "MLE"),
    "java-any-class": ("from-moodle.JAVA", java(OK, "package a.b;\npublic class Maze"), "AC"),
    "java-not-public": ("Main.java", "\ufeffclass Other {}\n" + java(OK, "class Solver"), "AC"),
    "java-no-main": ("Main.java", "class Main {}", "CE"),
    "java-exception": ("Main.java", java("words[0].trim();"), "RE"),
    "java-memory": ("Main.java", java("words = new String[200000000];"), "MLE"),
    "java-large-array": ("Main.java", java("int[] a = new int[40000000];" + OK), "AC"),
    "java-slow-on-a-small-input": (
        "Main.java", java("for (long end = System.nanoTime() + 2500000000L; "
                          "System.nanoTime() < end;) {}" + OK), "AC"),
    "java-deep-in-a-small-thread": (
        "Main.java", java("for (int i = 0; i < 3000; i++) f(1000); new Thread(null, () -> { "
                          "f(40000); " + OK + ' }, "", 1 << 20).start(); } '
                          "static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1);"), "AC"),
    "java-garbage": (
        "Main.java", java("for (int i = 0; i < 99; i++) words = new String[3000000];" + OK), "AC"),
}  # fmt: skip
MARKS = {"go": GO, "java": JAVA}


@pytest.mark.parametrize(
    "case", [pytest.param(case, marks=MARKS.get(case.split("-")[0], ())) for case in CASES]
)
def test_verdict(mazejudge, case):
    name, source, verdict = CASES[case]
    write_ok_tests(mazejudge)
    result = mazejudge.judge(source, *PLAIN, "--time-limit", 3, name=name)
    assert result["verdict"] == verdict, result


def test_python_gets_five_times_the_limit(mazejudge):
    write_ok_tests(mazejudge)
    source = "import time\nwhile time.process_time() < 0.3: pass\nprint('ok')"
    assert mazejudge.judge(source, *PLAIN, "--time-limit", 0.1, name="a.py")["verdict"] == "AC"


def test_a_virtualenv_gives_its_packages_and_not_its_folder(mazejudge):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", mazejudge.folder], check=True)
    next(mazejudge.folder.glob("lib/*/site-packages")).joinpath("mine.py").write_text("x = 'ok'")
    write_ok_tests(mazejudge)
    source = f"""import mine
try:
    open("{mazejudge.folder}/tests/1.ans")
except PermissionError:
    print(mine.x)"""
    path = f"{mazejudge.folder}/bin:{os.environ['PATH']}"
    assert mazejudge.judge(source, *PLAIN, name="a.py", env={"PATH": path})["verdict"] == "AC"


BITS = "#include <bits/stdc++.h>\n"
MEANINGS = {
    "plain": BITS + "int main() { std::cout << __LINE__ << __FILE__ << __COUNTER__; }",
    "comments": "/* a\n b */ // c\r\n\r\n" + BITS + "int main() { std::cout << __LINE__; }",
    "macro-first": "#define NDEBUG\n" + BITS + 'int main() { assert(0); puts("off"); }',
    "macro-after": BITS + "#define NDEBUG\n#include <cassert>\nint main() { assert(0); }",
    "commented-out": "// " + BITS + '#include <cstdio>\nint y1; int main() { printf("%d", y1); }',
    "spliced-comment": "// \\\n" + BITS + "#include <cstdio>\nint y1; int main() { putchar(49); }",
    "disabled": "#if 0\n" + BITS + "#endif\n#include <cstdio>\nint y1; int main() { putchar(49); }",
}  # fmt: skip


@pytest.mark.parametrize("case", MEANINGS)
def test_a_precompiled_header_changes_no_meaning(mazejudge, case):
    mazejudge.write("maze.cpp", MEANINGS[case])
    subprocess.run(["g++", "-std=gnu++17", "maze.cpp"], cwd=mazejudge.folder, check=True)
    mazejudge.write("tests/1.in", "")
    mazejudge.write("tests/1.ans", subprocess.check_output(mazejudge.folder / "a.out"))
    # A header is made by the second build at the latest.
    for edit in ("", "\n"):
        assert mazejudge.judge(MEANINGS[case] + edit, *PLAIN)["verdict"] == "AC"


def test_a_precompiled_header_lends_no_declaration(mazejudge):
    write_ok_tests(mazejudge)
    for edit in range(3):
        source = f'#include <iostream>\nint main() {{ std::queue<int> q{edit}; puts("ok"); }}'
        assert mazejudge.judge(source, *PLAIN)["verdict"] == "PE"


STANDARDS = {
    "c++98": "#include <utility>\nint a; void f() { std::make_pair<int, int>(a, a); }",
    "c++14": "auto f() throw(int) { return 1; }",
    "c++17": "#include <tuple>\n#include <optional>\nstd::optional<int> concept;",
    "c++20": "#include <set>\nbool b = std::set<int>().contains(1);",
    "c++23": "#include <utility>\nenum E { e }; int i = std::to_underlying(e);",
}
PRINTS_OK = '\n#include <cstdio>\nint main() { puts("ok"); }\n'


@pytest.mark.parametrize("standard", STANDARDS)
def test_any_standard_is_accepted(mazejudge, standard):
    write_ok_tests(mazejudge)
    assert mazejudge.judge(STANDARDS[standard] + PRINTS_OK, *PLAIN)["verdict"] == "AC"


def test_a_slip_in_newer_cpp_is_the_only_error(mazejudge):
    write_ok_tests(mazejudge)
    result = mazejudge.judge(STANDARDS["c++20"] + "\nint n = slip;" + PRINTS_OK, *PLAIN)
    assert "slip" in result["build_errors"] and "contains" not in result["build_errors"]


def test_a_problem_can_pin_the_standard(mazejudge):
    write_ok_tests(mazejudge)
    mazejudge.write("p.toml", 'task = "plain"\ncpp_standard = "c++14"\nc_standard = "c89"\n')
    flags = ("--problem", "p.toml", "--tests", "tests", "--no-explain")
    verdicts = [mazejudge.judge(STANDARDS[s] + PRINTS_OK, *flags)["verdict"] for s in STANDARDS]
    assert verdicts == ["CE", "AC", "CE", "CE", "CE"]
    c99 = 'int main() { for (int i = 0; i < 1; i++) puts("ok"); return 0; }'
    assert mazejudge.judge(c99, *flags, name="a.c")["verdict"] == "CE"


def test_old_c_is_accepted_by_every_gcc(mazejudge):
    write_ok_tests(mazejudge)
    source = 'f(n) { return; }\nmain() { char* p = (int*)0; system("pause"); puts("ok"); f(1); }'
    assert mazejudge.judge(source, *PLAIN, name="a.c")["verdict"] == "AC"


@pytest.mark.parametrize("name, source, said", [
    ("a.c", "// 好，\nint main() { return 0； }", ["2: error: ； is full-width punctuation. Type ;"]),
    ("a.c", "int main() {\nputs（\"，\"); }".encode("gbk"), ["2: error: （ is full-width"]),
    ("a.c", "int main() {\n\u00a0return 0; }", ["2: error: this line has a no-break space"]),
    ("a.c", '#pragma region 一，二\n#if 0\n；\n#endif\nchar* s = "；" /* ， */', []),
    ("a.py", "print(“好，！”)", ["1: error: “ is a full-width", "1: error: ” is a full-width"]),
    ("a.py", 'x = 1\nprint("好，”)', ["2: error: ” is a full-width"]),
    ("a.py", "x = 1\nif x: print x", ["2: error: this is Python 2"]),
    ("a.py", "print（1）", ["1: error: （ is full-width", "1: error: ） is full-width"]),
    ("a.py", "'''，\nprint x'''  # ；\nprint(1", []),
    pytest.param("a.go", "package main\nfunc main(){\u3000}", ["2: error: this line has a full-"],
                 marks=needs("go")),
    pytest.param("A.java", "class A { int a，b; }", ["1: error: ， is full"], marks=needs("javac")),
])  # fmt: skip
def test_obscure_build_errors_are_put_plainly(mazejudge, name, source, said):
    write_ok_tests(mazejudge)
    result = mazejudge.judge(source, *PLAIN, name=name)
    lead = f"{name}, line "
    plain = [line for line in result["build_errors"].splitlines() if line.startswith(lead)]
    assert result["verdict"] == "CE" and len(plain) == len(said), result["build_errors"]
    assert all(line.startswith(lead + start) for line, start in zip(plain, said)), plain


@pytest.mark.parametrize("source, has_site", [
    ("import collections, os.path\nsys.exit", False), ("def f(): exit()", True),
    ("try: import numpy\nexcept ImportError: pass", True), ("eval('quit')", True),
])  # fmt: skip
def test_python_starts_without_site_only_where_that_cannot_show(mazejudge, source, has_site):
    write_ok_tests(mazejudge)
    program = f"import sys\n{source}\nprint('ok' if sys.flags.no_site != {has_site} else 'no')"
    assert mazejudge.judge(program, *PLAIN, name="a.py")["verdict"] == "AC"
