"""The layout of each package, against its importer's rules and caps."""

import re

import pytest

from tools import catalogue

JUDGES = ["kattis", "domjudge", "hydro", "luogu"]
MAZE = "1 2\n0 0\n1 1 1 2\n"


def text_of(path):
    return path.read_text(encoding="utf-8")


def numbers(key, text):
    return [int(value) for value in re.findall(rf"\b{key}: (\d+)", text)]


@pytest.mark.parametrize("judge", JUDGES)
def test_a_package_is_reproducible_and_clean(mazejudge, export, judge):
    package = export(judge, "rescue")
    mazejudge("export", judge, "-o", "again/maze.zip", "--problem", "rescue", "-j", 1,
              env={"TZ": "XYZ-13"}, status=0)
    first, second = (mazejudge.folder / name for name in ("maze.zip", "again/maze.zip"))
    assert first.read_bytes() == second.read_bytes()
    for path in package.rglob("*"):
        assert re.fullmatch(r"\w[\w.-]*", path.name, re.ASCII)
        if path.is_file():
            assert path.read_bytes().endswith(b"\n") and b"\r" not in path.read_bytes(), path
        if path.suffix == ".in":
            assert path.with_suffix(".ans" if judge in JUDGES[:2] else ".out").exists()


def test_kattis_has_a_top_folder_and_scored_groups(export):
    package = export("kattis", "rescue", "--memory-limit", 64) / "maze"
    assert {path.name for path in package.iterdir()} == {
        "problem.yaml", "problem_statement", "data", "input_validators", "output_validators",
        "submissions"}
    settings = text_of(package / "problem.yaml")
    assert "validation: custom" in settings and numbers("memory", settings) == [64]
    scores = {path.parent.name: numbers("accept_score", text_of(path))
              for path in package.glob("data/secret/*/testdata.yaml")}
    assert scores == {"01-small": [67], "02-edge": [33]}


def test_domjudge_is_flat_with_a_time_limit_and_a_page(export, odd_problem):
    package = export("domjudge", odd_problem, "--time-limit", 0.5)
    assert text_of(package / "domjudge-problem.ini") == "timelimit = 0.5\n"
    assert "type: pass-fail" in text_of(package / "problem.yaml")
    assert all(path.is_file() for path in package.glob("data/secret/*"))
    assert '<h1>100% &lt;b&gt;&quot;odd&quot;&lt;/b&gt; &amp; ' in text_of(package / "problem.html")
    assert r"\$\_\#\{x\}: \textbackslash{}end}" in text_of(
        package / "problem_statement/problem.en.tex")


@pytest.mark.parametrize("seconds, cases", [(0.5, 44), (1, 27), (2.5, 11), (15, 2)])
def test_hydro_keeps_within_its_caps(export, seconds, cases):
    data = export("hydro", "rescue", "--time-limit", seconds) / "maze/testdata"
    config = text_of(data / "config.yaml")
    named = re.findall(r"(?:input|output|checker|validator): (\S+)", config)
    assert sorted(named + ["config.yaml"]) == sorted(path.name for path in data.iterdir())
    assert config.count("input:") == cases and len(named) < 100
    assert 2 * seconds * cases <= 60, "Java's limits are doubled before the cap applies"
    assert numbers("score", config) == [67, 33]


def test_hydro_keeps_the_teachers_own_tests_first(mazejudge, export):
    mazejudge.write("dull.in", "1 3\n0 0 0\n1 1 1 3\n")
    mazejudge.write("p.toml", "size = {max_rows = 20, max_columns = 20}\n"
                              "groups.small.tests = ['dull.in']")
    assert list(export("hydro", "p.toml", "--time-limit", 5).rglob("*-small-dull.in"))


@pytest.mark.parametrize("problem", ["distance", "corner", "steps", "path"])
def test_the_hydro_subset_rejects_the_whole_catalogue(mazejudge, export, problem):
    data = export("hydro", problem) / "maze/testdata"
    mistakes = catalogue.load(problem)
    catalogue.write(mistakes, mazejudge.folder / "mistakes")
    result = mazejudge.json("grade", "mistakes", "--problem", problem, "--tests", data,
                            "--no-explain", "--fail-fast")
    verdicts = {entry["name"]: entry["verdict"] for entry in result["submissions"]}
    assert len(verdicts) == len(mistakes)
    assert [name for name, verdict in verdicts.items() if verdict in ("AC", "CE")] == []


def test_luogu_holds_nothing_stray(mazejudge, export):
    package = export("luogu", "rescue", "--language", "zh")
    others = {path.name for path in package.iterdir()
              if not re.fullmatch(r"maze\d+\.(in|out)", path.name)}
    assert others == {"config.yml", "checker.cpp"}
    config = text_of(package / "config.yml")
    inputs = sorted(path.name for path in package.glob("*.in"))
    assert re.findall(r"^(\S+):", config, re.M) == inputs
    assert sum(numbers("score", config)) == 100
    assert set(numbers("timeLimit", config) + numbers("memoryLimit", config)) == {1000, 262144}
    statement = text_of(mazejudge.folder / "maze.statement.md")
    assert statement.startswith("# 解救小哈\n") and "只输出 `No Way!`" in statement


