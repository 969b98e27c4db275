"""The shipped exercises and a teacher's own forms: right programs pass, and mistakes do not."""

from itertools import permutations

import pytest

from tests.judge.exercises import MAINS, SIZE, small_copy, solution

PROMPT = ("int main(void) {", 'int main(void) { puts("Maze solver, version 2");')
ASKS = ("void reset(void) {", 'void reset(void) { printf("Enter the maze:\\n");')
# A later start is ignored.
ONE_START = ("void start(int r, int c) {", "void start(int r, int c) { if (tail) return;")
# Each start is searched from as it is read, and keeps what it reaches first.
GREEDY = ("queue[tail++] = r * N + c; }", "queue[tail++] = r * N + c; int search(); search(); }")
DEPTH_FIRST = ("queue[head] / N, c = queue[head++] % N", "queue[--tail] / N, c = queue[tail] % N")
BACKWARDS = ("  if (steps[r][c]) path(form, r - dr[via[r][c]], c - dc[via[r][c]]);\n", "",
             '[via[r][c]]);\n}', '[via[r][c]]);\n'
             "if (steps[r][c]) path(form, r - dr[via[r][c]], c - dc[via[r][c]]); }")
SWAPPED = ("m = number(), n = number();", SIZE)
STALE = ("EACH steps[i][j] = -1;", "EACH if (!steps[i][j]) steps[i][j] = -1;")


def judge(mazejudge, problem, source, *flags):
    if problem in MAINS:
        problem = small_copy(mazejudge, problem)
    return mazejudge.judge(source, "--problem", problem, "--no-explain", *flags, name="a.c")


def failed_groups(result):
    return [group["name"] for group in result["groups"]
            if group["verdict"] != "AC" and group["points"]]


def test_problems_lists_them_all(mazejudge):
    names = [entry["name"] for entry in mazejudge.json("problems")["problems"]]
    assert names[0] == "distance" and set(MAINS) < set(names)
    table = mazejudge("problems", status=0).stdout
    assert [line.split()[0] for line in table.splitlines()[1:len(names) + 1]] == names


@pytest.mark.parametrize("name", MAINS)
def test_a_right_program_passes_and_prompts_are_read_through(mazejudge, name):
    assert judge(mazejudge, name, solution(name))["verdict"] == "AC"
    result = judge(mazejudge, name, solution(name, *PROMPT, *ASKS))
    assert (result["verdict"], result["lenient_score"]) == ("PE", 100)


@pytest.mark.parametrize("name", MAINS)
def test_gen_check_and_show_agree(mazejudge, name):
    for family in ("braided", "sealed"):
        text = mazejudge("gen", family, "--problem", name, status=0).stdout
        mazejudge("check", "-", "--strict", "--problem", name, input=text, status=0)
        assert "S" in mazejudge("show", "-", "--problem", name, input=text, status=0).stdout


@pytest.mark.parametrize("name, edits", [
    ("acwing-1101", STALE),
    ("baekjoon-7562", STALE),
    ("baekjoon-7562", ("cases = number(); cases--;", "number(); !cases--;")),
    ("baekjoon-7576", ONE_START),
    ("acwing-173", ONE_START),
    ("acwing-173", GREEDY),
    ("baekjoon-7576", SWAPPED),
    ("acwing-188", SWAPPED),
    ("acwing-188", ("|| wall[u][v]", "")),
    ("acwing-188", ("|| wall[u][v]", "|| wall[u][v] || wall[r + dr[k] / 2][c + dc[k] / 2]")),
    ("poj-3984", DEPTH_FIRST),
    ("poj-3984", ("k < moves", "k < 3")),
    ("nowcoder-hj43", ("k < moves; k++", "k < moves; k += 2")),
    ("acwing-1076", BACKWARDS),
    ("cses-1193", BACKWARDS),
    ("cses-1193", ('"DLRU"', '"DRLU"')),
    ("baekjoon-14940", ("wall[i][j] ? 0 : steps", "steps")),
])
def test_a_mistake_in_the_logic_loses_the_first_group(mazejudge, name, edits):
    result = judge(mazejudge, name, solution(name, *edits), "--lenient")
    assert "small" in failed_groups(result)


@pytest.mark.parametrize("name", ["acwing-188", "baekjoon-7562", "luogu-p1443"])
def test_every_move_of_the_knight_is_needed(mazejudge, name):
    for move in range(8):
        source = solution(name, "int u =", f"if (k == {move}) continue; int u =")
        mazejudge.write(f"class/{move}.c", source)
    result = mazejudge.json("grade", "class", "--problem", small_copy(mazejudge, name),
                            "--no-explain", "--fail-fast")
    assert [entry["verdict"] for entry in result["submissions"]] == ["WA"] * 8


def test_only_one_order_of_directions_gives_the_first_path(mazejudge):
    # The order of one pair is enough to tell each wrong order from the right one.
    for pair in permutations("DLRU", 2):
        if pair[0] > pair[1]:
            continue
        order = [letter for letter in "DLRU" if letter != pair[1]]
        order.insert(order.index(pair[0]), pair[1])
        loop = f"""for (const char* o = "{''.join(order)}"; *o; o++) {{
            int k = strchr(letters, *o) - letters;"""
        mazejudge.write(f"class/{''.join(order)}.c", solution(
            "lanqiao-xueba", "for (int k = 0; k < moves; k++) {",
            'const char* letters = "DLRU";' + loop))
    result = mazejudge.json("grade", "class", "--problem", small_copy(mazejudge, "lanqiao-xueba"),
                            "--no-explain", "--fail-fast")
    assert [entry["verdict"] for entry in result["submissions"]] == ["WA"] * 6


