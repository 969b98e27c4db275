"""What students must not learn from `serve` and `export handout`."""

import html
import re
import zipfile

import pytest
from classroom import MAZES, MISSING_DIRECTION, RIGHT
from practice import SMALL_PROBLEM, Server
from programs import c_program

# No generated test of the small problem has 77 columns.
SECRET = "1 77\n" + " ".join("0" * 77) + "\n1 3 1 71\n"
TRACES = ["1 77", "1 3 1 71", "'68'", "spy77", "hidden-name"]
BODY = RIGHT.index("{", RIGHT.index("main(")) + 1
HEADERS = "#include <stdlib.h>\n#include <unistd.h>\n"


def spy(action):
    """A right program, but for what it does on the secret test."""
    peek = ('int spy_rows, seen; scanf("%d %d", &spy_rows, &seen); rewind(stdin); char word[32];'
            f'sprintf(word, "spy%d", seen); if (seen > 70) {{ {action} }}')
    return HEADERS + RIGHT[:BODY] + peek + RIGHT[BODY:]


SPIES = [
    spy("puts(word); return 0;"),
    spy("fputs(word, stderr); return 3;"),
    spy('printf("%s: ", word);'),
    spy('freopen(word, "w", stdout);'),
]


@pytest.fixture(params=["extra tests", "--tests"])
def flags(request, mazejudge):
    mazejudge.write("own/hidden-name.in", SECRET)
    if request.param == "--tests":
        mazejudge.write("small.toml", SMALL_PROBLEM)
        return ("--problem", "small.toml", "--tests", "own")
    mazejudge.write("small.toml", SMALL_PROBLEM + '[groups.own]\npoints = 10\ntests = ["own"]\n')
    return ("--problem", "small.toml")


def leaks(text):
    return [trace for trace in TRACES if trace in html.unescape(text)]


def test_a_secret_test_counts_and_tells_nothing(mazejudge, flags):
    with Server(mazejudge, *flags) as server:
        assert leaks(server.ask("GET", "").text) == []
        assert server.judge(RIGHT)["score"] == 100
        for source in SPIES:
            reply = server.test(source)
            assert leaks(reply.text) == []
            mazejudge.write("maze.c", source)
            teachers = mazejudge("test", "maze.c", *flags, "--json", "--no-explain", status=1)
            assert "hidden-name" in leaks(teachers.stdout)
            assert f'"score":{reply.json()["submissions"][0]["score"]},' in teachers.stdout
            assert leaks(server.shown(source, input=MAZES["up"])) == []
        assert leaks(server.shown(SPIES[0])) == []
        assert "not a legal input" in server.shown(RIGHT, input="hidden-name")


def test_a_fault_is_still_explained_from_public_tests(mazejudge, flags):
    mazejudge.write("own/up.in", MAZES["up"])
    with Server(mazejudge, *flags) as server:
        assert server.judge(MISSING_DIRECTION)["findings"][0]["id"] == "missing-direction"


@pytest.mark.parametrize("show_fix", [False, True])
def test_a_fix_is_shown_only_when_the_teacher_says(mazejudge, show_fix):
    mazejudge.write("small.toml", SMALL_PROBLEM)
    with Server(mazejudge, "--problem", "small.toml", *["--show-fix"] * show_fix) as server:
        for text in (server.test(MISSING_DIRECTION).text, server.shown(MISSING_DIRECTION)):
            versions = set(re.findall(r"int dr\[4\] = [^;]*;", text))
            assert len(versions | set(re.findall(r"int dr.*;", MISSING_DIRECTION))) == 1 + show_fix


def test_a_plain_problem_explains_its_samples_alone(mazejudge):
    for name, text in {"sample1": "shown", "hidden-name": "spy77"}.items():
        mazejudge.write(f"own/{name}.in", text + "\n")
        mazejudge.write(f"own/{name}.ans", text + "\n")
    echo = c_program('char word[32]; scanf("%s", word); printf("%s!", word);')
    with Server(mazejudge, "--problem", "plain", "--tests", "own") as server:
        page, reply = server.ask("GET", ""), server.test(echo)
    assert "shown" in page.text and leaks(page.text + reply.text) == []
    assert reply.json()["submissions"][0]["findings"][0]["input"] == "shown\n"


@pytest.mark.parametrize("language, title", [("en", "Small"), ("zh", "小迷宫")])
def test_a_handout_has_the_statement_and_samples_alone(mazejudge, flags, language, title):
    mazejudge("export", "handout", *flags, "--language", language, "-o", "out.zip", status=0)
    with zipfile.ZipFile(mazejudge.folder / "out.zip") as handout:
        files = {name: handout.read(name).decode() for name in handout.namelist()
                 if not name.endswith("/")}
        handout.extractall(mazejudge.folder / "given")
    samples = [name for name in files if name.startswith("samples/")]
    assert sorted(set(files) - set(samples)) == ["statement.html", "statement.md"]
    assert title in files["statement.md"] and leaks(str(files)) == []
    assert all(files[name] in files["statement.html"] for name in samples)
    judged = mazejudge.judge(RIGHT, *flags[:2], "--tests", "given/samples", name="maze.c")
    assert judged["verdict"] == "AC" and 2 * len(judged["tests"]) == len(samples)
