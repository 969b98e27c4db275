"""What `mazejudge test` shows of one submission."""

import contextlib
import os
import pty
import re
import subprocess
import termios

import pytest
from classroom import BROKEN, LABELLED, MAZES, MISSING_DIRECTION, ON_MAZES, RIGHT, write_class


def view(mazejudge, source, *flags, status=1, **options):
    write_class(mazejudge, {"maze.c": source})
    return mazejudge("test", "class/maze.c", *ON_MAZES, *flags, status=status, **options).stdout


def printing(statement):
    return f"#include <stdio.h>\nint main(void) {{ {statement}; }}\n"


def test_an_accepted_program_gets_its_score_time_and_memory(mazejudge):
    shown = view(mazejudge, RIGHT, status=0)
    assert shown.startswith("AC  maze.c  100/100\n")
    assert re.search(r"AC +4/4 +100/100\n\n  Worst time [\d.]+ ms, worst memory [\d.]+ MiB", shown)
    assert "failure" not in shown


def test_a_finding_has_the_input_the_picture_and_both_answers_side_by_side(mazejudge):
    shown = view(mazejudge, MISSING_DIRECTION)
    finding = mazejudge.json("test", "class/maze.c", *ON_MAZES)["submissions"][0]["findings"][0]
    size, row = finding["input"].splitlines()[:2]
    assert "First failure: WA on up" in shown
    assert re.search(rf"{re.escape(finding['title'])} +missing-direction\n", shown)
    assert re.search(rf"{size} +{re.escape(' '.join(finding['picture'][0]))} +expected  "
                     rf"{finding['expected']} +{row} .* you print -1\n", shown)
    assert finding["hint"] in " ".join(shown.split())
    command = re.search(r"printf '.*'", shown)[0]
    assert subprocess.check_output(["sh", "-c", command], text=True) == finding["input"]


def test_pe_shows_both_scores_and_what_to_change(mazejudge):
    strict = view(mazejudge, LABELLED)
    assert strict.startswith("PE  maze.c  0/100  (100 with --lenient)\n")
    assert "The logic is right. For an online judge:\n  - " in strict
    lenient = view(mazejudge, LABELLED, "--lenient", status=0)
    assert lenient.startswith("AC  maze.c  100/100  (0 without --lenient)\n")


def test_a_build_error_shows_the_compilers_words(mazejudge):
    shown = view(mazejudge, BROKEN)
    assert shown.startswith("CE  maze.c  0/100\n")
    assert "maze.c:1:" in shown and "undeclared" in shown


@pytest.mark.parametrize("statement, visible", [
    (r'puts("\033[2J\u202e4\r5")', r"you print \x1b[2J\u202e4\r5"),
    ("return 0", "you print (nothing)"),
    (r'for (int i = 0; i < 9999; i++) printf("%d\n", i)', "… 9,988 more lines …"),
    (r'for (int i = 0; i < 9999; i++) printf("迷")', "迷迷迷…"),
])
def test_odd_output_is_made_visible_and_short(mazejudge, statement, visible):
    shown = view(mazejudge, printing(statement))
    assert visible in shown
    assert "\x1b" not in shown and len(shown) < 4000


def test_the_view_fits_a_narrow_terminal(mazejudge):
    shown = view(mazejudge, MISSING_DIRECTION, env={"COLUMNS": "40"})
    assert max(map(len, shown.splitlines())) <= 40


def test_a_plain_problem_speaks_of_no_maze(mazejudge):
    for name in MAZES:
        mazejudge.write(f"mazes/{name}.ans", "7\n")
    shown = view(mazejudge, printing('puts("8")'), "--problem", "plain")
    assert "First failure: WA on down" in shown and "Smallest maze" not in shown


@pytest.mark.parametrize("no_color, coloured", [("", True), ("1", False)])
def test_colour_is_for_a_terminal_and_follows_no_color(mazejudge, no_color, coloured):
    assert "\x1b" not in view(mazejudge, RIGHT, status=0, env={"NO_COLOR": no_color})
    screen, terminal = pty.openpty()
    subprocess.run([mazejudge.program, "test", "class/maze.c", *ON_MAZES], cwd=mazejudge.folder,
                   env={**mazejudge.environment, "NO_COLOR": no_color, "TERM": "xterm"},
                   stdout=terminal, check=True)
    assert (b"\x1b[" in os.read(screen, 4096)) == coloured
    os.close(screen)
    os.close(terminal)


def test_a_terminal_shows_groups_and_the_first_finding_as_they_arrive(mazejudge):
    mazejudge.write("maze.c", f"{MISSING_DIRECTION}// {mazejudge.folder}\n")
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (40, 100))
    with subprocess.Popen([mazejudge.program, "test", "maze.c"], cwd=mazejudge.folder,
                          env=mazejudge.environment, stdout=terminal, stderr=terminal):
        os.close(terminal)
        shown = b""
        with contextlib.suppress(OSError):
            while True:
                shown += os.read(screen, 4096)
    os.close(screen)
    # All that is shown meanwhile is erased, and the report takes its place.
    meanwhile, report = shown.decode().split("\x1b[J")
    for part in (meanwhile, report):
        assert re.search(r"small .*WA.*Never steps up", part, re.DOTALL)
    for proved_later in ("Line 4", "missing-direction"):
        assert proved_later in report and proved_later not in meanwhile