def test_an_edited_statement_is_kept(mazejudge, export):
    statement = mazejudge.write("maze.statement.md", "Mine.")
    export("luogu", "rescue")
    assert text_of(statement) == "Mine."


@pytest.mark.parametrize("problem, said, unsaid", [
    ("baekjoon-2178", ["$2 \\le n \\le 100$", "`1` is open", "number of cells", "top left"], "-1"),
    ("abc007-c", ["all walls", "and the one after it", "with no spaces", "differ"], "no path"),
    ("luogu-b3625", ["print `Yes`", "only `No`", "target is open"], "at least one step"),
    ("nowcoder-hj43", ["`({row},{column})`", "visits no cell twice", "1 s of CPU"], "Any shortest"),
    ("acwing-188", ["knight's move", "holds $m$ and $n$", "`K` is the start"], "no path"),
    ("acwing-1101", ["$2 \\le t \\le 10$", "only `oop!`"], "may be a wall"),
])
def test_the_statement_follows_the_problem_file(export, problem, said, unsaid):
    statement = text_of(export("hydro", problem) / "maze/problem_en.md")
    assert [words for words in said if words not in statement] == []
    assert unsaid not in statement and "```input1" in statement


def test_a_teachers_tests_replace_the_generated_ones(mazejudge, export):
    mazejudge.write("mine/sample1.in", MAZE)
    mazejudge.write("mine/秘密 1.in", "\ufeff1 3\r\n0 0 0\r\n1 1 1 3")
    package = export("kattis", "distance", "--tests", "mine") / "maze"
    assert [text_of(path) for path in package.glob("data/sample/*.in")] == [MAZE]
    assert sorted(map(text_of, package.glob("data/secret/*.ans"))) == ["1\n", "2\n"]
    # These tests do not catch the slow solution, so it must not claim to be caught.
    assert not list(package.rglob("every_path.cpp"))


@pytest.mark.parametrize("arguments, cause", [
    (["katis"], "did you mean 'kattis'?"),
    (["kattis", "--problem", "plain"], "needs a maze problem"),
    (["hydro", "--problem", "rescue", "--memory-limit", 1024], "at most 512 MiB"),
    (["hydro", "--problem", "rescue", "--time-limit", 16], "no room for a test"),
    (["domjudge", "--tests", "big", "--time-limit", 0.001], "test a: over the limit of 0.001 s"),
    (["luogu", "--tests", "big", "--memory-limit", 4], "raise --memory-limit"),
    (["kattis", "--problem", "rescue", "--tests", "wide"], "at most 50"),
])
def test_a_refusal_leaves_the_old_package(mazejudge, arguments, cause):
    mazejudge.write("wide/a.in", "1 51\n" + "0 " * 51 + "\n1 1 1 2\n")
    mazejudge.write("big/a.in", "1000 1000\n" + ("0 " * 1000 + "\n") * 1000 + "1 1 1000 1000\n")
    old = mazejudge.write("maze.zip", "old")
    assert cause in mazejudge("export", *arguments, "-o", "maze.zip", status=2).stderr
    assert text_of(old) == "old"


def test_the_teachers_text_and_shares_reach_the_package(mazejudge, export):
    mazejudge.write("p.toml", 'statement = """\r\nRun, *now*.\r\n\r\nOr not."""\r\n'
                              'input_file = "a.in"\nsize = {max_rows = 9, max_columns = 9}\n'
                              "groups.edge.per_test = true")
    package = export("hydro", "p.toml") / "maze"
    statement = text_of(package / "problem_en.md")
    assert "\n\nRun, \\*now\\*.\n\nOr not.\n\n" in statement and "a.in" not in statement
    assert re.findall(r"type: (min|sum)", text_of(package / "testdata/config.yaml")) == [
        "min", "sum"]


def test_a_test_that_another_group_borrows_is_packed_once(export, small_copy):
    inputs = list((export("kattis", small_copy("cses-1193")) / "maze").rglob("secret/*/*.in"))
    assert any("-control-" in path.name for path in inputs)
    assert len(set(map(text_of, inputs))) == len(inputs)


NAMED_FILES = ('input_file = "a.in"\noutput_file = "a.out"\n'
               "size = {max_rows = 9, max_columns = 9}\n")


def test_a_package_says_that_it_has_no_named_files_and_a_handout_keeps_them(mazejudge, export):
    mazejudge.write("p.toml", NAMED_FILES)
    done = mazejudge("export", "luogu", "-o", "maze.zip", "--problem", "p.toml", status=0)
    assert "uses the standard streams" in done.stdout
    statement = text_of(mazejudge.folder / "maze.statement.md")
    assert "Read from standard input. Write to standard output." in statement
    assert "a.in" not in statement and "a.out" not in statement
    handout = text_of(export("handout", "p.toml") / "statement.md")
    assert "`a.in`" in handout and "`a.out`" in handout and "standard" not in handout


def test_a_teachers_text_must_not_name_a_file_that_the_package_lacks(mazejudge):
    mazejudge.write("p.toml", NAMED_FILES + 'statement_zh = "把答案写入a.out。"')
    done = mazejudge("export", "hydro", "-o", "maze.zip", "--problem", "p.toml", status=2)
    assert "names the file a.out" in done.stderr
    assert not (mazejudge.folder / "maze.zip").exists()
