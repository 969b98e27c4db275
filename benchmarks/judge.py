"""Times the judge beside the compiler, a bare spawn and the fastest peer; prints Markdown tables.

Run `make benchmark`, or `python3 -m benchmarks.judge [PART...]`, on an idle machine.
"""

from __future__ import annotations

import itertools
import resource
import sys
import tempfile
from pathlib import Path

from benchmarks.mixed import mixed_class, slow_programs
from benchmarks.workshop import CORES, JUDGE, PROGRAMS, Workshop, heading, medians, row

MIX = ["bits"] * 5 + ["iostream"] * 3 + ["cstdio"] * 2
# The fastest peer: make, then a line of shell for each pair of program and test.
PIPELINE = f"""
make -s -j{CORES} CXXFLAGS=-O2 $(ls class/*.cpp | sed 's/.cpp$//; s/class/built/') -f peer.mk &&
for program in built/*; do for test in $0/*.in; do echo $program ${{test%.in}}; done; done |
xargs -P{CORES} -n2 sh -c 'timeout 5 $0 < $1.in | cmp -s - $1.ans'
"""


def per_test(shop: Workshop) -> None:
    more = 500
    shop.write_learner("a.cpp", "iostream")
    shop.write_tests("one", 1)
    shop.write_tests("many", 1 + more)
    shop.time("g++", "-O2", "a.cpp", "-o", "a")
    shop.time("g++", "-O2", PROGRAMS / "spawn.cpp", "-o", "spawn")
    limits = itertools.count(2)  # A new limit keeps the build and forgets the runs.

    def judge(tests: str) -> float:
        flags = ("--tests", tests, "--jobs", 1, "--time-limit", next(limits))
        return shop.time(JUDGE, "test", "a.cpp", *flags)

    def spawn(count: int) -> float:
        return shop.time("./spawn", count, "./a", "many/0.in")

    judge("one")
    ours, bare = medians(
        15, lambda: judge("many") - judge("one"), lambda: spawn(1 + more) - spawn(1)
    )
    heading("Milliseconds", "mazejudge", "Bare spawn", "Ratio")
    row("One more small test", 1000 * ours / more, 1000 * bare / more, f"{ours / bare:.2f}×")


def edit(shop: Workshop) -> None:
    shop.write_tests("one", 1)

    def after_edit() -> float:
        shop.write_learner("a.cpp", "bits")
        return shop.time(JUDGE, "test", "a.cpp", "--tests", "one")

    def unchanged() -> float:
        shop.time(JUDGE, "test", "a.cpp")
        return shop.time(JUDGE, "test", "a.cpp")

    def first_ever() -> float:
        newcomer = Workshop(shop.folder / "newcomer")
        newcomer.write_learner("a.cpp", "bits")
        newcomer.forget("")
        return newcomer.time(JUDGE, "test", "a.cpp")

    after_edit()
    after_edit()
    first, edited, same, plain = medians(
        7, first_ever, after_edit, unchanged, lambda: shop.time("g++", "-O2", "a.cpp", "-o", "a")
    )
    heading("Seconds", "mazejudge", "`g++ -O2`", "Ratio")
    row("The first `test` ever, on all built-in tests", first, plain, f"{first / plain:.2f}×")
    row("After an edit, to the end of the first test", edited, plain, f"{edited / plain:.2f}×")
    row("Unchanged, all built-in tests", same, plain, f"1/{plain / same:.0f}")


def whole_class(shop: Workshop) -> None:
    (shop.folder / "built").mkdir()
    (shop.folder / "peer.mk").write_text("built/%: class/%.cpp\n\tg++ -O2 $< -o $@\n")
    shop.write_tests("small", 100)
    shop.write_tests("full", 100, 10)
    heading("Seconds", "mazejudge", "make and xargs", "Faster by")

    def compare(label: str, tests: str, changed: int, forgotten: tuple[str, ...] = ()) -> None:
        def ours() -> float:
            for number, header in enumerate(MIX[:changed]):
                shop.write_learner(f"class/{number}.cpp", header)
            shop.forget(*forgotten)
            return shop.time(JUDGE, "grade", "class", "--tests", tests)

        judge, peer = medians(3, ours, lambda: shop.time("bash", "-c", PIPELINE, tests))
        row(label, judge, peer, f"{peer / judge:.1f}×")

    compare("Small tests, first use of the kit", "small", len(MIX), ("tests", "toolchains"))
    for name, tests in (("Small tests", "small"), ("With full-size tests", "full")):
        compare(f"{name}, new submissions", tests, len(MIX))
        compare(f"{name}, one file changed", tests, 1)
        compare(f"{name}, nothing changed", tests, 0)


def scale(shop: Workshop) -> None:
    shop.write_tests("small", 100)
    heading("Students", "Seconds", "Regrade, seconds", "Peak of any one process, MiB")
    for students in (100, 1000):
        for number in range(students):
            shop.write_learner(f"class/{number}.cpp", "cstdio")
        command = (JUDGE, "grade", "class", "--tests", "small", "--html", "report.html", "--json")
        first, again = shop.time(*command), shop.time(*command)
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
        print(f"| {students} | {first:.3g} | {again:.3g} | {peak:.0f} |", flush=True)


PARTS = {"mixed": mixed_class, "slow": slow_programs, "per-test": per_test, "edit": edit,
         "class": whole_class, "scale": scale}


def main() -> None:
    # `scale` runs alone, since its memory figure is the peak of every child so far.
    for name in sys.argv[1:] or list(PARTS)[:-1]:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[name](Workshop(Path(folder)))


if __name__ == "__main__":
    main()
