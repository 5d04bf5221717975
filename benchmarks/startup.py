"""How light a start is: `--help`, the time to the first page, that page's weight, and the server's memory."""

import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

import psutil
from playwright.sync_api import Browser, Response, sync_playwright

from tools.programs import CHROMIUM

GRASSHOPPER = [sys.executable, "-m", "grasshopper"]
RUNS = 7


def help_seconds() -> float:
    started = time.perf_counter()
    subprocess.run([*GRASSHOPPER, "--help"], check=True, capture_output=True)
    return time.perf_counter() - started


@contextmanager
def serving(folder: str) -> Iterator[tuple[str, psutil.Process]]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [*GRASSHOPPER, "--no-browser", "--port", str(port)]
    settings = os.environ | {"GRASSHOPPER_DATA": folder}
    with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout is not None
            server.stdout.readline()
            yield f"http://127.0.0.1:{port}/", psutil.Process(server.pid)
        finally:
            server.terminate()


def one_start(browser: Browser, folder: str) -> tuple[float, float, float]:
    """Seconds until Chromium shows the name field, KB of script and style by then, and MB with a game on."""
    with browser.new_context(locale="en") as context:
        page = context.new_page()
        answers: list[Response] = []
        page.on("response", lambda answer: answers.append(answer))
        started = time.perf_counter()
        with serving(folder) as (url, server):
            page.goto(url, wait_until="commit")
            name = page.get_by_role("textbox").first
            name.wait_for()
            seconds = time.perf_counter() - started
            page.wait_for_load_state("networkidle")
            code = [each.request for each in answers if each.url.endswith((".js", ".css"))]
            weight = sum(request.sizes()["responseBodySize"] for request in code)
            name.fill("Ada")
            name.press("Enter")
            page.get_by_role("button", name="Bid 0").click()
            page.wait_for_timeout(1000)
            memory = sum(each.memory_info().rss for each in [server, *server.children(recursive=True)])
            return seconds, weight / 1e3, memory / 1e6


def main() -> None:
    print(f"grasshopper --help: {statistics.median(help_seconds() for _ in range(RUNS)):.2f} s")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM.find())
        _cold, *warm = (one_start(browser, folder) for _ in range(RUNS + 1))
    seconds, weight, memory = map(statistics.median, zip(*warm, strict=True))
    print(f"warm start to the first page: {seconds:.2f} s")
    print(f"compressed script and style of the first page: {weight:.0f} KB")
    print(f"server with one game running: {memory:.0f} MB")


if __name__ == "__main__":
    main()
