"""Playing on a device alone."""

from tests.browser.helpers import OFFLINE

READY = '.readiness[data-ready="true"]'
SHORT_GAME = {
    "bots": ["expert", "champion", "casual"],
    "rules": {"lead": "bidder", "max_hand": 2},
    "firstDealer": 3,
}

_LOGS = """async () => {
    const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === "grasshopper-games")) return [];
    const database = await answer(indexedDB.open("grasshopper-games"));
    const store = database.transaction("entries").objectStore("entries");
    const [keys, entries] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    database.close();
    return keys.map(([code], at) => [code, ...entries[at]]);
}"""


def visit(open_page, base, route="", game=SHORT_GAME, expected=(), **options):
    """A first visit, on a device that remembers `game` as its custom game."""
    storage = {"grasshopper.custom-game": {"version": 1, "data": game}}
    return open_page(
        route, base=base, storage=storage, service_workers="allow", expected=[OFFLINE, *expected], **options
    )


def start_custom_game(page):
    page.click('a[href="#/custom"]')
    page.wait_for_selector(".bot select")
    page.click("button[type=submit]")


def stored_logs(page):
    """Each table's entries, by code."""
    logs = {}
    for code, *entry in page.evaluate(_LOGS):
        logs.setdefault(code, []).append(entry)
    return logs
