"""Findings that need a real build or a real clock: sanitizers, warnings, memory and time."""

import pytest

from tests.judge.learners import ANSWER, PYTHON, TEXTBOOK, edited, textbook

RETURN = "  return 0;\n}"


@pytest.fixture
def judge(mazejudge):
    """The findings on the default problem, up to 60×60 unless another side is given."""
    def findings(source, *arguments, side=60, name="maze.c", extra=""):
        mazejudge.write("p.toml", f"[size]\nmax_rows = {side}\nmax_columns = {side}\n{extra}")
        return mazejudge.judge(source, "--problem", "p.toml", *arguments, name=name)["findings"]
    return findings


def ids(findings):
    return [finding["id"] for finding in findings]


def lines(finding, evidence):
    return [place["line"] for place in finding["places"] if place["evidence"] == evidence]


def test_a_status_other_than_0_is_no_crash(judge):
    [finding] = judge(edited(TEXTBOOK, (RETURN, "  return 3;\n}")))
    assert finding["id"] == "exit-status" and finding["got"] == finding["expected"]
    assert "3" in finding["title"] and "return 0" in finding["hint"]


def test_a_value_that_was_never_set_is_told_from_a_fault_of_logic(judge):
    source = edited(TEXTBOOK, ("  char c;\n", "  char c;\n  int* volatile extra = malloc(64);\n"
                                              "  extra[9] = 5, free(extra), extra = malloc(64);\n"),
                    (ANSWER, f"extra[9] + ({ANSWER})"),
                    ("<stdio.h>", "<stdio.h>\n#include <stdlib.h>"))
    assert ids(judge(source)) == ["uninitialised-value"]


def test_a_warning_points_at_its_line(judge):
    source = edited(TEXTBOOK, ("y > m) continue;", "y > m);"))
    finding = judge(source)[0]
    assert 17 in lines(finding, "warning")
    assert all("new" not in place for place in finding["places"])


def test_the_checked_build_runs_on_a_wrong_answer_too(judge):
    source = edited(TEXTBOOK, ("book[1005][1005]", "book[1005][31]"))
    [finding] = judge(source)
    assert finding["id"] == "array-too-small" and finding["verdict"] == "WA"
    assert lines(finding, "sanitizer") and lines(finding, "edit") == [3]


def test_an_edit_overrules_a_name_and_is_withheld(judge, mazejudge):
    source = edited(PYTHON, ("queue = deque", "seen = [[0] * m] * n\nqueue = deque"),
                    ("(a, b) not in steps:", "not seen[a][b] and (a, b) != (sx, sy):\n"
                                             "            seen[a][b] = 1"))
    [finding] = judge(source, name="maze.py", side=20)
    assert (finding["id"], lines(finding, "edit")) == ("shared-rows", [8])
    command = ["test", "maze.py", "--problem", "p.toml"]
    shown = mazejudge(*command, status=1).stdout
    assert "Line 8 is the place to look" in shown and "8 | seen = [[0] * m] * n" in shown
    assert "range" not in shown and "range" in mazejudge(*command, "--show-fix").stdout


def test_two_slips_get_a_line_each(judge):
    source = edited(TEXTBOOK, ("que[head].s + 1", "que[head].s + 2"), (": -1)", ": -2)"))
    findings = judge(source)
    assert ids(findings) == ["slip", "unreachable-not-reported"]
    assert [lines(finding, "edit")[0] for finding in findings] == [20, 25]


def test_state_from_the_last_case_is_shown_on_two_small_ones(judge, mazejudge):
    source = edited(TEXTBOOK, ("int main(void) {", "int one(void) {"))
    source += 'int main(void) { int cases; scanf("%d", &cases); while (cases--) one(); }\n'
    [finding] = judge(source, side=20, extra='[input]\ncases = "counted"\n')
    assert finding["id"] == "state-left-over"
    assert finding["input"].startswith("2\n") and len(finding["input"]) < 80
    mazejudge.write("maze.in", finding["input"])
    mazejudge("check", "maze.in", "--strict", "--problem", "p.toml", status=0)


def test_debugging_output_is_blamed_and_its_witness_can_be_saved(judge, mazejudge):
    source = edited(TEXTBOOK, ("    for (int k", "    for (int i = 0; i < 30; i++) "
                                                 "fputc('.', stderr);\n    for (int k"))
    arguments = ["--time-limit", 0.2]
    [finding] = judge(source, *arguments, side=600)
    assert finding["id"] == "slow-input-output" and "stderr" in finding["hint"]
    shown = mazejudge("test", "maze.c", "--problem", "p.toml", *arguments, "--save", "kept").stdout
    assert "Smallest" not in shown and "--save" in shown and "×" in finding["caption"]
    [saved] = (mazejudge.folder / "kept").glob("*.in")
    assert saved.read_text() == finding["input"]


def test_unbuffered_reading_is_blamed(judge):
    source = edited(TEXTBOOK, ("  char c;\n", "  char c;\n  setvbuf(stdin, 0, _IONBF, 0);\n"))
    [finding] = judge(source, "--time-limit", 0.08, side=1000)
    assert finding["id"] == "slow-input-output" and "reading" in finding["title"]


def test_a_short_circular_queue_fails_on_a_small_tree(judge):
    source = textbook().replace("que[head]", "que[head % 2010]").replace(
        "que[tail]", "que[tail % 2010]").replace("que[tail - 1]", "que[(tail - 1) % 2010]")
    [finding] = judge(source, side=1000)
    assert int(finding["input"].split()[0]) < 200 and "Smallest" not in finding["caption"]
    assert "queue" in finding["title"]


def test_stress_catches_a_write_outside_an_array_that_changes_no_answer(mazejudge):
    source = edited(TEXTBOOK, ("int a[1005][1005],", "int a[52][50],"))
    mazejudge.write("maze.c", source)
    mazejudge.write("p.toml", "[size]\nmax_rows = 50\nmax_columns = 50\n")
    mazejudge("test", "maze.c", "--problem", "p.toml", status=0)
    [entry] = mazejudge.json("stress", "maze.c", "--problem", "p.toml", "--seconds", 100,
                             status=1)["submissions"]
    [finding] = entry["findings"]
    assert (finding["id"], lines(finding, "sanitizer")) == ("array-too-small", [10])
