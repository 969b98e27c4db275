"""The parts of `benchmarks.judge` on programs that fail: a mixed class, and slow programs alone."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import zipfile
from functools import partial
from pathlib import Path

from benchmarks.workshop import CORES, JUDGE, PROGRAMS, ROOT, Workshop, heading, medians, row

# Another folder of programs for the default problem can stand in.
CLASS = Path(os.environ.get("MIXED_CLASS", ROOT / "examples" / "mixed")).resolve()
SLEEPER = "#include <unistd.h>\nint main(void) { sleep(100); }\n"


def write_built_in_tests(shop: Workshop) -> None:
    """As `tests/GROUP/NAME.in` and `.ans`, in the order of judging."""
    shop.time(JUDGE, "export", "domjudge", "-o", "package.zip")
    with zipfile.ZipFile(shop.folder / "package.zip") as package:
        for path in map(Path, package.namelist()):
            if path.parts[0] == "data" and path.suffix in (".in", ".ans"):
                group = "sample" if path.parent.name == "sample" else path.name.split("-")[1]
                target = shop.folder / "tests" / group / path.name
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(package.read(str(path)))


def disagreements(shop: Workshop) -> set[str]:
    """The programs for which the loop and the judge passed different groups."""
    lines = map(str.split, (shop.folder / "loop.txt").read_text().splitlines())
    theirs = {name: set(groups) for name, *groups in lines}
    result = json.loads((shop.folder / "result.json").read_text())
    return {entry["file"] for entry in result["submissions"] if theirs[entry["file"]] != {
        group["name"] for group in entry["groups"] if group["verdict"] == "AC"}}


def mixed_class(shop: Workshop) -> None:
    shutil.copytree(CLASS, shop.folder / "class")
    write_built_in_tests(shop)
    # The interpreter that the judge finds, without a version manager's shim before it.
    python = subprocess.check_output(["python3", "-c", "import sys; print(sys.executable)"])

    def loop() -> float:
        return shop.time("sh", "-c", f'ls class/* | PYTHON="$1" xargs -P{CORES} -n1 "$0" tests '
                         "> loop.txt", PROGRAMS / "loop.sh", python.decode().strip())

    def grade(*flags: str) -> float:
        shop.forget("submissions")
        return shop.time("sh", "-c", '"$0" grade class --json "$@" > result.json', JUDGE, *flags)

    grade()
    peer, marks, findings = medians(3, loop, partial(grade, "--no-explain"), grade)
    heading("Seconds", "mazejudge", "xargs and timeout", "Faster by")
    row("Marks alone", marks, peer, f"{peer / marks:.2f}×")
    row("With findings and lines", findings, peer, f"{peer / findings:.2f}×")
    print(f"\nPrograms whose passed groups differ: {sorted(disagreements(shop)) or 'none'}")


def slow_programs(shop: Workshop) -> None:
    (shop.folder / "sleeper.c").write_text(SLEEPER)
    examples = ROOT / "examples" / "mixed"

    def test(program: Path | str) -> float:
        shop.forget("submissions")
        return shop.time(JUDGE, "test", program, status=1)

    heading("Seconds, explained", "mazejudge", "Time limit", "In limits")
    for label, program, limit in (("Python, too slow on `large`", examples / "s21.py", 5),
                                  ("C, too slow on `large`", examples / "s18.c", 1),
                                  ("C++ that tries every route", examples / "s23.cpp", 1),
                                  ("C that sleeps", shop.folder / "sleeper.c", 1)):
        seconds, = medians(3, partial(test, program))
        row(label, seconds, limit, f"{seconds / limit:.1f}")
