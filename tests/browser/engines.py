"""Real Firefox and WebKitGTK, which Playwright cannot drive. Each has the few calls of a Playwright page that
`playing.py` and `helpers.screenshot` make, and is a device of its own.
"""

import json
import os
import re
import signal
import subprocess
import tempfile
from base64 import b64decode
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import httpx
from PIL import ImageGrab
from websockets.sync.client import connect

from tests.browser.helpers import PHONE
from tests.support.server import reserve_port, wait_for
from tools.programs import FIREFOX, WEBKIT, XVFB

TIMEOUT = 180
# Firefox calls home for many things. This sends it all to a port of this machine where nothing listens.
_FIREFOX_SETTINGS = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "intl.accept_languages": "en",
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
}


class Page:
    def __init__(self):
        self.mouse = SimpleNamespace(click=self._click_at)

    def evaluate(self, source, argument=None):
        """`source` is an expression, or a function of `argument`."""
        result = f"await (typeof found === 'function' ? found({json.dumps(argument)}) : found)"
        return json.loads(self._run(f"(async (found) => JSON.stringify(({result}) ?? null))({source})"))

    def wait_for_function(self, source, arg=None, polling=None):
        def look():
            # The page may be in the middle of loading.
            with suppress(RuntimeError):
                return self.evaluate(source, arg)

        found = wait_for(look, TIMEOUT)
        return SimpleNamespace(json_value=lambda: found)

    def wait_for_selector(self, selector):
        self.wait_for_function("(selector) => !!document.querySelector(selector)", selector)

    def click(self, selector, text=""):
        """Press the first match that holds this text, once it has come to rest."""
        centre = """async ([selector, text]) => {
            const all = [...document.querySelectorAll(selector)];
            const found = all.find((each) => each.textContent.includes(text));
            if (!found) return null;
            found.scrollIntoView({ block: "center" });
            const before = JSON.stringify(found.getBoundingClientRect());
            await new Promise((done) => setTimeout(done, 100));
            const box = found.getBoundingClientRect();
            return before === JSON.stringify(box) && [box.x + box.width / 2, box.y + box.height / 2];
        }"""
        self._click_at(*self.wait_for_function(centre, [selector, text]).json_value())

    def fill(self, selector, text):
        self.wait_for_selector(selector)
        self.evaluate(
            "(selector) => (document.querySelector(selector).focus(), document.activeElement.select())",
            selector,
        )
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._act({"type": "key", "id": "keys", "actions": keys})

    def _click_at(self, x, y):
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act(
            {
                "type": "pointer",
                "id": "mouse",
                "actions": [{"type": "pointerMove", "x": int(x), "y": int(y)}, *press],
            }
        )


class _Firefox(Page):
    """By WebDriver BiDi, which Firefox speaks itself."""

    def __init__(self, socket, size):
        super().__init__()
        self._socket, self._sent = socket, 0
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.getTree")["contexts"][0]["context"]
        self._ask(
            "browsingContext.setViewport", context=self._tab, viewport={"width": size[0], "height": size[1]}
        )

    def goto(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self):
        self._ask("browsingContext.reload", context=self._tab, wait="complete")

    def _run(self, expression):
        done = self._ask(
            "script.evaluate", expression=expression, target={"context": self._tab}, awaitPromise=True
        )
        if done["type"] != "success":
            raise RuntimeError(done["exceptionDetails"]["text"])
        return done["result"]["value"]

    def _act(self, source):
        self._ask("input.performActions", context=self._tab, actions=[source])

    def screenshot(self, path):
        Path(path).write_bytes(
            b64decode(self._ask("browsingContext.captureScreenshot", context=self._tab)["data"])
        )

    def _ask(self, method, **params):
        self._sent += 1
        self._socket.send(json.dumps({"id": self._sent, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(TIMEOUT))).get("id") != self._sent:
            pass
        if answer["type"] == "error":
            raise RuntimeError(answer["message"])
        return answer["result"]


class _WebKit(Page):
    """By classic WebDriver."""

    def __init__(self, http, display, size):
        super().__init__()
        self._http, self._display, self._session = http, display, ""
        self._session = "/" + self._ask("", capabilities={})["sessionId"]
        self._ask("/timeouts", script=1000 * TIMEOUT)
        # The window's toolbar takes some of its height, and keeps it from being as narrow as a phone.
        self._ask("/window/rect", width=size[0], height=size[1] + 40)

    def goto(self, url):
        self._ask("/url", url=url)

    def reload(self):
        self._ask("/refresh")

    def _run(self, expression):
        return self._ask("/execute/sync", script=f"return {expression}", args=[])

    def _act(self, source):
        self._ask("/actions", actions=[source])

    def screenshot(self, path):
        """From the screen, since the driver's own never answers at a table."""
        window = self._ask("/window/rect", "GET")
        ImageGrab.grab((0, 0, window["width"], window["height"]), xdisplay=self._display).save(path)

    def _ask(self, route, method="POST", /, **body):
        answer = self._http.request(
            method, f"/session{self._session}{route}", json=body if method == "POST" else None
        )
        if answer.is_error:
            raise RuntimeError(answer.text)
        return answer.json()["value"]


@contextmanager
def _running(*command, **options):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, start_new_session=True, **quiet | options) as process:
        try:
            yield process
        finally:
            # Its own group, with the processes that it has started.
            os.killpg(process.pid, signal.SIGKILL)


def _at_home(stack):
    home = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
    return home, {"HOME": str(home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}


@contextmanager
def firefox(size=PHONE):
    with ExitStack() as stack:
        home, settings = _at_home(stack)
        nowhere, holder = reserve_port()
        stack.enter_context(holder)
        wishes = _FIREFOX_SETTINGS | {"network.proxy.http_port": nowhere, "network.proxy.ssl_port": nowhere}
        (home / "user.js").write_text(
            "".join(f"user_pref({json.dumps(each)[1:-1]});\n" for each in wishes.items())
        )
        log = stack.enter_context((home / "log").open("w"))
        command = [
            FIREFOX.find(),
            "--headless",
            "--no-remote",
            "--profile",
            home,
            "--remote-debugging-port=0",
        ]
        stack.enter_context(_running(*command, env=settings, stderr=log))
        address = wait_for(lambda: re.search(r"ws://127\S+", (home / "log").read_text()), TIMEOUT)[0]
        yield _Firefox(stack.enter_context(connect(f"{address}/session", proxy=None, max_size=None)), size)


@contextmanager
def webkit(size=PHONE):
    with ExitStack() as stack:
        _, settings = _at_home(stack)
        screen = _running(
            XVFB.find(), "-displayfd", "1", "-screen", "0", "1920x1280x24", stdout=subprocess.PIPE
        )
        settings["DISPLAY"] = f":{int(stack.enter_context(screen).stdout.readline())}"
        settings |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        # Optimising all of Pyodide takes longer than a test could gain by it.
        settings["JSC_useOMGJIT"] = "0"
        port, holder = reserve_port()
        stack.enter_context(holder)
        stack.enter_context(_running(WEBKIT.find(), f"--port={port}", env=settings))
        http = stack.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=TIMEOUT)
        )

        def answers():
            with suppress(httpx.TransportError):
                return http.get("/status").is_success

        wait_for(answers, TIMEOUT)
        yield _WebKit(http, settings["DISPLAY"], size)


ENGINES = {"firefox": firefox, "webkit": webkit}
