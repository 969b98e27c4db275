"""`run`: one program on one input."""

import pytest
from classroom import BROKEN, LABELLED, MAZES, MISSING_DIRECTION, ON_MAZES, RIGHT, write_class
from programs import c_program

BODY = RIGHT.index("{", RIGHT.index("main(")) + 1


def starting_with(statements):
    return RIGHT[:BODY] + statements + RIGHT[BODY:]


@pytest.fixture
def run(mazejudge):
    write_class(mazejudge, {})

    def run_source(source, *arguments, **options):
        mazejudge.write("maze.c", source)
        return mazejudge("run", "maze.c", *arguments, *ON_MAZES, **options)

    return run_source


def rows(done):
    return [line.split() for line in done.stdout.splitlines()]


@pytest.mark.parametrize("operand", [(), ("-",), ("mazes/up.in",), ("up",), ("UP",)])
def test_the_output_stands_beside_the_answer(run, operand):
    done = run(MISSING_DIRECTION, *operand, input=MAZES["up"], status=1)
    assert done.stdout.startswith("WA  maze.c on ")
    assert ["-1", "4"] in rows(done) and ["1", "1", "1", "3"] in rows(done)


def test_an_input_is_cleaned_as_tests_are(run):
    done = run(RIGHT, input="\ufeff" + MAZES["up"].replace("\n", "\r\n").replace(" ", "\t"))
    assert done.returncode == 0 and ["4", "4"] in rows(done)


def test_all_output_is_shown_and_none_steers_the_terminal(run):
    chatty = starting_with(r'''for (int i = 0; i < 20000; ++i) {
        printf("out %d\n", i); fprintf(stderr, "err %d\033[2J\n", i); }''')
    done = run(chatty, "up", status=1)
    assert done.stdout.count("out ") >= 20000
    assert done.stdout.count("\\x1b[2J") == 20000 and "\x1b" not in done.stdout


def test_a_crash_keeps_what_was_printed_before_it(run):
    done = run(c_program('fputs("so far", stderr); abort();'), "up", status=1)
    assert done.stdout.startswith("RE") and "SIGABRT" in done.stdout and "so far" in done.stdout


@pytest.mark.parametrize("source", [
    LABELLED, starting_with('freopen("maze.in", "r", stdin); freopen("maze.out", "w", stdout);')])
def test_habits_are_judged_as_test_judges_them(run, mazejudge, source):
    own = "1 4\n0 0 0 0\n1 1 1 4\n"
    assert run(source, input=own, status=1).stdout.startswith("PE")
    run(source, "--lenient", input=own, status=0)
    result = mazejudge.json("run", "maze.c", *ON_MAZES, input=own)
    assert result["expected"] == "3\n" and result["output"].endswith("3\n")
    assert result["advice"] == mazejudge.judge(source, *ON_MAZES, name="maze.c")["advice"] != []


def test_a_built_in_test_is_found_by_name_and_saved(mazejudge):
    mazejudge.write("maze.c", RIGHT)
    mazejudge("run", "maze.c", "edge/start-is-target", "--save", "kept.in", status=0)
    assert mazejudge.json("check", "kept.in")["distance"] == 0
    assert "edge/start-is-target" in mazejudge("run", "maze.c", "start-is-traget", status=2).stderr


def test_bad_programs_and_inputs(run):
    assert "undeclared" in run(BROKEN, "up", status=1).stdout
    assert "line 2" in run(RIGHT, input="1 2\n0 x\n1 1 1 2\n", status=2).stderr
    assert "walled" in run(RIGHT, "waled", status=2).stderr
    run(RIGHT, "up", "--save", "maze.c", status=2)


def test_a_plain_input_is_checked_only_where_it_has_an_answer(mazejudge):
    mazejudge.write("a.c", c_program(""))
    mazejudge.write("1.in", "1\n")
    plain = ("run", "a.c", "1.in", "--problem", "plain")
    assert "not checked" in mazejudge(*plain, status=0).stdout
    mazejudge.write("1.ans", "no\n")
    assert ["ok", "no"] in rows(mazejudge(*plain, status=1))
