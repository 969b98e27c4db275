"""Measures the practice page, on loopback: a class's wait, and memory and disk over a long day.

    python3 -m benchmarks.serve [--students 60] [--seconds 60] [--submissions 2000]

Every source differs, so that no cache can answer for it.
"""

from __future__ import annotations

import argparse
import http.client
import json
import os
import random
import signal
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from benchmarks.workshop import CORES, JUDGE, PROGRAMS, ROOT

EXAMPLES = [PROGRAMS / "learner.cpp", *sorted((ROOT / "examples" / "class").iterdir())]
SLEEPER = b"#include <unistd.h>\nint main(void) { pause(); }\n"
SMALL_PROBLEM = "format = 1\n[size]\nmax_rows = 20\nmax_columns = 20\n"
BOUNDARY = "5b0d1c7e9a43"
LONGEST_WAIT = 900


class Server:
    """`mazejudge serve`, with a cache of its own."""

    def __init__(self, folder: Path, problem: str) -> None:
        self.cache = folder / "cache"
        self.process = subprocess.Popen(
            [JUDGE, "serve", "--port", "0", "--problem", problem], cwd=folder, text=True,
            env={**os.environ, "XDG_CACHE_HOME": str(self.cache)}, stdout=subprocess.PIPE)
        assert self.process.stdout
        self.url = urlsplit(self.process.stdout.readline().strip())
        if not self.url.netloc:
            raise SystemExit("the server did not start")

    def __enter__(self) -> Server:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.send_signal(signal.SIGINT)
        self.process.communicate(timeout=30)

    def ask(self, path: str, form: bytes | None = None) -> Any:
        """Waits as long as a refusal says, as a student would."""
        deadline = time.monotonic() + LONGEST_WAIT
        while True:
            connection = http.client.HTTPConnection(self.url.netloc, timeout=LONGEST_WAIT)
            connection.request("POST" if form else "GET", self.url.path + path, form,
                               {"Content-Type": f"multipart/form-data; boundary={BOUNDARY}"})
            response = connection.getresponse()
            reply = json.load(response)
            connection.close()
            if response.status < 300:
                return reply
            if "Retry-After" not in response.headers or time.monotonic() > deadline:
                raise SystemExit(f"status {response.status}: {reply['error']}")
            time.sleep(int(response.headers["Retry-After"]))

    def submit(self, number: int, suffix: str, source: bytes) -> str:
        """Does what the page does, and returns the verdict."""
        remark = "#" if suffix == ".py" else "//"
        form = (f'--{BOUNDARY}\r\nContent-Disposition: form-data; name="source"; '
                f'filename="main{suffix}"\r\n\r\n'.encode() + source
                + f"\n{remark} {number}\n\r\n--{BOUNDARY}--\r\n".encode())
        job = self.ask(f"api/jobs?client={number}", form)["job"]
        while not (status := self.ask(f"api/job?job={job}"))["ended"]:
            continue
        if status["failed"]:
            return "unanswered"
        return str(status["html"].partition('class="verdict ')[2].partition('"')[0])

    def memory_mib(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0]) / 1024

    def disk_mib(self) -> float:
        return int(subprocess.check_output(["du", "-sk", self.cache]).split()[0]) / 1024


def tally(verdicts: list[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in Counter(verdicts).most_common())


def measure_class(folder: Path, students: int, seconds: float) -> None:
    """The example class's programs on the default problem, after one that sleeps."""
    programs = [(path.suffix, path.read_bytes()) for path in EXAMPLES]
    dice = random.Random(1)
    arrivals = [0.0] + [dice.uniform(0, seconds) for _ in range(students - 1)]
    with Server(folder, "distance") as server, ThreadPoolExecutor(students) as pool:
        def attend(number: int) -> tuple[str, float]:
            time.sleep(arrivals[number])
            program = programs[number % len(programs)] if number else (".c", SLEEPER)
            started = time.monotonic()
            return server.submit(number, *program), time.monotonic() - started

        results = list(pool.map(attend, range(students)))
    waits = sorted(wait for _, wait in results)
    print(f"{students} students in {seconds:g} s on {CORES} cores: "
          f"{tally([verdict for verdict, _ in results])}")
    print(f"Wait for the whole sheet: median {statistics.median(waits):.1f} s, "
          f"90th percentile {waits[len(waits) * 9 // 10]:.1f} s, longest {waits[-1]:.1f} s\n")


def measure_day(folder: Path, submissions: int) -> None:
    """The same programs among many right ones in C, on small mazes, so that the day is short."""
    paths = EXAMPLES + 400 * [ROOT / "solutions" / "bfs.c"]
    programs = [(path.suffix, path.read_bytes()) for path in paths]
    (folder / "small.toml").write_text(SMALL_PROBLEM)
    verdicts: list[str] = []
    print("| Submissions | Server's memory | Cache |\n|---|---|---|")
    with Server(folder, "small.toml") as server, ThreadPoolExecutor(2 * CORES) as pool:
        for tenth in range(11):
            verdicts += pool.map(lambda n: server.submit(n, *programs[n % len(programs)]),
                                 range(len(verdicts), submissions * tenth // 10))
            print(f"| {len(verdicts)} | {server.memory_mib():.1f} MiB "
                  f"| {server.disk_mib():.1f} MiB |", flush=True)
    print(f"\n{tally(verdicts)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--students", type=int, default=60, help="0 skips the class")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--submissions", type=int, default=2000, help="0 skips the day")
    options = parser.parse_args()
    if options.students:
        with tempfile.TemporaryDirectory() as folder:
            measure_class(Path(folder), options.students, options.seconds)
    if options.submissions:
        with tempfile.TemporaryDirectory() as folder:
            measure_day(Path(folder), options.submissions)


if __name__ == "__main__":
    main()
