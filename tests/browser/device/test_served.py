"""The same app, served by `grasshopper`."""

from playwright.sync_api import expect

from tests.browser.device.helpers import READY, start_custom_game, stored_logs, visit
from tests.browser.helpers import screenshot
from tests.browser.playing import MY_CARD, play_until
from tests.support.server import Server


def test_it_plays_on_the_server_and_when_asked_also_without_it(open_page, site, tmp_path):
    with Server(tmp_path) as server:
        page, asked = visit(open_page, server.url, None), []
        page.context.on("request", lambda request: asked.append(request.url))
        page.goto("./")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        screenshot(page, "device-offer", full_page=True)
        assert [url for url in asked if "engine" in url.lower() and "EngineWait" not in url] == []
        page.get_by_role("button", name="Get ready for offline play").click()
        page.locator(READY).wait_for(timeout=90_000)
        start_custom_game(page)
        page.locator(".table").wait_for()
        assert stored_logs(page) == {}
    page.goto("./")
    expect(page.get_by_text("which is out of reach just now")).to_be_visible()
    start_custom_game(page)
    play_until(page, MY_CARD)
    assert len(stored_logs(page)) == 1
    page.goto("#/")
    expect(page.get_by_role("link", name="Round 1 of 4")).to_have_count(2)
    expect(page.get_by_role("link", name="on this device")).to_have_count(1)
    screenshot(page, "device-both-kinds", full_page=True)
