"""`serve`, through real HTTP on loopback."""

import gzip
import os
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest
from classroom import BROKEN, LABELLED, MAZES, MISSING_DIRECTION, RIGHT
from conftest import Mazejudge
from practice import SLEEPER, SMALL_PROBLEM, Server, eventually, multipart
from programs import c_program, write_ok_tests

SMALL = ("--problem", "small.toml")
OK = c_program("")


@pytest.fixture(scope="module")
def teacher(tmp_path_factory, shared_cache):
    mazejudge = Mazejudge(tmp_path_factory.mktemp("serve"), shared_cache)
    mazejudge.write("small.toml", SMALL_PROBLEM)
    mazejudge.write("other.toml", SMALL_PROBLEM + '[input]\nquery = "none"\n')
    return mazejudge


@pytest.fixture(scope="module")
def server(teacher):
    with Server(teacher, *SMALL, "--problem", "other.toml") as running:
        yield running
        assert running.stop() == ""


@pytest.fixture
def one_core(mazejudge):
    """A server on which a sleeping program sleeps on."""
    write_ok_tests(mazejudge)
    with Server(mazejudge, "--problem", "plain", "--tests", "tests", "-j", "1",
                "--time-limit", "100") as running:
        yield running


def without_figures(entry):
    return {**entry, "tests": [{**test, "cpu_ms": 0, "memory_kib": 0} for test in entry["tests"]]}


def processes_of(server):
    """The server's descendants."""
    found, unvisited = [], [server.process.pid]
    while unvisited:
        for listing in Path(f"/proc/{unvisited.pop()}/task").glob("*/children"):
            try:
                children = [int(word) for word in listing.read_text().split()]
            except OSError:
                continue
            found += children
            unvisited += children
    return found


def is_alive(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def test_everything_needs_the_key(server):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[0-9a-f]{32}/", server.url)
    key = server.parts.path
    for path in ("/", "/api/test", "/page.js", key[:-2] + "/", key[:-1] + "0/", "/x" + key):
        for method in ("GET", "POST"):
            reply = server.ask(method, path, {"source": ("a.c", OK)} if method == "POST" else None)
            assert reply.status == 404 and key[1:-1] not in reply.text + str(reply.headers)
    assert server.ask("GET", key[:-1]).headers["Location"] == key
    assert server.ask("GET", "../small.toml").status == 404


@pytest.mark.parametrize("source", [RIGHT, MISSING_DIRECTION, LABELLED, BROKEN],
                         ids=["AC", "WA", "PE", "CE"])
def test_the_result_is_that_of_test(server, teacher, source):
    served = server.judge(source)
    assert without_figures(served) == without_figures(teacher.judge(source, *SMALL, name="maze.c"))


def test_a_problem_is_chosen_by_name_or_number(server):
    names = [server.test(BROKEN, **choice).json()["problem"]
             for choice in ({}, {"problem": "other"}, {"problem": "2"})]
    assert names == ["small", "other", "other"]
    assert server.test(BROKEN, problem="third").status == 404


def test_the_page_has_the_statement_in_the_language_asked_for(server):
    english = server.ask("GET", "")
    assert "Small &lt;maze&gt;" in english.text and "1 1 4 3" in english.text
    assert "default-src 'none'" in english.headers["Content-Security-Policy"]
    chinese = {"Accept-Language": "fr, zh-CN;q=0.9, en;q=0.8"}
    assert "小迷宫" in server.ask("GET", "", headers=chinese).text
    assert "小迷宫" not in server.ask("GET", "", headers=chinese, language="en").text
    assert "文件名" in server.ask("POST", "api/test", {"source": "x"}, headers=chinese).text


def test_the_language_flag_beats_the_browser(teacher):
    with Server(teacher, *SMALL, "--language", "zh") as server:
        assert "小迷宫" in server.ask("GET", "", headers={"Accept-Language": "en"}).text


def test_a_run_shows_all_output_as_text(server):
    talker = c_program('fputs("<i>debug", stderr); puts("<b>7");')
    shown = server.shown(talker, input=MAZES["up"].replace("\n", "\r\n"))
    assert "&lt;i&gt;debug" in shown and "&lt;b&gt;7" in shown and "\n4\n" in shown
    assert "line 2" in server.shown(RIGHT, input="1 2\n0 x\n1 1 1 2\n")


def test_a_large_witness_is_offered_as_a_file(mazejudge):
    large = "12345\n" * 100_000
    mazejudge.write("tests/sample.in", large)
    mazejudge.write("tests/sample.ans", "no\n")
    with Server(mazejudge, "--problem", "plain", "--tests", "tests") as server:
        link = re.search(r'href="(api/[^"]*)"', server.shown(OK))[1]
        assert server.ask("GET", link.replace("&amp;", "&")).text == large


def test_a_result_needs_its_id_and_names_no_other_student(server):
    source = MISSING_DIRECTION + "// shared\n"
    job = server.start(source, client="first")
    assert re.fullmatch("[0-9a-f]{32}", job)
    for guess in ("", "0", "1", job[:-1]):
        assert server.ask("GET", "api/job", job=guess).status == 404
    server.ask("DELETE", "api/job", job=job)
    assert server.ask("GET", "api/job", job=job).status == 404
    server.test(BROKEN, name="student-one.c")
    assert "student-one" not in server.test(BROKEN, name="student-two.c").text


def test_nothing_of_a_submission_is_stored(tmp_path):
    mazejudge = Mazejudge(tmp_path, tmp_path / "cache")
    write_ok_tests(mazejudge)

    def files():
        return {os.path.join(folder, name)
                for folder, _, names in os.walk(tmp_path / "cache") for name in names}

    with Server(mazejudge, "--problem", "plain", "--tests", "tests") as server:
        before = files()
        assert [server.judge(source)["verdict"] for source in (OK, BROKEN)] == ["AC", "CE"]
        assert files() == before


def test_bad_requests_get_a_clear_refusal(server):
    form = multipart({"source": ("a.c", OK)})
    packed = gzip.compress(form)
    for reply, status, words in [
        (server.ask("POST", "api/test", {"other": "x"}), 400, "`source`"),
        (server.test(OK, name="maze.docx"), 400, ".cpp"),
        (server.test(OK, name="a" * 7000 + ".c"), 400, "short name"),
        (server.test("x" * (256 * 1024 + 1)), 413, "256 KiB"),
        (server.test("x" * 20_000_000), 413, "256 KiB"),
        (server.send(OK, input="0" * (2**20 + 1)), 413, "1024 KiB"),
        (server.ask("POST", "api/test", form[:-20]), 400, "multipart"),
        (server.ask("POST", "api/test", iter([form[:-20]] + [b"x" * 2**20] * 3)), 400, "KiB"),
        (server.ask("POST", "api/test", packed, {"Content-Encoding": "gzip"}), 400, "multipart"),
        (server.ask("GET", "", headers={f"X-{n}": "x" * 999 for n in range(99)}), 400, "read"),
    ]:
        assert (reply.status, words in reply.json()["error"]) == (status, True), reply.text
    assert server.judge(BROKEN, name="../..\\学生 甲.C")["name"] == "学生 甲.C"


def test_a_post_without_a_body_is_not_waited_for(server):
    with socket.create_connection(("127.0.0.1", server.parts.port), timeout=30) as caller:
        caller.sendall(f"POST {server.parts.path}api/test HTTP/1.1\r\n\r\n".encode())
        assert b"`source`" in caller.makefile("rb").read()


def test_idle_and_half_sent_connections_starve_nobody(server):
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_connection(("127.0.0.1", server.parts.port)))
                for _ in range(600)]
        held[-1].sendall(f"GET {server.parts.path} HTTP/1.1\r\n".encode())
        assert server.ask("GET", "").status == 200
        held[-1].sendall(b"\r\n")
        assert held[-1].recv(12) == b"HTTP/1.1 200"


