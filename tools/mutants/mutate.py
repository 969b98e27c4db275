"""Mechanical changes to a reference solution, one to each mutant."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

# Operators keep their spaces, which tell them from templates, pointers and references.
OPPOSITES = [
    (" < ", " <= "), (" > ", " >= "), (" == ", " != "), (" && ", " || "), (" + ", " - "),
    (" / ", " % "), ("true", "false"), ("'0'", "'1'"), ("continue", "break"), ("front", "back"),
    ("row", "col"), ("rows", "cols"), ("height", "width"), ("x", "y"), ("n", "m"), ("i", "j"),
]
REPLACEMENTS = {" * ": " + ", "!": "", **dict(OPPOSITES), **{new: old for old, new in OPPOSITES}}

TOKEN = re.compile(r""" *//.*|"[^"]*"|'[^']*'| [-+*/%<>=!&|]+ |!|\w+""")
# A judge gives legal input only, so no test could reach the code that deals with any other.
ABOUT_BAD_INPUT = re.compile(r"\b(fail|panic|reject|cerr|stderr|exit|kMaxCells|0xEF)\b")
# Changing what a name is called, or leaving it undeclared, is only a compile error.
DECLARES = re.compile(r"\s*(#|(const )?(int|char|long|bool|void|struct|[A-Z]\w+|std::\w+<.*>)\W* )")


@dataclass(frozen=True)
class Mutant:
    base: str
    line_number: int
    change: str  # The line as changed, or "drop: " and the line as it was.
    source: str


def mutants(base: str, source: str) -> Iterator[Mutant]:
    lines = source.split("\n")
    for index, line in enumerate(lines):
        if line.startswith("#") or ABOUT_BAD_INPUT.search(line):
            continue
        for changed in _changes(line):
            change = _code(changed) or f"drop: {_code(line)}"
            yield Mutant(base, index + 1, change, "\n".join([*lines[:index], changed,
                                                             *lines[index + 1:]]))


def _changes(line: str) -> Iterator[str]:
    declares = DECLARES.match(line)
    if declares and "=" not in line and not line.startswith(" ") and "return" not in line:
        return
    for token in TOKEN.finditer(line):
        for new in _alternatives(token[0]):
            yield line[:token.start()] + new + line[token.end():]
    if _code(line).endswith(";") and line.startswith(" ") and not declares \
            and not _code(line).startswith("return"):
        yield ""


def _alternatives(token: str) -> list[str]:
    if token.isdigit():
        return [f"({int(token) - 1})" if token == "0" else str(int(token) - 1), str(int(token) + 1)]
    return [REPLACEMENTS[token]] if token in REPLACEMENTS else []


def _code(line: str) -> str:
    return line.split("//")[0].strip()
