"""Problem files: the shipped dialects, `init`, and what a mistake is told."""

import tomllib

import pytest

ROOM = "2 2\n0 0\n0 0\n1 1 2 2\n"

# One maze in each dialect, with its answer.
DIALECTS = {
    "distance": ("2 3\n0 1 0\n0 0 0\n1 1 1 3\n", "4"),
    "corner": ("2 3\n0 1 0\n0 0 1\n", "-1"),
    "steps": ("2 3\n0 1 0\n0 0 0\n", "0 0 4\n1 2 3"),
    "path": ("1 2\n0 0\n1 2 1 1\n", "1\n1 2\n1 1"),
    "rescue": ("1 3\n0 1 0\n1 1 1 3\n", "No Way!"),
    "acwing-844": ("2 3\n0 1 0\n0 0 0\n", "3"),
    "luogu-p1746": ("3\n010\n010\n000\n1 1 1 3\n", "6"),
    "luogu-b3625": ("2 3\n.#.\n.#.\n", "No"),
    "baekjoon-2178": ("2 3\n101\n111\n", "4"),
    "abc007-c": ("4 5\n2 2\n2 4\n#####\n#.#.#\n#...#\n#####\n", "4"),
    "cses-1193": ("2 3\nB#A\n...\n", "YES\n4\nDLLU"),
    "atc001-a": ("1 3\ng#s\n", "No"),
    "poj-3984": ("0 1 1 1 1\n" * 4 + "0 0 0 0 0\n",
                 "(0, 0) (1, 0) (2, 0) (3, 0) (4, 0) (4, 1) (4, 2) (4, 3) (4, 4)"),
    "nowcoder-hj43": ("2 2\n0 1\n0 0\n", "(0,0)\n(1,0)\n(1,1)"),
    "acwing-1076": ("2\n0 0\n0 0\n", "0 0\n0 1\n1 1"),
    "lanqiao-xueba": ("2 2\n00\n00\n", "2\nDR"),
    "acwing-1101": ("2\n2 2\nE#\n#S\n2 2\nE.\n#S\n", "oop!\n2"),
    "baekjoon-14940": ("2 3\n1 0 2\n0 1 1\n", "-1 0 0\n0 2 1"),
    "baekjoon-7576": ("3 2\n1 -1 1\n0 0 0\n", "2"),
    "acwing-173": ("1 5\n10001\n", "0 1 2 1 0"),
    "acwing-188": ("3 2\nK**\n**H\n", "1"),
    "baekjoon-7562": ("1\n4\n0 0\n1 1\n", "4"),
    "luogu-p1443": ("2 3 2 3\n", "1 -1 -1\n-1 -1 0"),
}


def accepts(mazejudge, problem, maze, answer):
    mazejudge.write("maze.in", maze)
    done = mazejudge("check", "maze.in", "-", "--strict", "--problem", problem, input=answer)
    assert done.returncode in (0, 1), done.stderr
    return done.returncode == 0


@pytest.mark.parametrize("name", DIALECTS)
def test_a_shipped_problem_and_its_copy_speak_the_dialect(mazejudge, name):
    mazejudge("init", "copy.toml", "--problem", name, status=0)
    maze, answer = DIALECTS[name]
    for problem in (name, "copy.toml"):
        assert accepts(mazejudge, problem, maze, answer)
        assert not accepts(mazejudge, problem, maze, "9")


def test_every_key_survives_init(mazejudge):
    mazejudge.write("course/mine/a.in", ROOM)
    text = """
        format = 1
        title = 'The "big" \\ maze'
        title_zh = "迷宫"
        source = "Week 3"
        task = "path"
        size = {min_rows = 4, max_rows = 30, min_columns = 4, max_columns = 30}
        limits = {time_seconds = 0.5, memory_mib = 64, output_mib = 2}
        output = {answer = "cells", no_path = "无路", yes = "Y"}
        promises = {border = true, reachable = true, distinct = true, open_target = true}
        [input]
        one_size = true
        open = "\\\\"
        wall = '"'
        spaced = false
        index_base = 0
        query = "before"
        query_lines = 2
        target_first = true
        [groups]
        sample = {points = 1, tests = []}
        small = {points = 2.5, max_side = 10, tests = ["mine/a.in"]}
        edge = {points = 3, tests = []}
        medium = {points = 4, max_side = 20, tests = []}
        large = {points = 5, tests = []}
        zebra = {points = 6, tests = ["mine"]}
        apple = {points = 7, tests = ["mine"]}
    """
    mazejudge.write("course/old.toml", text)
    mazejudge("init", "--problem", "course/old.toml", status=0)
    copy = tomllib.loads((mazejudge.folder / "problem.toml").read_text(encoding="utf-8"))
    assert copy == tomllib.loads(text.replace('"mine', '"course/mine'))
    assert list(copy["groups"])[-2:] == ["zebra", "apple"]