def test_a_sleeping_program_does_not_stall_the_queue(one_core):
    sleeper = one_core.start(SLEEPER)
    assert one_core.judge(OK)["verdict"] == "AC"
    assert not one_core.status(sleeper)["ended"]
    its_processes = processes_of(one_core)
    assert len(its_processes) >= 3
    one_core.ask("DELETE", "api/job", job=sleeper)
    eventually(lambda: not any(map(is_alive, its_processes)))


def test_a_flood_is_refused_and_others_pass_it(one_core):
    flood = [one_core.send(SLEEPER) for _ in range(81)]
    assert [reply.status for reply in flood] == [202] * 80 + [429]
    assert "80" in flood[-1].text and int(flood[-1].headers["Retry-After"]) > 0
    assert one_core.status(flood[-2].json()["job"])["place"] > 70
    assert one_core.status(one_core.start(SLEEPER, client="classmate"))["place"] <= 2
    assert one_core.status(one_core.start(SLEEPER, address="127.0.0.2"))["place"] <= 2


def test_names_and_addresses_buy_only_so_much(one_core):
    def accepted(address):
        replies = [one_core.send(SLEEPER, address, client=str(n // 3)) for n in range(240)]
        return sum(reply.status == 202 for reply in replies)

    assert [accepted("127.0.0.2"), accepted("127.0.0.3")] == [150, 150]
    assert one_core.send(OK).status == 503


def test_the_rate_is_limited(one_core):
    sent = 0
    while (reply := one_core.send(SLEEPER, client="eager")).status == 202 and sent < 100:
        one_core.ask("DELETE", "api/job", job=reply.json()["job"])
        sent += 1
    assert sent >= 20 and reply.status == 429 and reply.headers["Retry-After"] in ("1", "2")
    assert one_core.send(OK, client="patient").status == 202


def test_ctrl_c_answers_callers_and_leaves_nothing_running(one_core):
    with ThreadPoolExecutor() as pool, socket.create_connection(("127.0.0.1", one_core.parts.port)):
        waiting = pool.submit(one_core.test, SLEEPER)
        started = eventually(lambda: len(found := processes_of(one_core)) >= 3 and found)
        assert one_core.stop() == ""
        assert waiting.result().status == 503
    eventually(lambda: not any(map(is_alive, started)))


def test_a_failure_of_the_judge_is_told_to_the_teacher_alone(one_core, mazejudge):
    (mazejudge.folder / "tests/1.ans").unlink()
    reply = one_core.test(OK)
    assert reply.status == 500 and "1.in" not in reply.text
    assert "1.in" in one_core.stop()


def test_it_refuses_to_start_unsafely_or_twice(server, teacher):
    start = ("serve", *SMALL, "--port")
    for done, cause in [
        (teacher(*start, 0, "--no-sandbox", status=2), "sandbox"),
        (teacher(*start, 0, env={"MAZEJUDGE_LANDLOCK_ABI": "0"}, status=2), "Landlock"),
        (teacher(*start, server.parts.port, status=2), "--port"),
    ]:
        assert cause in done.stderr and done.stdout == ""
