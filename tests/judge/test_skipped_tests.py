"""Which built-in tests a failure rules out, and that no mark depends on it."""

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
