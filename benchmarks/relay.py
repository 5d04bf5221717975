"""A table over relays, in Chromium, from a static site and two Mosquittos on loopback.

size: what a guest fetches
latency: from a guest's tap to the other guests' screens, with seven seats
faults: a game in which brokers are killed and pages reloaded at random
"""

import argparse
import gzip
import random
import statistics
import tempfile
from pathlib import Path
from types import SimpleNamespace

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.conftest import CHROMIUM_FLAGS
from tests.browser.playing import DUE, press_due, step
from tests.browser.relay.phones import LINK, finished_games, give_name, set_up, site_with_relays
from tests.support.server import wait_for
from tools.programs import CHROMIUM_SHELL

_NOTE_THE_LOBBY = """new MutationObserver(() => {
    if (document.querySelector("ol.seats")) window.lobbyAt ??= performance.now();
}).observe(document, { subtree: true, childList: true })"""
_FETCHED = (
    "performance.getEntriesByType('resource').flatMap((got) => got.responseEnd < lobbyAt ? got.name : [])"
)
_NOTE_TIMES = """() => {
    window.changes = [];
    addEventListener("click", () => (window.tappedAt = Date.now()), true);
    const note = () => requestAnimationFrame(() => changes.push(Date.now()));
    const all = { subtree: true, childList: true, characterData: true };
    new MutationObserver(note).observe(document.querySelector(".table"), all);
}"""
# A view is the only message of this length.
_NOTE_VIEWS = """window.views = [];
window.WebSocket = class extends WebSocket {
    constructor(...all) {
        super(...all);
        this.addEventListener("message", ({ data }) => data.byteLength > 1500 && views.push(Date.now()));
    }
}"""
_IS_LIVE = "document.querySelector('.table').dataset.live === 'true'"


def phone(browser: Browser, site: SimpleNamespace, address: str) -> Page:
    page = browser.new_page(viewport={"width": 360, "height": 740}, reduced_motion="reduce")
    page.set_default_timeout(180_000)
    page.add_init_script(_NOTE_THE_LOBBY)
    page.add_init_script(_NOTE_VIEWS)
    set_up(page, site.url)
    page.goto(address)
    return page


def seated(browser: Browser, site: SimpleNamespace, seats: int, max_hand: int) -> list[Page]:
    """In the lobby, the host first."""
    pages = [host := phone(browser, site, f"{site.url}#/host")]
    give_name(host, "Host")
    host.get_by_role("slider").fill(str(max_hand))
    for seat in range(1, seats):
        pages.append(guest := phone(browser, site, host.locator(LINK).input_value()))
        give_name(guest, f"Guest {seat}")
        guest.wait_for_selector("ol.seats")
    return pages


def size(browser: Browser, site: SimpleNamespace, _max_hand: int) -> None:
    fetched = seated(browser, site, 2, 1)[1].evaluate(_FETCHED)
    paths = {site.folder / name.removeprefix(site.url) for name in (*fetched, "index.html")}
    sizes = {path: len(gzip.compress(path.read_bytes())) / 1000 for path in paths}
    fonts = sum(kilobytes for path, kilobytes in sizes.items() if path.suffix == ".woff2")
    print(
        f"a guest, up to the lobby: {sum(sizes.values()):.0f} KB gzipped, of which {fonts:.0f} KB are fonts"
    )


def latency(browser: Browser, site: SimpleNamespace, max_hand: int) -> None:
    host, *guests = pages = seated(browser, site, 7, max_hand)
    host.click(".start button")
    for page in pages:
        page.wait_for_selector(".table")
        page.evaluate(_NOTE_TIMES)
    times: dict[str, list[int]] = {"views": [], "changes": []}
    while set(due := [page.evaluate(DUE, None) for page in pages]) != {"end"}:
        # A screen that is still showing earlier moves holds a new one back on purpose.
        if {"pause", "summary"} & set(due) or not all(page.evaluate(_IS_LIVE) for page in pages):
            for page, each in zip(pages, due, strict=True):
                press_due(page, each if each in ("pause", "summary") else None)
        elif mover := next(
            (page for page, each in zip(pages, due, strict=True) if each in ("bid", "card")), None
        ):
            mover.wait_for_timeout(200)
            step(mover)
            # Looking would take the processor from what is being measured.
            mover.wait_for_timeout(300)
            tapped = mover.evaluate("tappedAt")
            others = [guest for guest in guests if guest is not mover and mover is not host]
            for noted, taken in times.items():
                first = f"{noted}.find((at) => at > {tapped})"
                taken += [each.wait_for_function(f"() => {first}").json_value() - tapped for each in others]
    for goal, taken in zip(("pages", "screens"), times.values(), strict=True):
        cuts = statistics.quantiles(taken, n=100, method="inclusive")
        print(
            f"to the {goal}, {len(taken)} times: median {cuts[49]:.0f} ms, 99th percentile {cuts[98]:.0f} ms"
        )


def faults(browser: Browser, site: SimpleNamespace, max_hand: int) -> None:
    pages, chance, count = seated(browser, site, 3, max_hand), random.Random(22), 0
    pages[0].click(".start button")

    def play_a_little() -> bool:
        nonlocal count
        due = {step(page) for page in pages}
        if due & {"bid", "card"}:
            count += 1
            if chance.random() < 0.5:
                chance.choice(pages).reload()
            else:
                alive, dead = chance.sample(site.brokers, 2)
                alive.start()
                dead.kill()
        return due == {"end"}

    wait_for(play_a_little, seconds=1800)
    records = [finished_games(page, 1) for page in pages]
    print(f"{count} faults, each right after a tap; the records are the same: {records == [records[0]] * 3}")


def main() -> None:
    runs = {"size": size, "latency": latency, "faults": faults}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=runs, nargs="+")
    parser.add_argument("--max-hand", type=int, choices=range(1, 11), default=3)
    asked = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as name,
        site_with_relays(Path(name)) as site,
        sync_playwright() as driver,
    ):
        for what in asked.what:
            with driver.chromium.launch(
                executable_path=CHROMIUM_SHELL.find(), args=CHROMIUM_FLAGS
            ) as browser:
                runs[what](browser, site, asked.max_hand)


if __name__ == "__main__":
    main()
