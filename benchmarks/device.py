"""The game on a device alone, in Chromium, from a static site on loopback.

python -m benchmarks.device size       the start page and everything, with gzip
python -m benchmarks.device start      from opening the cached app to the first bid, beside loadPyodide()
python -m benchmarks.device positions  every bot's move in seeded positions, and its speed, beside the native
python -m benchmarks.device closing    the page is closed at random moments of games
python -m benchmarks.device review     from the podium to the whole review, after a game at a brisk pace
python -m benchmarks.device lifetime   the start page and the pad with 5 finished games, and with 5,000
"""

import argparse
import gzip
import json
import pickle
import random
import shutil
import statistics
import tempfile
import time
from base64 import b64decode, b64encode
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Page, sync_playwright

from benchmarks.positions import positions as seeded_positions
from grasshopper import bots
from grasshopper.coach.hints import hint
from grasshopper.eventlog import Entry
from grasshopper.site.writing import write_site
from grasshopper.table.events import TABLE_LOG
from tests.browser.coach.stored_games import stored_game
from tests.browser.conftest import CHROMIUM_FLAGS
from tests.browser.device import helpers
from tests.browser.history import shelf
from tests.browser.pad.helpers import choose_file, held
from tests.browser.playing import DUE, MY_BID, press_due, step
from tests.coach.games import played
from tests.support.webspace import WebSpace
from tools.programs import CHROMIUM
from tools.web import WEB

_BARE = """async (folder) => {
    const began = performance.now();
    await (await import(`${folder}pyodide.mjs`)).loadPyodide();
    return performance.now() - began;
}"""
_PRESS_AND_WAIT = """(goal) => new Promise((done) => {
    const look = () => document.querySelector(goal) ? done(performance.now()) : setTimeout(look, 5);
    const press = () =>
        document.querySelector(".bot select") ? document.forms[0].requestSubmit() : setTimeout(press, 5);
    press();
    look();
})"""
# The messages are birpc's.
_START_WORKER = """([script, base, version]) => new Promise((ready) => {
    const worker = new Worker(script, { type: "module" });
    worker.onmessage = ({ data }) => data.t === "s" && ready();
    worker.postMessage({ t: "q", i: "start", m: "start", a: [base, version] });
    window.work = (job) => new Promise((done) => {
        const began = performance.now();
        worker.onmessage = ({ data }) => done([data.r, performance.now() - began]);
        worker.postMessage({ t: "q", i: "job", m: "doJob", a: [job] });
    });
})"""
# Every view that the page has been given, where the next page finds it.
_NOTE_VIEWS = """window.Worker = class extends Worker {
    constructor(...all) {
        super(...all);
        this.addEventListener("message", ({ data }) => {
            const view = data.m === "tell" && JSON.parse(data.a[1]).answer;
            if (view) console.debug(JSON.stringify(view));
        });
    }
}"""
# From the start of the navigation.
_SHOWN = """(goal) => new Promise((done) => {
    const look = () => document.querySelector(goal) ? done(performance.now()) : setTimeout(look, 1);
    look();
})"""


def visited(context: BrowserContext, url: str, max_hand: int = 10) -> Page:
    page = context.new_page()
    page.goto(url)
    page.wait_for_selector(helpers.READY)
    game = helpers.SHORT_GAME | {"rules": {"lead": "bidder", "max_hand": max_hand}}
    for key, data in {"custom-game": game, "settings": {"speed": "fast", "liftFirst": False}}.items():
        page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)",
            [f"grasshopper.{key}", json.dumps({"version": 1, "data": data})],
        )
    page.goto(f"{url}licences.txt")
    return page


