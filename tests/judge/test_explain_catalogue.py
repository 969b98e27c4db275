"""Every catalogued mistake gets its name and no other, with a counterexample that is real."""

import re
import tomllib

import pytest

from tools import catalogue

# Further faults that an entry really has.
ALSO = {
    "blog": {"unreachable-not-reported", "start-is-target", "wall-target", "array-too-small"},
    "direction-typo": {"missing-direction"},
}
# The cells of a known small witness, which the finding's may not exceed.
WITNESS_CELLS = {
    "ignores-start": 3, "unreachable-not-reported": 3, "start-is-target": 2, "wall-target": 3,
    "counts-cells": 2, "missing-direction": 6, "rows-columns-swapped": 6, "leaves-the-grid": 9,
    "diagonal-moves": 4, "wrong-cell-marked": 4,
    "exponential-search": 20 * 20,  # About 15×15, as the machine's speed has it.
}
THRESHOLDS = {
    "blog": "111 rows", "arrays-for-50": "51 rows", "arrays-one-short": "1000 rows",
    "queue-for-50": "51×51", "distance-in-a-byte": "distance 256", "infinity-is-9999": "9999",
    "distance-in-a-short": "distance 32768",
}


def cells(finding):
    rows, columns = map(int, finding["input"].split()[:2])
    return rows * columns


@pytest.mark.parametrize("problem", sorted({mistake.problem for mistake in catalogue.load()}))
def test_each_mistake_is_named_and_shown(mazejudge, problem):
    mistakes = [mistake for mistake in catalogue.load(problem) if mistake.verdict != "PE"]
    catalogue.write(mistakes, mazejudge.folder / "class")
    report = mazejudge.json("grade", "class", "--problem", problem)
    findings = {entry["name"].removesuffix(".cpp"): entry["findings"]
                for entry in report["submissions"]}

    assert {name: {finding["id"] for finding in found} for name, found in findings.items()} == {
        mistake.name: {mistake.finding} | ALSO.get(mistake.name, set()) for mistake in mistakes}
    for name, found in findings.items():
        assert THRESHOLDS.get(name, "") in " ".join(finding["title"] for finding in found)
        for finding in found:
            if problem == "distance":
                assert cells(finding) <= WITNESS_CELLS.get(finding["id"], 10**6), name
            mazejudge.write("maze.in", finding["input"])
            for output, status in ((finding["expected"], 0), (finding["got"], 1)):
                mazejudge.write("maze.out", output)
                mazejudge("check", "maze.in", "maze.out", "--problem", problem, status=status)


def test_each_id_has_a_section_in_the_manual_and_a_test_that_requires_it():
    root = catalogue.SOLUTIONS.parent
    ids = tomllib.loads((root / "judge/report/assets/words/en/findings.toml").read_text())
    sections = re.findall(r"^### (.*)", (root / "docs/findings.md").read_text(), re.MULTILINE)
    assert sorted(sections) == sorted(ids)
    required = {mistake.finding for mistake in catalogue.load()}
    assert required <= set(ids)
    for test in (*root.glob("tests/judge/test_explain*.py"), *root.glob("tests/judge/explain/*")):
        required |= set(re.findall(r'"([a-z-]+)"', test.read_text()))
    assert set(ids) <= required
