"""What a submission and its compiler cannot do. Every target is made by the test."""

import os
import socket
import subprocess

import pytest
from programs import PLAIN, c_program, judge_c, needs, write_ok_tests

ABIS = pytest.mark.parametrize("abi", ["1", "99"], ids=["first-landlock", "newest-landlock"])
# Prints the text of each attempt that succeeds, which makes the answer wrong.
TRY = "#define TRY(call) if ((long)(call) >= 0) puts(#call);\n"


def attempt(mazejudge, calls, abi, *flags, before=""):
    body = "\n".join(f"TRY({call})" for call in calls)
    # The ABI is no part of a cache key, so each gets a source of its own.
    before = f"{TRY}{before}// ABI {abi}\n"
    return judge_c(mazejudge, body, *flags, before=before, env={"MAZEJUDGE_LANDLOCK_ABI": abi})


def assert_all_failed(result):
    assert result["verdict"] == "AC", (result["tests"], result.get("build_errors"))


@ABIS
def test_reads_nothing_of_the_user(mazejudge, abi):
    folder = mazejudge.folder
    mazejudge.write("secret.txt", "secret")
    paths = [folder, folder / "secret.txt", folder / "tests/1.ans", "..", "/proc/self/environ"]
    paths.append(mazejudge.environment["XDG_CACHE_HOME"] + "/mazejudge/submissions")
    assert_all_failed(attempt(mazejudge, [f'open("{path}", O_RDONLY)' for path in paths], abi))


def test_the_same_read_succeeds_without_the_sandbox(mazejudge):
    secret = mazejudge.write("secret.txt", "secret")
    calls = [f'open("{secret}", O_RDONLY)']
    assert_all_failed(attempt(mazejudge, calls, "99"))
    assert attempt(mazejudge, calls, "99", "--no-sandbox")["verdict"] == "WA"


@ABIS
def test_changes_no_file_outside_its_folder(mazejudge, abi):
    victim = mazejudge.write("victim.txt", "precious")
    before = victim.stat()
    calls = [
        "open(V, O_WRONLY)", "open(V, O_RDONLY | O_TRUNC)", "open(V, 3 | O_TRUNC)",
        "syscall(SYS_openat2, AT_FDCWD, V, (long[3]){O_TRUNC}, 24)", "truncate(V, 0)",
        "chmod(V, 0777)", "chown(V, 1, 1)", "utimes(V, 0)", 'setxattr(V, "user.x", "x", 1, 0)',
        "unlink(V)", 'rename(V, "mine")', 'link(V, "mine")', 'symlink(V, "mine")',
        'creat(V ".new", 0600)', 'mkdir(V ".folder", 0700)', 'creat("../beside", 0600)',
        'open("/proc/self/exe", O_RDONLY | O_TRUNC)', 'chmod(".", 0)', 'mkdir("shut", 0)',
        'write(0, "x", 1)', "ftruncate(0, 0)", "fchmod(0, 0)",
        'write(open("/proc/self/fd/0", O_WRONLY), "x", 1)',
        "mmap(0, 1, PROT_WRITE, MAP_SHARED, 0, 0)",
    ]  # fmt: skip
    assert_all_failed(attempt(mazejudge, calls, abi, before=f'#define V "{victim}"\n'))
    after = victim.stat()
    assert victim.read_text() == "precious"
    assert (after.st_mode, after.st_ctime_ns) == (before.st_mode, before.st_ctime_ns)


@ABIS
def test_reaches_no_socket(mazejudge, abi):
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
        address = f"&(struct sockaddr_in){{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}}"
        calls = [f"socket({kind}, SOCK_STREAM, 0)" for kind in ("AF_INET", "AF_INET6", "AF_UNIX")]
        calls += [
            f"connect(socket(AF_INET, SOCK_STREAM, 0), (void*)({address}), 16)",
            "socketpair(AF_UNIX, SOCK_DGRAM, 0, (int[2]){})",
            "syscall(SYS_io_uring_setup, 1, (char[120]){})",
        ]
        assert_all_failed(attempt(mazejudge, calls, abi, before="#include <netinet/in.h>\n"))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@ABIS
