"""Exports packages, and builds their programs as the judges do."""

import subprocess
import zipfile

import pytest

from tests.judge import exercises

# Quotes, backslashes and markup wherever a teacher can put them, and every key off its default.
ODD_PROBLEM = r"""
title = '100% <b>"odd"</b> & $_#{x}: \end'
task = "path"
size = {max_rows = 14, max_columns = 14}
output = {answer = "cells", no_path = '无路 "%s" ??/ ; kYes = \'}
promises = {border = true}
groups = {small.max_side = 6, medium.max_side = 12}
[input]
one_size = true
open = "'"
wall = '\'
spaced = false
index_base = 0
query = "before"
query_lines = 2
target_first = true
"""


@pytest.fixture
def odd_problem(mazejudge):
    return mazejudge.write("odd.toml", ODD_PROBLEM).name


@pytest.fixture
def small_copy(mazejudge):
    """A shipped problem with sides of at most 24, which is quick to generate."""
    return lambda name: exercises.small_copy(mazejudge, name)


@pytest.fixture
def export(mazejudge):
    """Returns the folder in which the package is unpacked."""
    def run(judge, problem, *arguments):
        mazejudge("export", judge, "-o", "maze.zip", "--problem", problem, *arguments, status=0)
        with zipfile.ZipFile(mazejudge.folder / "maze.zip") as archive:
            archive.extractall(mazejudge.folder / judge)
        return mazejudge.folder / judge
    return run


@pytest.fixture
def build(tmp_path):
    def compile_alone(source, flags):
        program = tmp_path / f"{source.stem}.exe"
        subprocess.run(["g++", *flags.split(), "-Wall", "-Werror", source, "-o", program],
                       check=True)
        return program
    return compile_alone
