"""Times the reference solutions side by side, as whole processes, and prints a Markdown table.

Run `make`, then `python3 -m benchmarks.solver [--baseline PATH.cpp]` on an idle machine.
"""

from __future__ import annotations

import argparse
import resource
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from generators.cli import generate
from generators.families import FAMILIES
from generators.rules import Impossible, Rules

ROOT = Path(__file__).resolve().parents[1]
BUILT = ROOT / "build" / "solutions"
BASELINE = ROOT / "benchmarks" / "programs" / "baseline.cpp"
SOLUTIONS = ["go_walk", "array_queue", "std_queue", "fast"]
USUAL_FAMILIES = [
    "open", "random-20", "random-35", "random-39", "rooms",
    "snake-horizontal", "snake-vertical", "sealed", "backtracker",
]

Times = dict[str, float]  # Milliseconds of CPU, by program.


class Failure(Exception):
    """A reason why no table can be trusted."""


def maze_text(family: str, rows: int, cols: int, seed: int) -> bytes:
    header, cells = generate(family, rows, cols, seed, Rules()).splitlines()
    grid = bytearray(b" ") * (2 * len(cells))
    grid[::2] = cells
    grid[2 * cols - 1::2 * cols] = b"\n" * rows
    return b"%d %d\n%s%s\n" % (rows, cols, grid, b" ".join(header.split()[-4:]))


def children_cpu_ms() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (usage.ru_utime + usage.ru_stime)


def run_once(program: Path, maze: Path) -> tuple[str, float]:
    """The program's answer, and its user and system time."""
    with maze.open("rb") as source:
        before = children_cpu_ms()
        done = subprocess.run([program], stdin=source, stdout=subprocess.PIPE, text=True)
    if done.returncode != 0:
        raise Failure(f"{program.name} ended with status {done.returncode} on {maze.stem}")
    return done.stdout.strip(), children_cpu_ms() - before


def median_times(programs: Sequence[Path], maze: Path, runs: int) -> Times:
    """The programs take turns, so that a drifting machine slows them all alike."""
    samples: dict[str, list[float]] = {program.name: [] for program in programs}
    for _ in range(runs):
        answers = {}
        for program in programs:
            answers[program.name], time = run_once(program, maze)
            samples[program.name].append(time)
        if len(set(answers.values())) > 1:
            raise Failure(f"the answers differ on {maze.stem}: {answers}")
    return {name: statistics.median(times) for name, times in samples.items()}


def table_row(label: str, times: Times) -> str:
    figures = " | ".join(f"{time:.1f}" for time in times.values())
    return f"| {label} | {figures} | {times['baseline'] / times['fast']:.1f}× |"


def find_programs(baseline: Path, folder: Path) -> list[Path]:
    """`fast` comes last, after the program that it is compared with."""
    programs = [BUILT / name for name in SOLUTIONS]
    for program in programs:
        if not program.exists():
            raise Failure(f"{program} is missing: run make")
    programs.insert(-1, folder / "baseline")
    if subprocess.run(["g++", "-O2", baseline, "-o", programs[-2]]).returncode != 0:
        raise Failure(f"{baseline} does not compile")
    return programs


def compare(args: argparse.Namespace, folder: Path) -> None:
    programs = find_programs(args.baseline, folder)
    names = [program.name for program in programs]
    print(f"Milliseconds of CPU on {args.rows}×{args.cols} mazes, median of {args.runs}.\n")
    print(f"| Family | {' | '.join(names)} | baseline / fast |")
    print("|---|" + "---:|" * (len(names) + 1), flush=True)
    rows = []
    for family in args.families:
        maze = folder / f"{family}.in"
        maze.write_bytes(maze_text(family, args.rows, args.cols, args.seed))
        rows.append(median_times(programs, maze, args.runs))
        maze.unlink()
        print(table_row(family, rows[-1]), flush=True)
    means = {name: statistics.geometric_mean(row[name] for row in rows) for name in names}
    print(table_row("**Geometric mean**", means))


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m benchmarks.solver", description=__doc__)
    parser.add_argument("--baseline", type=Path, default=BASELINE, metavar="PATH.cpp",
                        help=f"what fast is compared with; default {BASELINE.relative_to(ROOT)}")
    parser.add_argument("--families", nargs="+", choices=FAMILIES, default=USUAL_FAMILIES,
                        metavar="FAMILY")
    for name, default in [("rows", 4000), ("cols", 4000), ("seed", 1), ("runs", 5)]:
        parser.add_argument(f"--{name}", type=positive, default=default, help=f"default {default}")
    args = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory() as folder:
            compare(args, Path(folder))
    except (Failure, Impossible) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
