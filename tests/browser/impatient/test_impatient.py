"""A seeded player goes through every screen, double-tapping, reloading, going back and losing answers.

`python -m benchmarks.impatience` runs the same with other seeds and longer games.
"""

import os
import random

import pytest
from playwright.sync_api import expect

from tests.browser.company import code_of, row
from tests.browser.helpers import PHONE, SMALL
from tests.browser.impatient.fingers import Fingers
from tests.browser.impatient.game import PEEPING, ImpatientGame
from tests.browser.pad.helpers import column, game_route, held
from tests.browser.playing import THE_END
from tests.support.client import Seat, client_of, ok

SEED = int(os.environ.get("GRASSHOPPER_IMPATIENT_SEED", "0"))
LONG = SEED != 0
MAX_HAND = 3 if LONG else 1
# The last two set the strong bots thinking.
PAGES = ["#/rules", "#/custom", "#/join", "pad.html#/season", "#/practice", "#/progress", "#/daily"]


@pytest.fixture
def http(server):
    with client_of(server.url) as client:
        yield client


@pytest.fixture
def device(open_page, request):
    chance, made = random.Random(f"{SEED} {request.node.name}"), []

    def device(route="#/", script=None, **options):
        size = chance.choice([SMALL, (360, 640), PHONE])
        page = open_page(None, size=size, touch=True, expected=["status of 409"], **options)
        made.append(Fingers(page, chance))
        if script:
            page.add_init_script(script)
        page.goto("#/")
        page.goto(route)
        return made[-1]

    yield device
    print(*(dict(fingers.done) for fingers in made))


def check_podium_stays(fingers):
    url = fingers.page.url
    fingers.press("More")
    fingers.glance_at(fingers.page.get_by_role("button", name="Players", exact=True))
    fingers.reload()
    expect(fingers.page.locator(THE_END)).to_be_visible()
    assert fingers.page.url == url


def test_alone_against_bots(device, http):
    players = 7 if not LONG else 5 + SEED % 3
    seat = Seat.host(http, max_hand=MAX_HAND, bots=["casual"] * (players - 1), start=True)
    fingers = device(f"#/seat/{seat.code}/{seat.token}")
    ImpatientGame(fingers, http).play_until()
    check_podium_stays(fingers)
    assert seat.view()["rematch"] is None

    fingers.press("Rematch")
    expect(fingers.page.locator(".table")).to_have_attribute("data-round", "1")
    game = ImpatientGame(fingers, http)
    game.play_until("summary", mischief=0)
    fingers.reload()
    expect(fingers.page.locator(".summary")).to_be_visible()
    fingers.press("Menu", "Players, pause and more", "End after round 1", "Who has won?")
    expect(fingers.page.locator(THE_END)).to_be_visible()
    assert len(game.table.view()["sheet"]) == 1


def test_two_on_one_device(device, http):
    fingers = device(script=PEEPING)
    page = fingers.page
    fingers.double_tap('a[href="#/host"]')
    page.get_by_label("Your name").fill("Anna")
    fingers.press("Open a table", "Add a bot", "Add a player on this device")
    page.get_by_role("textbox", name="Name").fill("Bence")
    fingers.lose_next_answer()
    fingers.press("Add")
    expect(row(page, "Bence")).to_contain_text("This device")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.get_by_role("slider").fill(str(MAX_HAND))
    table = Seat(http, code_of(page))
    assert len(table.until(lambda view: view["rules"]["max_hand"] == MAX_HAND)["seats"]) == 3
    fingers.press("Start the game")

    game = ImpatientGame(fingers, http)
    game.play_until("summary")
    expect(page.locator(".summary h2")).to_have_text("Round 1 is over")
    expect(page.locator(".summary .mine")).to_have_count(2)
    game.play_until("bid")
    # The seat whose hand is open leaves the device.
    looking = int(page.locator(".own-plate .plate").get_attribute("data-seat"))
    token = ok(game.seats[0].ask("POST", f"/players/{looking}/link"))["token"]
    expect(page.locator(".curtain")).to_contain_text("may look")
    del game.seats[looking]
    game.others = [Seat(http, table.code, token)]
    game.play_until(mischief=0)
    check_podium_stays(fingers)


