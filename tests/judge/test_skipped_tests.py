"""Which built-in tests a failure rules out, and that no mark depends on it."""

import json

import pytest
from conftest import ROOT

SOLVER = (ROOT / "solutions" / "bfs.c").read_text()
PRINT = r'printf("%d\n", '


def verdicts(result, group):
    return [test["verdict"] for test in result["tests"] if test["group"] == group]


def judge(mazejudge, source, *flags):
    # The comment keeps another number of jobs from the cached result.
    return mazejudge.judge(f"{source}// {flags}\n", "--no-explain", *flags, name="a.c")


@pytest.mark.parametrize("jobs", [1, 4])
def test_a_timeout_skips_the_rest_of_its_group(mazejudge, jobs):
    source = "int main() { for (volatile int i;;) i = 0; }"
    result = judge(mazejudge, source, "--time-limit", 0.05, "--jobs", jobs)
    for group in result["groups"]:
        first, *rest = verdicts(result, group["name"])
        assert (first, set(rest)) == ("TLE", {"SKIP"})


def test_a_wrong_answer_skips_only_the_large_inputs_of_its_group(mazejudge):
    source = SOLVER.replace(PRINT, PRINT + "(rows > 1) + ")
    alone, crowded = (judge(mazejudge, source, "--jobs", jobs) for jobs in (1, 4))
    assert "SKIP" not in verdicts(alone, "small") + verdicts(alone, "medium")
    assert {"WA", "SKIP"} <= set(verdicts(alone, "large"))
    assert [test["verdict"] for test in alone["tests"]] == [
        test["verdict"] for test in crowded["tests"]]


def test_a_failure_in_one_group_skips_nothing_in_another(mazejudge):
    source = SOLVER.replace(PRINT, PRINT + "(rows == 5 && cols == 4) + ")
    result = judge(mazejudge, source)
    assert "WA" in verdicts(result, "sample") and set(verdicts(result, "large")) == {"AC"}


def test_an_answer_in_a_wrapping_is_no_failure(mazejudge):
    result = judge(mazejudge, SOLVER.replace(PRINT, r'printf("Steps: %d\n", '))
    assert {test["verdict"] for test in result["tests"]} == {"PE"}
    assert result["lenient_score"] == 100


def test_a_wrapping_that_only_large_tests_show_is_learnt_too(mazejudge):
    for number in range(1, 31):
        columns, wall = (number + 1, "0") if number <= 24 else (1000, "1")
        rows = 1 if number <= 24 else number
        grid = f"{'0 ' * (columns - 1)}{wall}\n" * rows
        mazejudge.write(f"t/{number}.in", f"{rows} {columns}\n{grid}1 1 1 {columns}\n")
    source = SOLVER.replace(PRINT, "say(").replace("int main(", r"""
void say(int steps) { steps < 0 ? puts("Stuck") : printf("Steps: %d\n", steps); }
int main(""")
    assert judge(mazejudge, source, "--tests", "t")["lenient_score"] == 100


def test_a_fix_is_no_gain_where_a_skipped_test_now_fails(mazejudge):
    def grade(wrong_from_cells, *flags):
        fault = f"(rows * cols >= {wrong_from_cells}) + "
        mazejudge.write("class/a.c", SOLVER.replace(PRINT, PRINT + fault))
        return mazejudge("grade", "class", "--no-explain", "--json", *flags, status=0).stdout

    mazejudge.write("old.json", grade(20_000))
    assert json.loads(grade(1_000_000, "--baseline", "old.json"))["comparison"]["better"] == []