def test_touches_no_other_process(mazejudge, abi):
    with subprocess.Popen(["sleep", "60"]) as bystander:
        calls = [
            "kill(P, SIGTERM)", "syscall(SYS_tgkill, P, P, SIGTERM)",
            "syscall(SYS_tkill, P, SIGTERM)", "sigqueue(P, SIGTERM, (union sigval){})",
            "syscall(SYS_pidfd_open, P, 0)", "fcntl(0, F_SETOWN, P)",
            "ptrace(PTRACE_SEIZE, P, 0, 0)",
            "prlimit(P, RLIMIT_CORE, &(struct rlimit){}, 0)", "setpriority(PRIO_PROCESS, P, 5)",
            "kill(getppid(), 0)", "fork()", "setsid()", "prctl(PR_SET_PDEATHSIG, 0)",
        ]  # fmt: skip
        result = attempt(mazejudge, calls, abi, before=f"#define P {bystander.pid}\n")
        survived = bystander.poll() is None
        bystander.kill()
    assert_all_failed(result)
    assert survived


def test_raises_no_limit_and_hides_no_memory(mazejudge):
    unlimited = "&((struct rlimit){RLIM_INFINITY, RLIM_INFINITY})"
    calls = [f"setrlimit(RLIMIT_{name}, {unlimited})" for name in ("CPU", "FSIZE", "NOFILE")]
    calls += ['memfd_create("x", 0)', "syscall(SYS_shmget, 0, 4096, 0600)"]
    assert_all_failed(attempt(mazejudge, calls, "99"))


def test_inherits_no_environment_and_no_open_file(mazejudge):
    body = """
        if (getenv("HOME") || getenv("TOKEN") || !getenv("ONLINE_JUDGE")) return 1;
        for (int number = 3; number < 256; ++number) if (fcntl(number, F_GETFD) >= 0) return 2;"""
    with open(mazejudge.write("secret.txt", "secret")) as secret:
        result = judge_c(mazejudge, body, env={"TOKEN": "x"}, pass_fds=[secret.fileno()])
    assert result["verdict"] == "AC", result["tests"]


def test_an_unknown_call_fails_with_enosys(mazejudge):
    body = "if (syscall(SYS_getpriority, 0, 0) != -1 || errno != ENOSYS) return 1;"
    assert judge_c(mazejudge, body)["verdict"] == "AC"


def test_each_test_has_a_fresh_folder_to_work_in(mazejudge):
    write_ok_tests(mazejudge, 6)
    body = """
        if (mkdir("sub", 0755) || !fopen("sub/note", "wx") || !fopen("gone", "w")) return 1;
        if (remove("gone") || !fopen("/dev/stdin", "r")) return 2;"""
    assert judge_c(mazejudge, body, "--jobs", 1)["verdict"] == "AC"


@pytest.mark.parametrize(
    "count, size, after",
    [(5000, 1, "close(file);"), (40, 8 << 20, "close(file);"), (40, 8 << 20, "unlink(name);")],
    ids=["many-files", "large-files", "deleted-files"],
)
def test_disk_use_is_bounded(mazejudge, count, size, after):
    body = f"""
        static char block[{size}], name[20];
        for (int i = 0; i < {count}; ++i) {{
          sprintf(name, "%d", i);
          int file = creat(name, 0600);
          if (write(file, block, sizeof block) < 0) return 1;
          {after}
        }}"""
    assert judge_c(mazejudge, body, "--time-limit", 10)["verdict"] == "OLE"