@pytest.mark.parametrize("text", [
    """statement = "One.\\n\\nTwo."
    input_file = "a.in"
    moves = [[0, 1], [2, -1]]
    task = "path"
    size = {min_cases = 2, max_cases = 3}
    input = {cases = "until-zeros", blank_line = true, columns_first = true, start = "@"}
    output = {label = "{case}:\\n", path_separator = "-", letters = "ab", first_path = true}
    promises.one_route = true
    groups.small.per_test = true""",
    """task = "steps"
    has_target = false
    input.query = "after"
    output = {wall_value = "#", unreached_value = "INF"}""",
])
def test_the_rarer_keys_survive_init(mazejudge, text):
    def holds(whole, part):
        return all(holds(whole[key], value) if isinstance(value, dict) else whole[key] == value
                   for key, value in part.items())

    mazejudge.write("old.toml", text)
    mazejudge("init", "--problem", "old.toml", status=0)
    mazejudge("init", "again.toml", "--problem", "problem.toml", status=0)
    assert holds(tomllib.loads((mazejudge.folder / "again.toml").read_text()), tomllib.loads(text))


def test_an_unrelated_key_is_not_suggested(mazejudge):
    for text in ("colour = 1", "[input]\nlayers = 2", "[teleports]", "task = 'sudoku'",
                 "[groups.bonus]", "[promises]\ndistance = 3"):
        mazejudge.write("p.toml", text)
        assert "did you mean" not in mazejudge("init", "--problem", "p.toml", status=2).stderr
    assert "did you mean" not in mazejudge("init", "--problem", "hanoi", status=2).stderr


def test_init_never_overwrites(mazejudge):
    file = mazejudge.write("problem.toml", "# mine")
    assert "exists already" in mazejudge("init", status=2).stderr
    assert file.read_text() == "# mine"


def test_a_plain_problem_can_be_copied(mazejudge):
    mazejudge("init", "a.toml", "--problem", "plain", status=0)
    mazejudge("init", "b.toml", "--problem", "a.toml", status=0)
    assert "[input]" not in (mazejudge.folder / "b.toml").read_text()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk"])
def test_a_file_saved_on_windows_means_the_same(mazejudge, encoding):
    text = 'task = "Distance"\r\n\r\n[output]\r\n\tno_path = "无路"\r\n'
    mazejudge.write("p.toml", text.encode(encoding))
    assert accepts(mazejudge, "p.toml", "1 2\n0 1\n1 1 1 2\n", "无路")


@pytest.mark.parametrize("text, maze, answer", [
    ("format = 1", ROOM, "2"),
    ('task = "steps"', "1 2\n0 0\n", "0 1"),
    ('output.answer = "yes-no"', "1 2\n0 1\n1 1 1 2\n", "No"),
    ("input = {open = 1, wall = 0}\noutput.no_path = -9", "1 2\n1 0\n1 1 1 2\n", "-9"),
    ("output.no_path = 0\npromises.distinct = true", "1 2\n0 1\n1 1 1 2\n", "0"),
    ("input = {index_base = 0, target_first = true}", "1 2\n0 1\n0 1 0 0\n", "-1"),
    ('input.query = "none"\npromises.border = true', "3 4\n1 1 1 1\n1 0 0 1\n1 1 1 1\n", "1"),
])
def test_a_few_keys_are_enough(mazejudge, text, maze, answer):
    mazejudge.write("p.toml", text)
    assert accepts(mazejudge, "p.toml", maze, answer)


