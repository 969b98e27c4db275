"""Drives headless Chromium over its DevTools pipe, with real key presses and clicks."""

import base64
import json
import os
import subprocess

KEY_CODES = {"Tab": 9, "Enter": 13, "Escape": 27, "ArrowLeft": 37, "ArrowUp": 38,
             "ArrowRight": 39, "ArrowDown": 40}

FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--remote-debugging-pipe",
    "--window-size=1280,900",
]


class Browser:
    def __init__(self, program, profile):
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        # Chromium listens on descriptor 3 and answers on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh",
             program, *FLAGS, *as_root, f"--user-data-dir={profile}"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0,
        )
        self.unread = b""
        self.events = []
        self.session = {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")

    def close(self):
        self.process.stdin.close()
        self.process.wait(timeout=60)
        self.process.stdout.close()

    def receive(self):
        while b"\0" not in self.unread:
            chunk = self.process.stdout.read(1 << 20)
            assert chunk, "Chromium ended"
            self.unread += chunk
        text, self.unread = self.unread.split(b"\0", 1)
        self.events.append(json.loads(text))
        return self.events[-1]

    def call(self, method, **params):
        request = {"id": 1, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        while "id" not in (reply := self.receive()):
            assert reply["method"] != "Page.javascriptDialogOpening", reply
        assert "result" in reply, reply
        return reply["result"]

    def seen(self, method):
        """The events of one kind since the page was opened."""
        return [event["params"] for event in self.events if event.get("method") == method]

    def open(self, path, fragment=""):
        self.events.clear()
        self.call("Page.navigate", url=path.as_uri() + fragment)
        while not self.seen("Page.loadEventFired"):
            self.receive()

    def evaluate(self, script):
        reply = self.call("Runtime.evaluate", expression=script, returnByValue=True,
                          awaitPromise=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def texts(self, selector):
        """The text of each matching element that is shown."""
        return self.evaluate(f"""[...document.querySelectorAll({json.dumps(selector)})]
            .filter((each) => each.checkVisibility()).map((each) => each.textContent)""")

    def click(self, selector):
        box = self.evaluate(f"""{{
            const element = document.querySelector({json.dumps(selector)});
            element.scrollIntoView({{block: "center"}});
            element.getBoundingClientRect().toJSON(); }}""")
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1,
                      x=box["x"] + box["width"] / 2, y=box["y"] + box["height"] / 2)

    def press(self, *keys):
        for key in keys:
            text = key if len(key) == 1 else "\r" if key == "Enter" else ""
            for kind in ("keyDown", "keyUp"):
                self.call("Input.dispatchKeyEvent", type=kind, key=key, text=text,
                          windowsVirtualKeyCode=KEY_CODES.get(key, 0))

    def emulate(self, media="screen", scheme="light"):
        self.call("Emulation.setEmulatedMedia", media=media,
                  features=[{"name": "prefers-color-scheme", "value": scheme}])

    def resize(self, width, height=900):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=1, mobile=False)

    def wait_for(self, condition):
        """Returns once the script is true, and fails if that takes half a minute."""
        self.evaluate(f"""new Promise((resolve, reject) => {{
            setTimeout(reject, 30000);
            const look = () => ({condition}) ? resolve() : setTimeout(look, 20);
            look(); }})""")

    def pdf(self):
        return base64.b64decode(self.call("Page.printToPDF")["data"])
