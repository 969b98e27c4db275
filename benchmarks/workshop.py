"""What the benchmarks of the judge share: a scratch folder, programs, tests and a stopwatch."""

from __future__ import annotations

import itertools
import os
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.solver import USUAL_FAMILIES, maze_text

ROOT = Path(__file__).resolve().parents[1]
JUDGE = ROOT / "build" / "mazejudge"
PROGRAMS = ROOT / "benchmarks" / "programs"
CORES = len(os.sched_getaffinity(0))

Word = str | int | float | Path


class Workshop:
    """A folder with a cache of its own."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.cache = folder / "cache" / "mazejudge"
        self._edits = itertools.count()

    def time(self, *command: Word, status: int = 0) -> float:
        """The seconds that a command takes. It must end with `status`."""
        environment = {**os.environ, "XDG_CACHE_HOME": str(self.cache.parent)}
        environment.pop("MAKEFLAGS", None)
        started = time.perf_counter()
        ended = subprocess.run([str(word) for word in command], cwd=self.folder, env=environment,
                               stdout=subprocess.DEVNULL)
        if ended.returncode != status:
            raise SystemExit(f"{ended.args} ended with status {ended.returncode}")
        return time.perf_counter() - started

    def write_learner(self, name: str, header: str) -> None:
        """Writes a right solution on `header` that no cache has seen."""
        source = (PROGRAMS / "learner.cpp").read_text()
        includes = {
            "bits": "#include <bits/stdc++.h>\n",
            "iostream": "#include <cstdio>\n#include <iostream>\n#include <queue>\n",
            "cstdio": "#include <cstdio>\n",
        }[header]
        source = source.replace("#include <cstdio>\n#include <iostream>\n", includes)
        if header == "cstdio":
            source = source.replace("std::cin >> number", 'if (scanf("%d", &number) != 1) return 0')
        else:  # Instantiating the container is part of a real compile.
            source = source.replace("} queue[1000001];", "};\nstd::deque<Visit> queue;")
            source = source.replace("queue[tail++] = ", "++tail, queue.emplace_back() = ")
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"{source}int edit = {next(self._edits)};\n")

    def write_tests(self, name: str, small: int, large: int = 0) -> None:
        """Mazes of up to 20×20 and of 1000×1000, with answers."""
        folder = self.folder / name
        folder.mkdir(exist_ok=True)
        for number in range(small + large):
            family = USUAL_FAMILIES[number % len(USUAL_FAMILIES)]
            rows, cols = (8 + number % 13, 8 + number % 11) if number < small else (1000, 1000)
            maze = maze_text(family, rows, cols, number)
            (folder / f"{number}.in").write_bytes(maze)
            answer = subprocess.check_output([ROOT / "build/solutions/fast"], input=maze)
            (folder / f"{number}.ans").write_bytes(answer)

    def forget(self, *areas: str) -> None:
        for area in areas:
            shutil.rmtree(self.cache / area, ignore_errors=True)


def medians(rounds: int, *measures: Callable[[], float]) -> list[float]:
    """The measures take turns, so that a drifting machine slows them all alike."""
    samples = [[measure() for measure in measures] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*samples)]


def heading(*titles: str) -> None:
    print(f"\n| {' | '.join(titles)} |\n|---|{'---:|' * (len(titles) - 1)}")


def row(label: str, ours: float, theirs: float, ratio: str) -> None:
    print(f"| {label} | {ours:.3g} | {theirs:.3g} | {ratio} |", flush=True)