@pytest.mark.parametrize("text, line, cause", [
    ("", 1, "sets nothing"),
    ("[size]\nmax_row = 5", 2, "unknown key 'max_row'; did you mean 'max_rows'?"),
    ("[size]\nmax_cols = 5", 2, "did you mean 'max_columns'?"),
    ("[limits]\ntime = 5", 2, "did you mean 'time_seconds'?"),
    ("\n[limts]", 2, "unknown table [limts]; did you mean [limits]?"),
    ("no_path = 'x'", 1, "the key 'no_path' belongs under [output]"),
    ("[size]\ntask = 'path'", 2, "the key 'task' belongs at the top of the file"),
    ("task = 'pth'", 1, 'did you mean "path"?'),
    ("task = path", 1, "not valid TOML"),
    ("size = 50", 1, "size must be a table"),
    ("size.max_rows = '50'", 1, "without quotes"),
    ("size.max_rows = 2.5", 1, "a whole number from 1"),
    ("size.max_rows = 4294967297", 1, "a whole number from 1"),
    ("limits.time_seconds = nan", 1, "a number from 0.001 to 3600"),
    ("input.spaced = 1", 1, "true or false"),
    ("input.wall = '墙'", 1, "one ASCII character"),
    ('title = "a\\nb"', 1, "one line"),
    ("format = 2\nnew_key = 1", 1, "format 2 needs a newer mazejudge"),
    ("[groups.smal]\npoints = 5", 1, "did you mean 'small'?"),
    ("[groups.large]\nmax_side = 5", 2, "max_side"),
    ("[groups.'../up']", 1, "a group's name"),
    ("[[groups]]", 1, "[groups.NAME]"),
    ("[groups.edge]\ntests = ['gone']", 2, "there is no file or folder"),
    ("[size]\nmin_rows = 9\nmax_rows = 5", 3, "least number of rows (9) is above the greatest (5)"),
    ("size.max_rows = 2\npromises.border = true", 2, "border included"),
    ("size = {max_rows = 6000, max_columns = 6000}", 1, "more than the limit of 25000000 cells"),
    ("size = {max_rows = 1, max_columns = 1}", 1, "no room for a target"),
    ("input.open = '1'", 1, "open and wall are both"),
    ("[input]\nquery = 'none'\ntarget_first = true", 3, "need a query"),
    ("task = 'path'\noutput.answer = 'yes-no'", 2, "needs answer"),
    ("task = 'steps'\noutput.no_path = 'x'", 2, "do not apply"),
    ("task = 'plain'\n[input]", 2, "has no mazes"),
    ("output.answer = 'yes-no'\npromises.reachable = true", 2, "always yes"),
    ("output.no_path = '0'", 1, "also the answer for a maze with a path"),
    ("output.no_path = ' '", 1, "must not be blank"),
    ("task = 'path'\nlimits.output_mib = 1", 2, "a right output may take"),
    ("directions = 8", 1, "did you mean 'moves'?"),
    ("moves = 'six'", 1, '"four", "eight", "knight", or a list'),
    ("moves = [[0, 1], [0, 1]]", 1, "no move twice"),
    ("many_starts = true", 1, "marked in the grid"),
    ("input = {query = 'after', start = 'A'}", 1, 'start needs query = "marked"'),
    ("input.start = '0'", 1, "open and start are both"),
    ("input = {wall = '-1', spaced = false}", 1, "needs spaced = true"),
    ("input.size_line = false", 1, "set max_rows and max_columns"),
    ("size.max_cases = 5", 1, "needs several cases"),
    ("output.sentence = 'Done'", 1, "must hold {answer}"),
    ("output.path = 'letters'", 1, 'needs task = "path"'),
    ("task = 'path'\noutput.path_cell = '{row}{column}'", 2, "text between any two numbers"),
    ("task = 'path'\nmoves = 'eight'\noutput.path = 'letters'", 3, "8 different"),
    ("task = 'path'\noutput = {path = 'letters', letters = 'LRUD'}", 2, 'write "UDLR"'),
    ("input_file = '../maze.in'", 1, "not a plain name"),
    ("cpp_standard = 17", 1, 'must be "any", "c++98"'),
    ("groups.small.max_side = 200", 1, "below that of small"),
    ("[groups]\nsmall.points = 0\nedge.points = 0\nmedium.points = 0\nlarge.points = 0", 5,
     "no group has any points"),
])
def test_a_mistake_gets_its_line_and_cause(mazejudge, text, line, cause):
    mazejudge.write("p.toml", text)
    error = mazejudge("check", "-", "--problem", "p.toml", input=ROOM, status=2).stderr
    assert f"p.toml, line {line}: " in error
    assert cause in error


def test_an_unknown_name_gets_the_nearest(mazejudge):
    assert "did you mean 'rescue'?" in mazejudge("init", "--problem", "resuce", status=2).stderr
    mazejudge.write("week3.toml", "")
    assert "did you mean 'week3.toml'?" in mazejudge("init", "--problem", "week3", status=2).stderr
