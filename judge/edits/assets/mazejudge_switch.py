"""Runs many versions of a Python program, each on its own input. See ../trials.hpp."""

import io
import os
import resource
import sys
import threading
import types
from typing import Any


class OutOfSteps(BaseException):
    pass


def run(edit: int, limit: int, source: bytes) -> bytes:
    steps = 0
    seen = set()

    def on_line(frame: types.FrameType, event: str, argument: Any) -> Any:
        nonlocal steps
        steps += 1
        if steps > limit:
            raise OutOfSteps
        if edit == 0 and frame.f_lineno not in seen:
            seen.add(frame.f_lineno)
            os.write(2, b"\n\1%d %d\n" % (frame.f_lineno, steps))
        return on_line

    def on_call(frame: types.FrameType, event: str, argument: Any) -> Any:
        return on_line if frame.f_code.co_filename == "<edited>" else None

    module = sys.modules["__main__"] = types.ModuleType("__main__")
    threading.settrace(on_call)
    sys.settrace(on_call)
    ended_well = True
    try:
        exec(compile(source.decode(), "<edited>", "exec"), vars(module))
    except BaseException as ending:
        ended_well = isinstance(ending, SystemExit) and not ending.code
    sys.settrace(None)
    for thread in threading.enumerate()[1:]:
        thread.join()
    return b"?" if steps > limit else b"+" if ended_well else b"-"


def main() -> None:
    trials = io.BytesIO(sys.stdin.buffer.read())
    resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
    recursion_limit = sys.getrecursionlimit()
    path = os.environ["MAZEJUDGE_INPUT"]
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    keeper = os.open(path, os.O_RDWR | os.O_CREAT)
    for header in iter(trials.readline, b""):
        edit, limit, input_size, source_size = map(int, header.split())
        os.pwrite(keeper, trials.read(input_size), 0)
        os.ftruncate(keeper, input_size)
        os.lseek(keeper, 0, os.SEEK_SET)
        sys.stdin = open(os.dup2(keeper, 0), closefd=False)
        sys.stdout = output = open(1, "w", closefd=False)
        sys.stderr = io.StringIO()
        sys.setrecursionlimit(recursion_limit)
        ending = run(edit, limit, trials.read(source_size))
        output.close()
        os.write(1, b"\1\2" + ending)


main()