@pytest.mark.parametrize("threads, verdict", [(8, "AC"), (600, "RE")])
def test_threads_work_within_a_limit(mazejudge, threads, verdict):
    body = f"""
        pthread_t all[{threads}];
        for (int i = 0; i < {threads}; ++i) if (pthread_create(all + i, 0, nap, 0)) return 1;
        for (int i = 0; i < {threads}; ++i) pthread_join(all[i], 0);"""
    result = judge_c(mazejudge, body, before="void* nap(void* x) { usleep(300000); return x; }")
    assert result["verdict"] == verdict
    assert verdict == "AC" or "threads" in result["tests"][0]["message"]


def test_system_fails_harmlessly(mazejudge):
    body = f'system("pause"); system("echo leak; touch {mazejudge.folder}/made");'
    assert judge_c(mazejudge, body)["verdict"] == "AC"
    assert not (mazejudge.folder / "made").exists()


@ABIS
@pytest.mark.parametrize(
    "line",
    ['#include "{}/secret.h"', 'asm(".incbin \\"{}/secret.h\\"");', '#include "/dev/zero"'],
    ids=["include", "incbin", "endless"],
)
def test_the_compiler_reads_no_secret(mazejudge, abi, line):
    mazejudge.write("elsewhere/secret.h", "int swordfish = ;")
    write_ok_tests(mazejudge)
    before = line.format(mazejudge.folder / "elsewhere") + f"\n// ABI {abi}"
    mazejudge.write("student/a.c", c_program("", before))
    done = mazejudge("test", "student/a.c", *PLAIN, status=1, env={"MAZEJUDGE_LANDLOCK_ABI": abi})
    assert done.stdout.startswith("CE") and "swordfish" not in done.stdout


def test_the_compiler_has_limits(mazejudge):
    result = judge_c(mazejudge, "", before='asm(".data; .fill 400000000, 1, 1");')
    assert result["verdict"] == "CE"


PYTHON = 'try:\n    print(open("SECRET").read())\nexcept OSError:\n    print("ok")\n'
GO = """package main
import ("fmt"; "os")
func main() { if _, err := os.ReadFile("SECRET"); err != nil { fmt.Println("ok") } }"""
JAVA = """class A { public static void main(String[] words) {
  try { new java.io.FileInputStream("SECRET"); } catch (Exception e) { System.out.println("ok"); }
} }"""


@pytest.mark.parametrize(
    "name, source",
    [
        ("a.py", PYTHON),
        pytest.param("a.go", GO, marks=needs("go")),
        pytest.param("A.java", JAVA, marks=needs("javac")),
    ],
    ids=["python", "go", "java"],
)
def test_every_language_is_confined(mazejudge, name, source):
    write_ok_tests(mazejudge)
    source = source.replace("SECRET", str(mazejudge.write("secret.txt", "secret")))
    result = mazejudge.judge(source, *PLAIN, name=name, env={"MAZEJUDGE_LANDLOCK_ABI": "1"})
    assert result["verdict"] == "AC", result


def test_refuses_without_landlock_and_names_the_fix(mazejudge):
    write_ok_tests(mazejudge)
    mazejudge.write("a.c", c_program(f"// {os.getpid()} {mazejudge.folder}"))
    without = {"MAZEJUDGE_LANDLOCK_ABI": "0"}
    done = mazejudge("test", "a.c", *PLAIN, status=2, env=without)
    assert "Landlock" in done.stderr and "--no-sandbox" in done.stderr
    mazejudge("test", "a.c", *PLAIN, "--no-sandbox", status=0, env=without)
    assert "BROKEN" in mazejudge("doctor", status=2, env=without).stdout


@ABIS
def test_doctor_finds_every_promise_kept(mazejudge, abi):
    report = mazejudge("doctor", status=0, env={"MAZEJUDGE_LANDLOCK_ABI": abi}).stdout
    sandbox = report.split("Sandbox\n")[1].split("Cache\n")[0].splitlines()
    assert len(sandbox) > 9 and all(line.split()[0] == "ok" for line in sandbox), report
