"""Each way in which a run can end gets the right verdict and figures."""

import resource
import shutil

import pytest
from programs import PLAIN, c_program, judge_c, write_ok_tests

TOUCH = "volatile char* p = malloc({0} << 20); for (int i = 0; i < {0} << 20; i += 4096) p[i] = 1;"
BURN = "while (clock() < {} * CLOCKS_PER_SEC) {{}}"
RECURSE = """__attribute__((noinline)) int down(int n) {
  volatile char frame[1000]; frame[0] = 1; return n ? down(n - 1) + frame[0] : 0; }"""

CASES = {
    "spins": ("for (;;) {}", "", "TLE", "CPU"),
    "sleeps": ("sleep(8);", "", "TLE", "wall"),
    "stops-itself": ("raise(SIGSTOP);", "", "TLE", "wall"),
    "just-over-the-time": (BURN.format(0.46), "", "TLE", "CPU"),
    "just-under-the-time": (BURN.format(0.34), "", "AC", ""),
    "naps": ("usleep(500000);", "", "AC", ""),
    "is-woken": ("signal(SIGALRM, wake); ualarm(90000, 0); sleep(99);", "void wake() {}", "AC", ""),
    "uses-too-much": (TOUCH.format(600), "", "MLE", "64 MiB"),
    "uses-too-much-in-a-thread": (
        "pthread_t t; pthread_create(&t, 0, eat, 0); pthread_exit(0);",
        "void* eat(void* x) { usleep(20000); " + TOUCH.format(100) + " pause(); return x; }",
        "MLE",
        "64 MiB",
    ),
    "reserves-only": ("volatile char* p = malloc(2000u << 20); p[0] = 1;", "", "AC", ""),
    "untouched-global": ("big[7] = 1;", "volatile char big[1500000000];", "AC", ""),
    "refused-malloc": ("volatile char* p = malloc(1L << 45); p[0] = 1;", "", "MLE", "refused"),
    "survives-a-refusal": ("char* volatile p = malloc(1L << 45); free(p);", "", "AC", ""),
    "huge-global": (
        "a[1][1] = b[1][1];", "volatile int a[1000000][1000000], b[9][9];", "MLE", "38146"
    ),
    "crash-beside-a-big-global": (
        "big[0] = *(volatile int*)8;", "volatile char big[500000000];", "RE", "SIGSEGV"
    ),
    "deep-recursion": ("down(40000);", RECURSE, "AC", ""),
    "floods": ('for (;;) printf("%9999d", 1);', "", "OLE", "64 MiB"),
    "floods-past-the-signal": (
        'signal(SIGXFSZ, SIG_IGN); for (;;) printf("%9999d", 1);', "", "OLE", "64 MiB"
    ),
    "debugs-on-stderr": ('fprintf(stderr, "%8000000d", 1);', "", "AC", ""),
    "divides-by-zero": ("volatile int zero = 0; return 7 / zero;", "", "RE", "SIGFPE"),
    "aborts": ("abort();", "", "RE", "SIGABRT"),
    "exits-3": ('puts("ok"); return 3;', "", "RE", "status 3"),
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_ending(mazejudge, name):
    body, before, verdict, words = CASES[name]
    seconds = 0.4 if "time" in name or verdict == "TLE" else 5
    flags = ("--time-limit", seconds, "--memory-limit", 64)
    result = judge_c(mazejudge, body, *flags, before=before)
    assert result["verdict"] == verdict, result
    assert words in result["tests"][0].get("message", "")


def test_a_refused_new_is_mle(mazejudge):
    write_ok_tests(mazejudge)
    source = "int main() { char* volatile p = new char[1L << 45]; return *p; }"
    assert mazejudge.judge(source, *PLAIN)["verdict"] == "MLE"


def test_memory_figures_are_the_programs_own(mazejudge):
    assert judge_c(mazejudge, "")["tests"][0]["memory_kib"] < 4096
    large = judge_c(mazejudge, TOUCH.format(200), "--time-limit", 5)["tests"][0]
    assert large["memory_kib"] == pytest.approx(200 << 10, rel=0.05)


def test_large_input_and_output_do_not_deadlock(mazejudge):
    for name in ("tests/1.in", "tests/1.ans"):
        mazejudge.write(name, "word\n" * 2_000_000)
    source = "#include <stdio.h>\nint main() { for (int c; (c = getchar()) >= 0;) putchar(c); }"
    assert mazejudge.judge(source, *PLAIN, name="cat.c")["verdict"] == "AC"


def test_a_compile_error_shows_the_first_error_past_any_warnings(mazejudge):
    warnings = "".join(f"#warning number {i}\n" for i in range(30))
    result = judge_c(mazejudge, "int x = ;", before=warnings)
    assert (result["verdict"], result["score"]) == ("CE", 0)
    assert "expected expression" in result["build_errors"]
    assert {test["verdict"] for test in result["tests"]} == {"SKIP"}


def test_a_long_sleep_is_not_waited_for(mazejudge):
    # Waiting out this limit would pass the harness's own.
    assert judge_c(mazejudge, "sleep(100000);", "--time-limit", 600)["verdict"] == "TLE"


def test_own_tests_share_the_points_and_none_is_skipped(mazejudge):
    write_ok_tests(mazejudge, 4)
    result = judge_c(mazejudge, "if (getchar() == '1') for (;;) {}", "--time-limit", 0.05)
    assert [test["verdict"] for test in result["tests"]] == ["TLE", "AC", "AC", "AC"]
    assert result["score"] == 75


def test_a_missing_compiler_is_the_kits_failure(mazejudge):
    write_ok_tests(mazejudge)
    mazejudge.write("a.c", c_program(""))
    done = mazejudge("test", "a.c", *PLAIN, status=2, env={"PATH": str(mazejudge.folder)})
    assert "apt install gcc" in done.stderr and done.stdout == ""


@pytest.mark.parametrize("name", ["a.c", "a.cpp"])
def test_a_misspelt_main_is_named(mazejudge, name):
    write_ok_tests(mazejudge)
    result = mazejudge.judge("int mian(void) { return 0; }", *PLAIN, name=name)
    assert result["verdict"] == "CE" and "no function called main" in result["build_errors"]


def test_a_broken_compiler_is_the_kits_failure(mazejudge):
    write_ok_tests(mazejudge)
    mazejudge.write("a.c", c_program(""))
    script = f'#!/bin/sh\ncase $1 in -O2) exit 1;; esac\nexec {shutil.which("gcc")} "$@"\n'
    mazejudge.write("bin/gcc", script).chmod(0o755)
    done = mazejudge("test", "a.c", *PLAIN, status=2, env={"PATH": f"{mazejudge.folder}/bin"})
    assert "cannot build an empty program" in done.stderr


def test_files_that_cannot_grow_are_the_kits_failure(mazejudge):
    write_ok_tests(mazejudge)
    mazejudge.write("a.c", c_program(f"// {mazejudge.folder}"))

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    done = mazejudge("test", "a.c", *PLAIN, status=2, preexec_fn=little_room)
    assert "cannot write" in done.stderr
    mazejudge("test", "a.c", *PLAIN, status=0)


def test_a_source_cannot_fake_a_full_disk(mazejudge):
    assert judge_c(mazejudge, "#error No space left on device")["verdict"] == "CE"
