"""The checkers, validators and solutions of a package, built and run."""

import subprocess

import pytest

# One of each kind.
SHIPPED = ["abc007-c", "poj-3984", "lanqiao-xueba", "acwing-1101", "luogu-p1443"]
FLAGS = {"kattis": "-O2 -std=gnu++23 -static", "domjudge": "-O2 -std=gnu++20",
         "hydro": "-O2 -std=c++14", "luogu": "-fno-asm -std=c++14 -O2"}
# Two shortest paths, and then none, in the odd problem's dialect.
ROOM = "4\n2 2\n1 1\n\\\\\\\\\n\\''\\\n\\''\\\n\\\\\\\\\n"
CUT = ROOM.replace("\\''\\\n\\''", "\\'\\\\\n\\\\'")
NO_PATH = '无路 "%s" ??/ ; kYes = \\\n'
OUTPUTS = [b"3 1 1 1 2 2 2", b"\xef\xbb\xbf3\r\n1 1\r\n2 1\r\n2 2\r\n", NO_PATH.encode(), b"",
           b"-1", b"3 1 1 2 2", b"3 1 1 1 2 2 2 0", b"9223372036854775808", b"NaN", b"\0\xff",
           b"ok \nscore(100)"]


def run(program, stdin, *arguments):
    return subprocess.run([program, *arguments], input=stdin, capture_output=True, timeout=60)


def ask_checker(judge, checker, folder):
    """Whether it accepts, and its message otherwise, by the judge's convention."""
    maze, output, answer = (folder / name for name in ("maze.in", "maze.out", "maze.ans"))
    if judge in ("kattis", "domjudge"):
        status = run(checker, output.read_bytes(), maze, answer, f"{folder}/").returncode
        assert status in (42, 43)
        return status == 42, "" if status == 42 else (folder / "judgemessage.txt").read_text()[:-1]
    done = run(checker, b"", maze, output, answer)
    verdict = {0: "ok accepted", 1: "wrong answer "}[done.returncode]
    assert done.stderr.startswith(verdict.encode()) and done.stderr.count(b"\n") == 1
    return done.returncode == 0, done.stderr.decode()[len(verdict):-1]


@pytest.mark.parametrize("judge", FLAGS)
def test_the_checker_agrees_with_check(mazejudge, export, build, odd_problem, judge):
    (source,) = export(judge, odd_problem).rglob("checker.c*")
    checker = build(source, FLAGS[judge])
    accepted = 0
    for maze, answer in [(ROOM, "3\n1 1\n1 2\n2 2\n"), (CUT, NO_PATH)]:
        mazejudge.write("maze.in", maze)
        mazejudge.write("maze.ans", answer)
        for output in OUTPUTS:
            mazejudge.write("maze.out", output)
            own = mazejudge.json("check", "maze.in", "maze.out", "--problem", odd_problem)
            assert ask_checker(judge, checker, mazejudge.folder) == (
                own["verdict"] == "AC", own["message"])
            accepted += own["verdict"] == "AC"
            if judge == "hydro":  # A hack comes with an empty answer file.
                mazejudge.write("maze.ans", "")
                assert ask_checker(judge, checker, mazejudge.folder) == (
                    own["verdict"] == "AC", own["message"])
                mazejudge.write("maze.ans", answer)
    assert accepted == 3
    jury_failure = 1 if judge in ("kattis", "domjudge") else 3
    assert run(checker, b"", "gone", "gone", "gone").returncode == jury_failure


def test_students_are_told_the_difference_only_on_samples(mazejudge, export, build):
    mazejudge.write("mine/sample.in", "1 2\n0 0\n1 1 1 2\n")
    mazejudge.write("mine/hidden.in", "1 3\n0 0 0\n1 1 1 3\n")
    package = export("domjudge", "distance", "--tests", "mine")
    checker = build(package / "output_validators/checker/checker.cpp", "-std=c++14")

    def messages(pattern):
        (test,) = package.glob(pattern)
        assert run(checker, b"77", test, test.with_suffix(".ans"), package).returncode == 43
        return [(package / f"{reader}message.txt").read_text() for reader in ("judge", "team")]

    jury, student = messages("data/sample/*.in")
    assert "77" in jury and student == jury
    jury, student = messages("data/secret/*hidden.in")
    assert "77" in jury and student == "wrong answer on a secret test\n"


@pytest.mark.parametrize("judge, valid", [("kattis", 42), ("hydro", 0)])
def test_the_validator_takes_only_legal_tests(export, build, odd_problem, judge, valid):
    package = export(judge, odd_problem)
    (source,) = package.rglob("validator.c*")
    validator = build(source, "-std=c++14")
    statuses = {run(validator, test.read_bytes()).returncode for test in package.rglob("*.in")}
    assert statuses == {valid}
    assert run(validator, ROOM.encode()).returncode == valid
    for broken in (ROOM + "\n", "0" + ROOM, ROOM.replace(" ", "  "), ROOM[:-2] + "'\n", ""):
        assert run(validator, broken.encode()).returncode == 43


def passes(program, test):
    """The package's solutions find the same path as the oracle, so bytes can be compared."""
    return run(program, test.read_bytes()).stdout == test.with_suffix(".ans").read_bytes()


@pytest.mark.parametrize("name", SHIPPED)
def test_the_accepted_solution_keeps_to_the_format(export, build, small_copy, name):
    package = export("domjudge", small_copy(name))
    folders = {path.name for path in (package / "submissions").iterdir()}
    assert folders - {"time_limit_exceeded"} == {"accepted", "wrong_answer"}
    (source,) = package.glob("submissions/accepted/*")
    program = build(source, "-std=c++14")
    assert {passes(program, test) for test in package.rglob("*.in")} == {True}


@pytest.mark.parametrize("name", ["odd", "baekjoon-7576"])
def test_each_wrong_solution_is_in_its_folder(mazejudge, export, build, small_copy, odd_problem,
                                              name):
    problem = odd_problem if name == "odd" else small_copy(name)
    package = export("kattis", problem) / "maze"
    groups = [list(folder.glob("*.in")) for folder in package.glob("data/secret/*/")]
    sources = [path for path in package.glob("submissions/*/*") if path.stem != "every_path"]
    assert len(sources) >= 3
    for source in sources:
        program = build(source, "-std=c++14")
        passed = [all(passes(program, test) for test in tests) for tests in groups]
        folder = "accepted" if all(passed) else \
            "partially_accepted" if any(passed) else "wrong_answer"
        assert source.parent.name == folder, source.name


def test_the_slow_solution_is_right_but_slow(export, build, odd_problem):
    package = export("domjudge", odd_problem)
    (source,) = package.glob("submissions/time_limit_exceeded/*")
    program = build(source, "-O2 -std=c++14")
    assert {passes(program, test) for test in package.glob("data/secret/??-small-*.in")} == {True}
    roomiest = max(package.rglob("*.in"), key=lambda test: test.read_text().count("'"))
    with pytest.raises(subprocess.TimeoutExpired):
        subprocess.run([program], input=roomiest.read_bytes(), timeout=1)
