"""Each of the browser's stores is cleared, full or failing, before a game and in the middle of it."""

import re

from playwright.sync_api import expect

from tests.browser.device.helpers import READY, SHORT_GAME, start_custom_game, stored_logs, visit
from tests.browser.helpers import screenshot
from tests.browser.playing import MY_BID, MY_CARD, cards_in_hand, play_until

STARTING_MS = 90_000
CACHED = """async () => (await Promise.all((await caches.keys()).map(async (name) =>
    (await (await caches.open(name)).keys()).map(({ url }) => url)))).flat().sort()"""
CLEAR_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
CLEAR_DATABASE = """async (start) => {
    const { name } = (await indexedDB.databases()).find(({ name }) => name.startsWith(start));
    await new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = done));
}"""
# As Safari loses them: with no event, and until they are opened again.
LOSE_CONNECTIONS = """(alsoNewOnes) => {
    self.real ??= { transaction: IDBDatabase.prototype.transaction, close: IDBDatabase.prototype.close };
    let lost = true;
    IDBDatabase.prototype.close = function () { lost = alsoNewOnes; real.close.call(this) };
    IDBDatabase.prototype.transaction = function (...all) {
        if (lost) throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
        return real.transaction.apply(this, all);
    };
}"""
COME_BACK = "dispatchEvent(new Event('visibilitychange'))"


def test_the_page_heals_or_tells_the_truth(space, open_page):
    page = visit(open_page, space.url, game=SHORT_GAME | {"bots": ["beginner"], "firstDealer": 1})
    page.locator(READY).wait_for(timeout=STARTING_MS)
    whole = page.evaluate(CACHED)

    (helper,) = page.context.service_workers
    helper.evaluate(
        "self.put = Cache.prototype.put; Cache.prototype.put = () => Promise.reject(Error('full')); 0"
    )
    page.evaluate(CLEAR_CACHES)
    page.evaluate(COME_BACK)
    expect(page.locator('.readiness[data-ready="false"]')).to_be_visible()
    page.evaluate(CLEAR_DATABASE, "grasshopper-engine")
    helper.evaluate("Cache.prototype.put = put; 0")
    page.evaluate(COME_BACK)
    page.locator(READY).wait_for()
    assert page.evaluate(CACHED) == whole

    start_custom_game(page)
    play_until(page, MY_CARD)
    page.workers[0].evaluate(LOSE_CONNECTIONS, False)
    page.evaluate("localStorage.clear()")
    play_until(page, MY_BID)
    hand, ((code, log),) = cards_in_hand(page), stored_logs(page).items()
    expect(page.get_by_role("alert")).to_have_count(0)

    space.stop()
    page.goto("#/")
    page.reload()
    page.locator(READY).wait_for(timeout=STARTING_MS)
    # Only a running engine deals.
    page.get_by_role("button", name="Quick game").click()
    page.locator(".table").wait_for(timeout=STARTING_MS)
    page.workers[0].evaluate(LOSE_CONNECTIONS, True)
    page.goto("#/")
    page.get_by_role("link", name="Round 2 of 4").click()
    expect(page.get_by_text("Your game has not been deleted.")).to_be_visible()
    expect(page.get_by_role("button", name=re.compile("remove|forget", re.I))).to_have_count(0)
    screenshot(page, "device-unreadable")
    page.workers[0].evaluate(LOSE_CONNECTIONS, False)
    play_until(page, MY_BID)
    assert (cards_in_hand(page), stored_logs(page)[code]) == (hand, log)

    page.evaluate(CLEAR_DATABASE, "grasshopper-games")
    expect(page.get_by_text("The browser has cleared this game’s moves")).to_be_visible()