def size(context: BrowserContext, folder: Path, url: str, _count: int | None) -> None:
    sizes = {path: len(gzip.compress(path.read_bytes())) for path in folder.rglob("*") if path.is_file()}
    page = context.new_page()
    page.goto(url)
    shown = page.evaluate(_SHOWN, "form")
    loaded = page.evaluate(
        "performance.getEntriesByType('resource').map((got) => [got.name, got.responseEnd])"
    )
    needed = {
        folder / name.removeprefix(url)
        for name, end in loaded
        if end <= shown and name.endswith((".js", ".css"))
    }
    print(f"the start page's script and style: {sum(map(sizes.__getitem__, needed)) / 1000:.0f} KB")
    print(f"everything: {sum(sizes.values()) / 1e6:.2f} MB in {len(sizes)} files")


def start(context: BrowserContext, folder: Path, url: str, count: int | None) -> None:
    shutil.copytree(WEB / "node_modules" / "pyodide", folder / "stock")
    visited(context, url).close()
    ours, bare = [], []
    for _ in range((count or 7) + 1):
        with context.new_page() as page:
            page.goto(f"{url}licences.txt")
            bare.append(page.evaluate(_BARE, f"{url}stock/"))
        with context.new_page() as page:
            page.goto(f"{url}#/custom", wait_until="commit")
            ours.append(page.evaluate(_PRESS_AND_WAIT, MY_BID))
    # The first run fills the browser's cache with the stock package.
    to_the_bid, stock = statistics.median(ours[1:]), statistics.median(bare[1:])
    print(f"first bid: {to_the_bid:.0f} ms; loadPyodide(): {stock:.0f} ms; ratio {to_the_bid / stock:.2f}")


def positions(context: BrowserContext, folder: Path, url: str, count: int | None) -> None:
    page = visited(context, url)
    script = next(folder.glob("assets/engine-worker*")).relative_to(folder)
    page.evaluate(_START_WORKER, [f"{url}{script}", url, next(folder.glob("engine/*.json")).stem])
    differing: list[tuple[str, int]] = []
    seconds: dict[str, list[tuple[float, float]]] = {}

    def compare(name: str, seed: int, work: Callable[..., object], *arguments: object) -> None:
        began = time.perf_counter()
        native = work(*arguments)
        took = time.perf_counter() - began
        answer, milliseconds = page.evaluate("work", b64encode(pickle.dumps((work, arguments))).decode())
        seconds.setdefault(name, []).append((milliseconds / 1000, took))
        if pickle.loads(b64decode(answer)) != native:
            differing.append((name, seed))

    for seed, view in enumerate(seeded_positions(count or 1000)):
        for name in bots.NAMES:
            compare(name, seed, bots.choose, name, seed, view)
        if seed % 10 == 0:
            compare("hint", seed, hint, view)
    print(f"{count or 1000} positions, {len(differing)} answers differ", *differing[:10])
    for name in ("champion", "hint"):
        # The first call loads the kernel on both sides.
        there, here = map(statistics.fmean, zip(*seconds[name][1:], strict=True))
        print(f"{name}: {1000 * there:.0f} ms there, {1000 * here:.0f} ms natively: {there / here:.2f} times")


def closing(context: BrowserContext, _folder: Path, url: str, count: int | None) -> None:
    watcher, chance, shown = visited(context, url, max_hand=4), random.Random(0), list[Any]()
    context.add_init_script(_NOTE_VIEWS)
    for _ in range(count or 50):
        with context.new_page() as page:
            page.on(
                "console", lambda note: shown.append(json.loads(note.text)) if note.type == "debug" else None
            )
            if shown and shown[-1]["phase"] != "finished":
                page.goto(f"{url}#/t/{shown[-1]['code']}")
            else:
                page.goto(url)
                helpers.start_custom_game(page)
            page.wait_for_selector(".table")
            end = time.monotonic() + chance.uniform(0, 2)
            while time.monotonic() < end:
                step(page)
    logs = {code: [Entry(*row) for row in rows] for code, rows in helpers.stored_logs(watcher).items()}
    wrong = 0
    for view in {(each["code"], each["revision"]): each for each in shown}.values():
        log = logs[view["code"]]
        game = TABLE_LOG.replay(log[: view["revision"] + 1]).game
        assert game and [entry.seq for entry in log] == list(range(len(log)))
        plays = [
            play["card"]
            for part in (*(t["plays"] for t in view["current"]["tricks"]), view["current"]["on_table"])
            for play in part
        ]
        stored = (
            list(map(str, game.view(0).hand)),
            list(game.round.bids),
            [str(card) for _, card in game.round.plays()],
        )
        wrong += len(log) <= view["revision"] or stored != (view["hand"], view["current"]["bids"], plays)
    moves = sum(map(len, logs.values())) - 2 * len(logs)
    print(f"{count or 50} closings, {len(logs)} games, {moves} moves: {wrong} views disagree with the log")


