"""The written site, on a plain static server that is stopped after one visit."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.device.helpers import READY, start_custom_game, stored_logs, visit
from tests.browser.helpers import OFFLINE, SMALL, TABLET, check_accessibility, check_fits, screenshot
from tests.browser.history import finished_game
from tests.browser.playing import MY_BID, MY_CARD, cards_in_hand, play_to_end, play_until
from tests.helpers import EXAMPLES, run_command
from tests.support.server import wait_for
from tests.support.webspace import WebSpace

THINKING_MS = 90_000


def parts_in(space):
    return [path for path in space.asked if path.endswith(".bin")]


def test_one_visit_with_a_cut_download_and_then_everything_with_no_network(space, open_page, site, tmp_path):
    space.cuts = lambda path: path.endswith(".bin") and len(parts_in(space)) > 6
    page = visit(open_page, space.url)
    expect(page.get_by_text("The download has stopped.")).to_be_visible()
    assert 10 < int(page.get_by_role("progressbar").get_attribute("aria-valuenow")) < 90
    screenshot(page, "device-download-cut")
    check_accessibility(page, ["light"])
    expect(page.get_by_role("link", name="Join with a code")).to_have_count(0)
    whole, space.cuts = parts_in(space)[:3], lambda path: False
    page.reload()
    page.locator(READY).wait_for(timeout=THINKING_MS)
    assert all(parts_in(space).count(path) == 1 for path in whole)
    space.stop()
    errors = []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.reload()
    page.locator(READY).wait_for()
    screenshot(page, "device-offline-start", full_page=True)

    for part in (a_game_in_two_tabs, the_coach, passing_the_device_round, the_pad, the_backup):
        page.goto(space.url)
        part(page, open_page, tmp_path)
    # A snapshot that does not load is logged and made again, which only shows as a start four times as slow.
    assert [text for text in errors if not re.search(OFFLINE, text)] == []


def a_game_in_two_tabs(page, open_page, tmp_path):
    start_custom_game(page)
    play_until(page, MY_CARD)
    hand, other = cards_in_hand(page), open_page(page.url, same_device_as=page)
    play_until(other, MY_CARD)
    assert cards_in_hand(other) == hand
    play_until(other, MY_BID)
    other.close()
    play_until(page, MY_BID)
    page.keyboard.press("h")
    expect(page.locator(".bids button").first).to_contain_text("%")
    # The worker dies, and the next one goes on from the log.
    dying = page.workers[0]
    dying.evaluate("void setTimeout(() => { throw new Error('dies') })")
    wait_for(lambda: page.evaluate("1") and dying not in page.workers)
    play_to_end(page)
    stored = finished_game(page)
    (tmp_path / "game.json").write_text(json.dumps(stored["record"]))
    assert (
        json.loads(run_command("replay", tmp_path / "game.json", "--json").stdout)["totals"]
        == stored["totals"]
    )
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_text("gave nothing away")).to_be_visible(timeout=THINKING_MS)
    page.get_by_role("button", name=re.compile("what if", re.I)).click()
    page.get_by_role("dialog").locator(".primary").click()
    play_until(page, f"{MY_BID}, {MY_CARD}")


def the_coach(page, *_):
    expect(page.get_by_text("which may clear them")).to_be_visible()
    screenshot(page, "device-storage-notice", full_page=True)
    page.get_by_role("button", name="Got it").click()
    page.reload()
    page.locator(READY).wait_for()
    expect(page.get_by_text("which may clear them")).to_have_count(0)
    page.goto("#/tutorial")
    page.locator(".guide button").click()
    page.locator(MY_CARD).wait_for()
    page.goto("#/practice/bid")
    page.locator(".bids button, main li button").first.wait_for(timeout=THINKING_MS)
    page.goto("#/daily")
    page.locator("form input").fill("Ann")
    page.get_by_role("button", name="Play today's cards").click()
    play_until(page, MY_CARD)


def passing_the_device_round(page, *_):
    page.get_by_role("link", name="Pass this device round").click()
    page.locator("[autocomplete=nickname]").fill("Ann")
    page.keyboard.press("Enter")
    page.get_by_role("button", name=re.compile("this device")).click()
    page.get_by_role("dialog").locator("input").fill("ann")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("ann.*already|already.*ann", re.I))
    page.get_by_role("dialog").locator("input").fill("Bo")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("button", name=re.compile("TV|Invite"))).to_have_count(0)
    screenshot(page, "device-lobby")
    page.locator(".start button").click()
    page.locator(".curtain").wait_for()
    assert cards_in_hand(page) == []


def the_pad(page, *_):
    page.goto("pad.html#/files")
    sheet = (EXAMPLES / "sheet-wide-excel.csv").read_bytes().decode("utf-8-sig").encode("cp1250")
    file = {"name": "sheet.csv", "mimeType": "text/csv", "buffer": sheet}
    page.locator("input[type=file]").first.set_input_files(file)
    expect(page.get_by_role("button", name="Nagyi, Öcsi, Szülõ")).to_be_visible(timeout=THINKING_MS)
    page.get_by_role("button", name="Nagyi, Öcsi, Szülő").click()
    expect(page.locator("main")).to_contain_text(re.compile("added|imported", re.I), timeout=THINKING_MS)
    page.goto("pad.html#/season")
    expect(page.locator("main")).to_contain_text("Szülő", timeout=THINKING_MS)


def the_backup(page, open_page, tmp_path):
    logs = stored_logs(page)
    page.goto("pad.html#/files")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save everything").click()
    saved.value.save_as(tmp_path / "all.json")
    elsewhere = open_page("pad.html#/files")
    elsewhere.locator("input[type=file]").last.set_input_files(tmp_path / "all.json")
    expect(elsewhere.locator("main [role=status]").last).to_contain_text(re.compile(r"\d"))
    assert len(logs) == 4 and stored_logs(elsewhere) == logs


def test_a_new_release_waits_for_the_game(open_page, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "cards")
    with WebSpace(folder) as space:
        page = visit(open_page, space.url)
        page.locator(READY).wait_for(timeout=THINKING_MS)
        start_custom_game(page)
        play_until(page, MY_CARD)

        old = release_of(page)
        for name in ("index.html", "pad.html", "service-worker.js"):
            (folder / name).write_text((folder / name).read_text().replace(old, "newer"))
        page.evaluate("navigator.serviceWorker.ready.then((found) => found.update()).then(() => {})")
        wait_for(lambda: page.evaluate("navigator.serviceWorker.ready.then((found) => !!found.waiting)"))
    page.reload()
    play_until(page, MY_CARD)
    assert release_of(page) == old
    page.goto("#/")
    with page.expect_navigation():
        page.get_by_role("button", name="Use the new version").click()
    page.locator(READY).wait_for()
    assert release_of(page) == "newer" and len(page.evaluate("caches.keys()")) == 1
    page.get_by_role("link", name="Round 1 of 4").click()
    play_until(page, MY_BID)


def release_of(page):
    return json.loads(page.locator("meta[name=grasshopper-release]").get_attribute("content"))["version"]


def in_the_worker(page, first_lines):
    def prepend(route):
        route.fulfill(content_type="text/javascript", body=f"{first_lines};\n{route.fetch().text()}")

    page.context.route("**/engine-worker*", prepend)


@pytest.mark.parametrize(("size", "locale"), [(SMALL, "hu"), (TABLET, "en")])
def test_a_browser_that_cannot_run_the_engine_says_so_and_keeps_the_pad(space, open_page, size, locale):
    page = open_page(None, base=space.url, size=size, locale=locale, expected=["WebAssembly is not defined"])
    in_the_worker(page, "delete self.WebAssembly")
    page.goto(space.url)
    expect(page.locator(".readiness [role=alert]")).to_contain_text(re.compile("cannot run|nem tudja"))
    screenshot(page, f"device-unsupported-{locale}", full_page=True)
    check_fits(page)
    assert not parts_in(space)
    expect(page.locator("form")).to_have_count(0)
    page.locator('a[href="pad.html"]').click()
    expect(page.locator("form")).to_be_visible()


def test_with_a_full_storage_play_goes_on(space, open_page):
    page = open_page(None, base=space.url)
    refuse = "() => { throw new DOMException('full', 'QuotaExceededError') }"
    in_the_worker(page, f"IDBObjectStore.prototype.add = IDBObjectStore.prototype.put = {refuse}")
    page.goto(space.url)
    page.get_by_role("button", name="Quick game").click()
    expect(page.get_by_text("storage is full or switched off")).to_be_visible(timeout=THINKING_MS)
    screenshot(page, "device-waiting")
    play_until(page, MY_CARD)
    play_until(page, MY_BID)
    assert stored_logs(page) == {}
