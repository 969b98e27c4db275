"""The shape that docs/architecture.md promises."""

import graphlib
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def test_no_folders_include_each_other():
    includes = {}
    for folder in (ROOT / "checkers", *(ROOT / "judge").iterdir()):
        text = "".join(source.read_text() for source in folder.rglob("*.[ch]pp"))
        used = re.findall(r'#include "(?:judge/)?(\w+)/', text)
        includes[folder.name] = set(used) - {folder.name}
    assert includes["checkers"] == set() and "explain" in includes["grading"]
    graphlib.TopologicalSorter(includes).prepare()
