"""The practice page, used in headless Chromium as a student would use it."""

import json
from types import SimpleNamespace

import pytest
from browser import Browser
from classroom import LABELLED, MISSING_DIRECTION, RIGHT
from conftest import Mazejudge
from practice import SLEEPER, SMALL_PROBLEM, Server, eventually

MARKUP = "</pre></textarea><img src=x onerror=alert(1)>"


class Student(Browser):
    def visit(self, url):
        self.open(SimpleNamespace(as_uri=lambda: url))

    def paste(self, selector, text):
        self.click(selector)
        self.evaluate("document.activeElement.select()")
        self.call("Input.insertText", text=text)

    def write_c(self, source):
        self.evaluate('document.getElementById("extension").value = ".c"')
        self.paste("#code", source)

    def value(self, name):
        return self.evaluate(f"document.getElementById({json.dumps(name)}).value")

    def upload(self, path):
        field = self.call("Runtime.evaluate", expression='document.getElementById("file")')
        self.call("DOM.setFileInputFiles", objectId=field["result"]["objectId"], files=[str(path)])

    def wait_for(self, status):
        eventually(lambda: status in self.texts("#status")[0])

    def result(self, done="Done"):
        self.wait_for(done)
        return self.texts("#result")[0]


@pytest.fixture(scope="module")
def server(tmp_path_factory, shared_cache):
    mazejudge = Mazejudge(tmp_path_factory.mktemp("practice"), shared_cache)
    mazejudge.write("small.toml", SMALL_PROBLEM)
    mazejudge.write("other.toml", SMALL_PROBLEM)
    with Server(mazejudge, "--problem", "small.toml", "--problem", "other.toml",
                "-j", "1") as running:
        yield running


@pytest.fixture(scope="module")
def browser_class():
    return Student


@pytest.fixture
def student(browser, server):
    browser.visit(server.url)
    browser.evaluate("localStorage.clear(); sessionStorage.clear()")
    browser.visit(server.url)
    yield browser
    assert browser.seen("Runtime.exceptionThrown") == browser.seen("Log.entryAdded") == []
    requests = [event["request"]["url"] for event in browser.seen("Network.requestWillBeSent")]
    assert all(url.startswith(server.url) for url in requests)


def test_a_sheet_and_the_code_survive_a_reload(student, server):
    source = f"{MISSING_DIRECTION}// {MARKUP}\n"
    student.write_c(source)
    student.click("#submit")
    sheet = student.result()
    assert "missing-direction" in sheet and MARKUP in sheet and student.texts("#result svg")
    student.visit(server.url)
    assert (student.value("code"), student.value("extension")) == (source, ".c")
    assert student.result() == sheet
    student.visit(server.url + "?problem=2")
    assert student.value("code") == "" and student.texts("#result") == []


def test_the_language_switch_keeps_the_work(student):
    student.write_c(RIGHT)
    student.click(".sample button")
    assert "You print" in student.result()
    student.visit(student.evaluate('document.getElementById("language").href'))
    assert student.texts("h1") == ["小迷宫"] and "你的输出" in student.result("完成")


def test_an_upload_is_read_in_its_own_encoding(student, tmp_path):
    source = "// 迷宫的最短路\n" + LABELLED
    (tmp_path / "迷宫.C").write_bytes(source.replace("\n", "\r\n").encode("gbk"))
    student.upload(tmp_path / "迷宫.C")
    eventually(lambda: student.value("code") == source)
    student.click("#own summary")
    student.paste("#input", "1 3\n0 0 0\n1 1 1 3")
    student.click("#run")
    assert student.result().startswith("PE 迷宫.c")
    assert student.texts(".streams pre") == ["Steps: 2\n", "2\n"]
    (tmp_path / "notes.docx").write_text("x")
    student.upload(tmp_path / "notes.docx")
    student.wait_for(".java")
    assert student.value("code") == source


def test_the_keyboard_indents_and_is_never_trapped(student):
    student.click("#code")
    student.press("a", "Enter", "Tab", "b", "Enter", "c", "Escape", "Tab", "Tab")
    assert student.value("code") == "a\n    b\n    c"
    assert student.evaluate("document.activeElement.id") == "submit"
    student.press("Enter")
    assert student.result().startswith("CE")


def test_the_place_in_the_queue_is_shown_and_can_be_given_up(student, server):
    student.write_c(RIGHT)
    sleepers = [server.start(SLEEPER, client=str(number)) for number in range(9)]
    student.click("#submit")
    student.wait_for("You are number")
    student.click("#cancel")
    student.wait_for("Stopped")
    for job in sleepers:
        server.ask("DELETE", "api/job", job=job)


def test_a_phone_needs_no_sideways_scrolling(student):
    student.call("Emulation.setDeviceMetricsOverride", width=390, height=800, deviceScaleFactor=1,
                 mobile=True)
    student.write_c(MISSING_DIRECTION)
    student.click("#submit")
    student.result()
    width = student.evaluate("document.documentElement.scrollWidth")
    student.call("Emulation.clearDeviceMetricsOverride")
    assert width == 390
