"""A program that does no search scores 0, whatever the problem."""

import pytest

# Reads the default input format, with or without a query, and prints `answer`.
PROGRAM = """#include <stdio.h>
#include <stdlib.h>
int n, m, a = 1, b = 1, c, d, wall[52][52], steps[52][52];
int search(void) {
  for (int i = 0; i < 52 * 52; i++) steps[i / 52][i % 52] = 9999;
  steps[a][b] = 0;
  for (int changed = 1; changed--;)
    for (int i = 1; i <= n; i++)
      for (int j = 1; j <= m; j++)
        for (int k = 0; k < 4; k++) {
          int near = steps[i + (k == 0) - (k == 1)][j + (k == 2) - (k == 3)] + 1;
          if (!wall[i][j] && near < steps[i][j]) steps[i][j] = near, changed = 1;
        }
  return steps[c][d];
}
int main(void) {
  if (scanf("%d %d", &n, &m) != 2) return 1;
  for (int i = 0; i < n * m; i++) if (scanf("%d", &wall[i / m + 1][i % m + 1]) != 1) return 1;
  if (scanf("%d %d %d %d", &a, &b, &c, &d) != 4) c = n, d = m;
  int manhattan = abs(a - c) + abs(b - d);
  STATEMENT;
  return 0;
}
"""
SMALL = "size = {max_rows = 12, max_columns = 12}\n"
CORNER = SMALL + 'input.query = "none"\n'
PROBLEMS = {
    "query": SMALL,
    "only-unreachable-edges": CORNER + "promises = {distinct = true, open_target = true}",
    "only-one-cell-edge": CORNER + "promises.reachable = true",
    "no-room-for-detours-in-small": CORNER + "groups.small.max_side = 3",
    "per-test": SMALL + "groups = {small.per_test = true, edge.per_test = true}",
    "own-groups": SMALL + "groups = {sample.points = 9, mine = {points = 9, tests = ['a.in']}}",
}
GUESSES = ["0", "-1", "1", "manhattan", "wall[c][d] ? -1 : manhattan", "manhattan ? -1 : 0"]


def judge(mazejudge, problem, statement):
    mazejudge.write("a.in", "1 2\n0 0\n1 1 1 2\n")
    mazejudge.write("p.toml", problem)
    source = PROGRAM.replace("STATEMENT", statement)
    return mazejudge.judge(source, "--problem", "p.toml", "--no-explain", name="a.c")


@pytest.mark.parametrize("problem", PROBLEMS)
def test_no_guess_earns_anything(mazejudge, problem):
    for guess in GUESSES:
        result = judge(mazejudge, PROBLEMS[problem], f'printf("%d\\n", {guess})')
        assert (result["score"], result["lenient_score"]) == (0, 0), guess


def test_a_search_that_forgets_the_edge_cases_loses_only_them(mazejudge):
    forgetful = 'printf("%d\\n", search())'
    groups = judge(mazejudge, CORNER, forgetful)["groups"]
    assert [group["name"] for group in groups if group["verdict"] != "AC"] == ["edge"]
    result = judge(mazejudge, PROBLEMS["per-test"], forgetful)
    edge = next(group for group in result["groups"] if group["name"] == "edge")
    assert 0 < edge["passed"] < edge["total"]
    share = edge["points"] * edge["passed"] / edge["total"]
    assert result["score"] == pytest.approx(100 - edge["points"] + share, abs=0.02)


def test_a_guess_that_is_always_right_keeps_its_marks(mazejudge):
    problem = CORNER.replace("12", "3") + "promises.reachable = true"
    assert judge(mazejudge, problem, 'printf("%d\\n", manhattan)')["score"] == 100


def test_a_yes_no_problem_has_both_answers_at_every_size(mazejudge):
    groups = "groups = {small.max_side = 6, medium.max_side = 9}"
    problem = CORNER + 'output.answer = "yes-no"\n' + groups
    right = 'search() < 9999 ? "Yes" : "No"'
    assert judge(mazejudge, problem, f"puts({right})")["score"] == 100
    for word in ("Yes", "No"):
        assert judge(mazejudge, problem, f'puts("{word}")')["score"] == 0
        for size in ("n == 12 && m == 12", "n == 9 && m == 9", "n == 1 && m == 12"):
            assert judge(mazejudge, problem, f'puts({size} ? "{word}" : {right})')["score"] < 100
