"""What the machine does to a compiler or a program is never held against the student."""

import ctypes
import os
import resource
import signal
import subprocess
import time
from pathlib import Path

import pytest
from programs import PLAIN, c_program, judge_c, needs, write_ok_tests

JAVA = """class Main { public static void main(String[] words) throws Exception {
    Thread.sleep(%d); System.out.println("ok"); } }"""
SLOW_TO_COMPILE = """#include <cstdio>
constexpr long spin() { long sum = 0; for (int i = 0; i < 150000; ++i) sum += i; return sum; }
int main() { constexpr long sum = spin(); if (sum) puts("ok"); }"""


@pytest.fixture(autouse=True)
def one_test(mazejudge):
    write_ok_tests(mazejudge)


def write_new(mazejudge, name, source):
    """A source that no earlier test has put in the cache."""
    return mazejudge.write(name, f"{source}\n// {time.time_ns()}\n")


def descendants(parent):
    try:
        children = [int(child) for task in Path(f"/proc/{parent}/task").iterdir()
                    for child in (task / "children").read_text().split()]  # fmt: skip
    except OSError:
        return []
    return children + [below for child in children for below in descendants(child)]


def kill_in_judge(mazejudge, source, victim, how, times):
    """Signals the judge's own descendants that have `victim` in their command line."""
    command = [mazejudge.program, "test", source, *PLAIN, "--time-limit", "5"]
    first_seen, killed = {}, set()
    with subprocess.Popen(command, cwd=mazejudge.folder, env=mazejudge.environment, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as judge:  # fmt: skip
        while judge.poll() is None and len(killed) < times:
            time.sleep(0.01)
            for process in set(descendants(judge.pid)) - killed:
                try:
                    words = Path(f"/proc/{process}/cmdline").read_text()
                    if not all(word in words for word in victim):
                        continue
                    if time.time() > first_seen.setdefault(process, time.time()) + 0.05:
                        os.kill(process, how)
                        killed.add(process)
                except OSError:
                    pass
        said = judge.communicate()[0]
    assert killed
    return judge.returncode, said


VICTIMS = [
    ("a.c", c_program("usleep(300000);"), ["/program\0"], signal.SIGKILL),
    ("a.c", c_program("usleep(300000);"), ["/program\0"], signal.SIGTERM),
    ("slow.cpp", SLOW_TO_COMPILE, ["cc1plus", "slow.cpp"], signal.SIGKILL),
    ("slow.cpp", SLOW_TO_COMPILE, ["g++\0", "slow.cpp"], signal.SIGTERM),
    pytest.param("Main.java", JAVA % 400, ["-cp", "Main\0"], signal.SIGTERM, marks=needs("javac")),
]


@pytest.mark.parametrize("name, source, victim, how", VICTIMS, ids=range(len(VICTIMS)))
def test_a_kill_from_outside_is_a_rerun_or_the_kits_failure(mazejudge, name, source, victim, how):
    status, said = kill_in_judge(mazejudge, write_new(mazejudge, name, source), victim, how, 1)
    assert status == 0, said
    status, said = kill_in_judge(mazejudge, write_new(mazejudge, name, source), victim, how, 9)
    assert status == 2 and "outside mazejudge" in said, said
    mazejudge("test", name, *PLAIN, "--time-limit", 5, status=0)


@pytest.mark.parametrize("flags", [(), ("--no-sandbox",)])
@pytest.mark.parametrize("body", [
    "raise(SIGKILL);", "kill(getpid(), SIGTERM);", "return 137;",
    "setrlimit(RLIMIT_CPU, &(struct rlimit){0, 0}); for (;;) {}",
])  # fmt: skip
def test_a_program_cannot_blame_the_machine(mazejudge, body, flags):
    assert judge_c(mazejudge, body, "--time-limit", 3, *flags)["verdict"] == "RE"


def test_a_source_cannot_blame_the_machine(mazejudge):
    fake = "#error gcc: fatal error: Killed signal terminated program cc1"
    assert judge_c(mazejudge, fake)["verdict"] == "CE"


def limited(name, value):
    """Sets a limit that even root's judge cannot lift."""
    def enter():
        resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (value, value))
        drop_from_bounding_set, cap_sys_resource = 24, 24
        ctypes.CDLL(None).prctl(drop_from_bounding_set, cap_sys_resource, 0, 0, 0)

    return enter