def test_as_a_guest(device, http):
    host = Seat.host(http, max_hand=MAX_HAND, bots=["casual"])
    fingers = device(f"#/t/{host.code}")
    fingers.page.get_by_label("Your name").fill("Bence")
    fingers.lose_next_answer()
    fingers.press("Join")
    expect(row(fingers.page, "Bence")).to_contain_text("You")
    fingers.reload()
    assert [seat["name"] for seat in ok(host.ask("POST", "/start"))["seats"]] == ["Ann", "Pip", "Bence"]
    ImpatientGame(fingers, http, others=[host]).play_until()
    check_podium_stays(fingers)

    first = ok(host.ask("POST", "/rematch"))["code"]
    ok(Seat(http, first, host.token).ask("DELETE"))
    fingers.press("Join the rematch")
    expect(row(fingers.page, "Bence")).to_contain_text("You")
    assert code_of(fingers.page) == host.view()["rematch"] != first


def test_in_the_tutorial(device, http):
    fingers = device(settings={"tutorialOffered": False})
    fingers.double_tap('a[href="#/tutorial"]')
    page, moves = fingers.page, []
    while len(moves) < (50 if LONG else 2):
        for beat in ok(http.post("/api/tutorial", json={"moves": moves}))["beats"]:
            said = page.locator(f'[data-message="{beat["message"]}"], {THE_END}')
            expect(said).to_be_visible()
            if page.locator(THE_END).count():
                return
            if beat["at"] != "now" or fingers.chance.random() < 0.2:
                fingers.reload()
                expect(said).to_be_visible()
            fingers.check_focus()
            if not beat["welcome"]:
                fingers.double_tap(".guide button")
        moves.append(move := beat["welcome"][0])
        page.locator('.table:not([data-turn=""])').wait_for()
        fingers.make_move(move)


def test_on_the_pad(device):
    fingers = device(game_route(), storage=held(["Anna", "Bence", "Cili", "Dani"], rounds=3))
    keys, bids = fingers.page.locator(".keys button"), column(fingers.page, 0)
    fingers.double_tap(keys.nth(2))
    fingers.reload()
    expect(bids).to_have_text(["2", "", "", ""])
    # Quick on purpose: on one key, and then on two that lie side by side.
    fingers.taps([fingers.centre(keys.nth(0))] * 2, gap=0.36)
    expect(bids).to_have_text(["2", "0", "0", ""])
    fingers.press("Undo")
    expect(bids).to_have_text(["2", "0", "", ""])
    one, two = keys.nth(1).bounding_box(), keys.nth(2).bounding_box()
    fingers.taps([(one["x"] + one["width"] - 8, one["y"] + 20), (two["x"] + 8, two["y"] + 20)], gap=0.1)
    expect(bids).to_have_text(["2", "0", "1", "2"])
    fingers.glance_at(fingers.page.get_by_role("button", name="More", exact=True))


def test_on_every_other_page(device):
    fingers = device(settings={"tutorialOffered": False})
    page, home = fingers.page, fingers.page.url
    fingers.press("Skip")
    fingers.check_focus()
    for route in PAGES if LONG else PAGES[:-2]:
        fingers.double_tap(f'a[href="{route}"]')
        page.wait_for_url(f"**/{route}*")
        fingers.check_focus()
        fingers.glance_at(page.get_by_role("button", name="Settings"))
        if fingers.chance.random() < 0.5:
            fingers.reload()
        page.evaluate("history.back()")
        expect(page).to_have_url(home)

    page.get_by_label("Your name").fill("Anna")
    fingers.press("Quick game", "Menu", "Keyboard shortcuts", "Close")
    fingers.check_focus()
    fingers.press("Menu")
    fingers.double_tap('dialog a[href="#/"]')
    expect(page.locator("a.game")).to_have_count(1)
    fingers.double_tap("li:has(a.game) button")
    fingers.double_tap("dialog .danger")
    expect(page.locator("a.game")).to_have_count(0)
    assert page.url == home
    fingers.check_focus()