@pytest.mark.parametrize("name, edits", [
    ("baekjoon-7576", ("steps[i][j] < 0 ||", "")),
    ("baekjoon-14940", ("wall[i][j] ? 0", "steps[i][j] < 0 ? 0")),
    ("acwing-1101", ('puts("oop!")', 'puts("0")')),
])
def test_forgetting_the_edge_cases_loses_only_them(mazejudge, name, edits):
    assert failed_groups(judge(mazejudge, name, solution(name, *edits))) == ["edge"]


def test_depth_first_search_is_right_where_there_is_one_route(mazejudge):
    name = "nowcoder-hj43"
    assert judge(mazejudge, name, solution(name, *DEPTH_FIRST))["verdict"] == "AC"


def test_trying_every_path_is_quick_where_there_is_one_route(mazejudge):
    source = r"""#include <stdio.h>
int n, m, wall[10][10], trail[100];
void go(int r, int c, int depth) {
  if (r < 0 || c < 0 || r >= n || c >= m || wall[r][c]) return;
  trail[depth] = 10 * r + c;
  for (int i = 0; i <= depth && r == n - 1 && c == m - 1; i++)
    printf("(%d,%d)\n", trail[i] / 10, trail[i] % 10);
  wall[r][c] = 1;
  for (int k = 0; k < 4; k++) go(r + (k == 0) - (k == 1), c + (k == 2) - (k == 3), depth + 1);
  wall[r][c] = 0;
}
int main(void) {
  scanf("%d %d", &n, &m);
  for (int i = 0; i < n * m; i++) scanf("%d", &wall[i / m][i % m]);
  go(0, 0, 0);
  return 0;
}
"""
    assert judge(mazejudge, "nowcoder-hj43", source)["verdict"] == "AC"


def test_another_notation_is_only_a_presentation_error(mazejudge):
    result = judge(mazejudge, "poj-3984", solution("poj-3984", r"(%d, %d)\n", "(%d,%d)->"))
    assert result["verdict"] == "PE" and '"(0, 0)", not "(0,0)->' in result["advice"][0]


@pytest.mark.parametrize("name, edits, verdict", [
    ("cses-1193", ('puts("NO")', 'puts("-1")'), "PE"),
    ("cses-1193", ('puts("NO")', 'puts("YES\\n-1")'), "WA"),
    ("poj-3984", (r'path("(%d', r'printf("Steps: %d\nPath:\n", search()); path("(%d'), "PE"),
    ("poj-3984", (r'path("(%d', r'puts("No path"); path("(%d'), "WA"),
    ("acwing-1101", ("wall[i][j] = sym", 'if (!j) printf("Row %d: ", i + 1); wall[i][j] = sym',
                     r'printf("%d\n", search())', r'printf("Steps: %d\n", search())',
                     "return 0; }", 'puts("Bye"); return 0; }'), "PE"),
    ("acwing-1101", (r'printf("%d\n", search())', r'printf("%d\noop!\n", search())'), "WA"),
])
def test_habits_are_forgiven_and_contradictions_are_not(mazejudge, name, edits, verdict):
    assert judge(mazejudge, name, solution(name, *edits))["verdict"] == verdict


COURSE = """
moves = "eight"
size = {max_rows = 16, max_columns = 16}
input = {open = ".", wall = "#", start = "S", target = "T", spaced = false, cases = "CASES"}
output = {label = "Case {case}: ", sentence = "Out in {answer} steps.", no_path = "Trapped!"}
"""
COURSE_MAIN = r"""for (moves = 0; moves < 8; moves++) {
      int k = moves + (moves > 3);
      dr[moves] = k / 3 - 1, dc[moves] = k % 3 - 1;
    }
    while ((n = number()) && (m = number())) {
      marked('#', 'S', 'T');
      printf("Case %d: ", ++cases);
      if (search() < 0) puts("Trapped!"); else printf("Out in %d steps.\n", search());
    }"""


@pytest.mark.parametrize("cases", ["until-end", "until-zeros"])
def test_a_course_sets_eight_directions_and_sentences(mazejudge, cases):
    mazejudge.write("p.toml", COURSE.replace("CASES", cases))
    for edits, verdict in [
        ((), "AC"),
        (("Out in %d steps.", "%d"), "PE"),
        (ASKS, "PE"),
        (("k < moves", "k < 7"), "WA"),
        (('steps.\\n", search()', 'steps.\\n", search() + 1'), "WA"),
    ]:
        result = judge(mazejudge, "p.toml", solution(COURSE_MAIN, *edits))
        assert result["verdict"] == verdict, edits


@pytest.mark.parametrize("opening, verdict, advice", [
    ('freopen("maze.in", "r", stdin); freopen("maze.out", "w", stdout);', "AC", []),
    ("", "PE", ['Read the file "maze.in", not standard input.',
                'Print to the file "maze.out", not to standard output.']),
    ('freopen("in.txt", "r", stdin); freopen("maze.out", "w", stdout);', "PE",
     ['Read the file "maze.in", not the file "in.txt".']),
])
def test_named_files_stand_in_for_the_streams(mazejudge, opening, verdict, advice):
    mazejudge.write("p.toml", 'input_file = "maze.in"\noutput_file = "maze.out"\n'
                              "size = {max_rows = 8, max_columns = 8}\ninput.query = 'none'")
    main = opening + SIZE + r"""marked('1', 0, 0); start(0, 0); printf("%d\n", search());"""
    result = judge(mazejudge, "p.toml", solution(main))
    assert (result["verdict"], result["advice"]) == (verdict, advice)
