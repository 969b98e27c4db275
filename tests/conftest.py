"""Fixtures that run the built program as a user would."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from browser import Browser

ROOT = Path(__file__).resolve().parent.parent


class Mazejudge:
    """Runs build/mazejudge in the test's own folder, on a cache that all tests share."""

    program = ROOT / "build" / "mazejudge"

    def __init__(self, folder, cache):
        self.folder = folder
        self.environment = {**os.environ, "XDG_CACHE_HOME": str(cache), "NO_COLOR": "1",
                            "LC_ALL": "C.UTF-8"}

    def __call__(self, *arguments, status=None, env=None, **options):
        """Returns the finished process; with `status`, asserts that it exited so."""
        done = subprocess.run(
            [self.program, *map(str, arguments)],
            cwd=self.folder,
            env={**self.environment, **(env or {})},
            capture_output=True,
            encoding="utf-8",
            timeout=900,
            **options,
        )
        assert status is None or done.returncode == status, done.stdout + done.stderr
        return done

    def json(self, *arguments, **options):
        done = self(*arguments, "--json", **options)
        assert done.returncode in (0, 1), done.stderr
        return json.loads(done.stdout)

    def judge(self, source, *arguments, name="maze.cpp", **options):
        """Runs `test` on a source text, and returns its entry of `submissions`."""
        self.write(name, source)
        return self.json("test", name, *arguments, **options)["submissions"][0]

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    own = tmp_path_factory.getbasetemp()
    # Parallel workers each have a folder inside that of the run.
    whole_run = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    return os.environ.get("MAZEJUDGE_TEST_CACHE") or whole_run / "cache"


@pytest.fixture
def mazejudge(tmp_path, shared_cache):
    return Mazejudge(tmp_path, shared_cache)


@pytest.fixture(scope="module")
def browser_class():
    return Browser


@pytest.fixture(scope="module")
def browser(browser_class, tmp_path_factory):
    program = shutil.which("chromium")
    if not program:
        pytest.skip("chromium is not on PATH")
    running = browser_class(program, tmp_path_factory.mktemp("profile"))
    yield running
    running.close()