@pytest.mark.parametrize("name, value, flag", [
    ("AS", 1500 << 20, "-v"), ("DATA", 1500 << 20, "-d"), ("STACK", 1 << 20, "-Hs"),
    ("NOFILE", 100, "-Hn"), ("CPU", 20, "-Ht"),
])  # fmt: skip
def test_an_inherited_limit_is_the_kits_failure(mazejudge, name, value, flag):
    write_new(mazejudge, "a.c", c_program("void* volatile p = malloc(2e9); if (!p) abort();"))
    done = mazejudge("test", "a.c", *PLAIN, status=2, preexec_fn=limited(name, value))
    assert f"ulimit {flag}" in done.stderr
    mazejudge("test", "a.c", *PLAIN, status=0)


@needs("javac")
def test_a_soft_limit_is_lifted(mazejudge):
    def enter():
        resource.setrlimit(resource.RLIMIT_AS, (2000 << 20, resource.RLIM_INFINITY))

    write_new(mazejudge, "Main.java", JAVA % 0)
    mazejudge("test", "Main.java", *PLAIN, status=0, preexec_fn=enter)


@pytest.mark.parametrize("enter", [None, limited("STACK", 300 << 20)])
def test_a_program_may_ask_for_more_stack(mazejudge, enter):
    python = """import resource, threading
resource.setrlimit(resource.RLIMIT_STACK, (2 ** 29, -1))
resource.setrlimit(resource.RLIMIT_STACK, (-1, -1))
threading.stack_size(2 ** 30)
threading.Thread(target=lambda: print("ok")).start()"""
    assert mazejudge.judge(python, *PLAIN, name="a.py", preexec_fn=enter)["verdict"] == "AC"
    body = """if (setrlimit(RLIMIT_STACK, &(struct rlimit){RLIM_INFINITY, RLIM_INFINITY})) return 1;
        volatile char deep[%d << 20];
        for (long i = sizeof deep - 1; i >= 0; i -= 4096) deep[i] = 1;"""
    assert judge_c(mazejudge, body % 8, preexec_fn=enter)["verdict"] == "AC"
    used = "dive(100000);"
    dive = "int dive(int n) { volatile char a[999]; a[0] = n; return n && dive(n - 1) + a[0]; }"
    deep = judge_c(mazejudge, body % 1 + used, "--memory-limit", 32, before=dive, preexec_fn=enter)
    assert deep["verdict"] == "MLE"


def test_fresh_judges_again_and_stores_that(mazejudge):
    deadline = 2 + int(time.time())
    body = f"if (time(0) >= {deadline}) return 1;"
    first = judge_c(mazejudge, body)
    time.sleep(max(0, deadline + 0.1 - time.time()))
    assert judge_c(mazejudge, body) == first
    again = judge_c(mazejudge, body, "--fresh")
    assert again["verdict"] == "RE" and again != first
    assert judge_c(mazejudge, body) == again


def test_addresses_are_fixed_or_doctor_says_that_they_are_not(mazejudge):
    write_ok_tests(mazejudge, 4)
    result = judge_c(mazejudge, 'int local; fprintf(stderr, "%p", &local); return 1;')
    is_fixed = len({test["message"] for test in result["tests"]}) == 1
    assert is_fixed == (subprocess.run(["setarch", "-R", "true"]).returncode == 0)
    assert ("randomisation stays on" in " ".join(mazejudge("doctor").stdout.split())) != is_fixed