def review(context: BrowserContext, _folder: Path, url: str, _count: int | None) -> None:
    page = visited(context, url)
    page.goto(url)
    helpers.start_custom_game(page)
    while (due := page.wait_for_function(DUE, arg=None, polling=250).json_value()) != "end":
        # It skips no pause, and takes a second over a move.
        page.wait_for_timeout(250 if due == "pause" else 1000)
        if due != "pause":
            press_due(page, due)
    began = time.perf_counter()
    page.evaluate("document.querySelector('a[href^=\"#/review/table\"]').click()")
    page.evaluate(_SHOWN, ".review a[href*='#/progress']")
    print(f"the whole review: {time.perf_counter() - began:.2f} s after the podium")


def _backup_of(numbers: range) -> str:
    """Five of six games are short ones on screen, with records, and the rest whole ones on the pad."""
    games, entries = [played(seed=seed) for seed in range(5)], dict[str, Any]()
    for number in numbers:
        if number % 6 == 0:
            day = f"{date(2010, 1, 1) + timedelta(number)}T19:00:00Z"
            entries |= held(["Ann", "Bo", "Cy", "Di"], seed=number, playedAt=day)
        else:
            entries |= [stored_game(games[number % 5], number)]
    texts = {key: json.dumps(value) for key, value in entries.items()}
    return json.dumps({"format": "grasshopper-browser", "version": 2, "entries": texts})


def lifetime(context: BrowserContext, folder: Path, url: str, count: int | None) -> None:
    # The engine and the service worker would take the processor from whichever page came next.
    context.add_init_script("window.Worker = class { postMessage() {} addEventListener() {} }")
    context.add_init_script("delete Navigator.prototype.serviceWorker")
    page, backup = context.new_page(), folder.parent / "backup.json"
    for numbers in (range(5), range(5, count or 5000)):
        backup.write_text(_backup_of(numbers), encoding="utf-8")
        page.goto(f"{url}pad.html#/files")
        choose_file(page, "Load a backup", backup)
        page.get_by_text(f"{len(numbers):,} games added").wait_for()
        for name, route, goal in [("start page", "", "a.game"), ("pad", "pad.html", "main li")]:
            times = []
            for _ in range(4):
                page.goto(f"{url}licences.txt")
                page.goto(url + route, wait_until="commit")
                times.append(page.evaluate(_SHOWN, goal))
            print(f"{numbers.stop} games: the {name} lists them in {statistics.median(times[1:]):.0f} ms")
    print(f"{len(shelf(page, 'game'))} games are stored")


def main() -> None:
    runs = {
        "size": size,
        "start": start,
        "positions": positions,
        "closing": closing,
        "review": review,
        "lifetime": lifetime,
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=runs, nargs="+")
    parser.add_argument("--count", type=int, choices=range(11, 5001), metavar="11..5000")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        write_site(folder := Path(name) / "cards", relays=())
        for what in asked.what:
            # A profile on disk, as people have: a private window keeps its storage in memory.
            profile, path = Path(name) / what, CHROMIUM.find()
            launch = playwright.chromium.launch_persistent_context
            with (
                WebSpace(folder) as space,
                launch(
                    profile, executable_path=path, args=CHROMIUM_FLAGS, reduced_motion="reduce"
                ) as context,
            ):
                context.set_default_timeout(180_000)
                runs[what](context, folder, space.url, asked.count)


if __name__ == "__main__":
    main()
