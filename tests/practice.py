"""Starts `serve` on loopback, and talks to it over real HTTP."""

import http.client
import json
import signal
import subprocess
import time
from collections import namedtuple
from urllib.parse import urlencode, urlsplit

from programs import c_program

SMALL_PROBLEM = """format = 1
title = "Small <maze>"
title_zh = "小迷宫"
[size]
max_rows = 8
max_columns = 8
"""
SLEEPER = c_program("pause();")  # A plain `sleep` is seen through at once.
BOUNDARY = "e1f7c2a09b6d"


class Reply(namedtuple("Reply", "status headers text")):
    def json(self):
        return json.loads(self.text)


def multipart(fields):
    """A value is text, or a pair of a file's name and its content."""
    body = b""
    for name, value in fields.items():
        file_name, content = value if isinstance(value, tuple) else (None, value)
        named = f'; filename="{file_name}"' if file_name else ""
        heading = f'Content-Disposition: form-data; name="{name}"{named}'
        body += f"--{BOUNDARY}\r\n{heading}\r\n\r\n".encode()
        body += (content.encode() if isinstance(content, str) else content) + b"\r\n"
    return body + f"--{BOUNDARY}--\r\n".encode()


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return value


class Server:
    def __init__(self, mazejudge, *flags):
        self.process = subprocess.Popen(
            [mazejudge.program, "serve", "--port", "0", *flags], cwd=mazejudge.folder,
            env=mazejudge.environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.url = self.process.stdout.readline().strip()
        assert self.url, self.process.communicate()
        self.parts = urlsplit(self.url)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.stop()

    def stop(self):
        """Presses Ctrl-C, and returns what the server wrote on standard error."""
        self.process.send_signal(signal.SIGINT)
        try:
            errors = self.process.communicate(timeout=30)[1]
        finally:
            self.process.kill()
        assert self.process.returncode == 0, errors
        return errors

    def ask(self, method, path, body=None, headers=None, address="127.0.0.1", **query):
        """`path` stands under the key, unless it starts with a slash."""
        connection = http.client.HTTPConnection(self.parts.netloc, timeout=300,
                                                source_address=(address, 0))
        target = path if path.startswith("/") else self.parts.path + path
        kind = {"Content-Type": f"multipart/form-data; boundary={BOUNDARY}"} if body else {}
        try:
            connection.request(method, target + ("?" + urlencode(query) if query else ""),
                               multipart(body) if isinstance(body, dict) else body,
                               {**kind, **(headers or {})})
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read().decode())
        finally:
            connection.close()

    def test(self, source, name="maze.c", **fields):
        return self.ask("POST", "api/test", {"source": (name, source), **fields})

    def judge(self, source, **options):
        reply = self.test(source, **options)
        assert reply.status == 200, reply.text
        return reply.json()["submissions"][0]

    def send(self, source, address="127.0.0.1", **fields):
        return self.ask("POST", "api/jobs", {"source": ("maze.c", source), **fields},
                        address=address)

    def start(self, source, **options):
        reply = self.send(source, **options)
        assert reply.status == 202, reply.text
        return reply.json()["job"]

    def status(self, job):
        return self.ask("GET", "api/job", job=job).json()

    def shown(self, source, **fields):
        """The markup that the page gets."""
        job = self.start(source, **fields)
        while not (status := self.status(job))["ended"]:
            continue
        assert not status["failed"], status
        return status["html"]
