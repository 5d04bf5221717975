"""One game on several phones and in their club."""

import re
from functools import partial

from playwright.sync_api import expect

from tests.browser.club.helpers import follow, link_of, look, pick, poll_now
from tests.browser.company import press
from tests.browser.helpers import OFFLINE
from tests.browser.history import shelf
from tests.browser.pad.helpers import correct, game_id, game_route, held, random_lines, sheet_totals
from tests.support.client import client_of, ok
from tests.support.clubs import Member
from tests.support.server import wait_for

NAMES = ["Ann", "Dad", "Granny"]
LINES = random_lines(3, 3)
COUNTS = "This game counts there"


def phone_of(open_page, member, storage, seed=0):
    page = open_page(link_of(member), storage=storage, expected=[OFFLINE])
    page.get_by_role("link", name="History").wait_for()
    page.goto(game_route(seed))
    return page


def totals_in(member):
    return [game["totals"] for game in member.get()["games"]]


def slip(page, number, seat):
    """Makes that bid a miss if it was kept, and the other way round."""
    bid, tricks = (LINES[number - 1][column][seat] for column in ("bids", "tricks"))
    correct(page, number, NAMES[seat], int(not tricks) if bid == tricks else tricks)


def test_a_correction_reaches_the_other_phones_and_can_be_taken_back(open_page, server):
    ann = Member.founder(client_of(server.url))
    first, second = (phone_of(open_page, ann, held(NAMES, 3)) for _ in range(2))
    original = sheet_totals(first)
    (stale,) = shelf(second, "game")[game_id()]["heads"]
    del stale["pad"]
    pick(first, "Add to The Meadow")
    expect(first.get_by_text(COUNTS)).to_be_visible()

    slip(first, 2, 0)
    corrected = sheet_totals(first)
    wait_for(lambda: totals_in(ann) == [corrected] != [original])
    poll_now(second)
    expect(second.get_by_text(COUNTS)).to_be_visible()
    assert sheet_totals(second) == corrected
    ok(ann.ask("POST", "/history", games=[stale]))
    assert totals_in(ann) == [corrected]

    press(first, "Undo")
    wait_for(lambda: totals_in(ann) == [original])
    wait_for(lambda: poll_now(second) or sheet_totals(second) == original)

    # Both correct it, one of them out of reach.
    second.route("**/api/**", lambda route: route.abort())
    slip(second, 3, 1)
    right = sheet_totals(second)
    second.goto("licences.txt")
    second.unroute_all()
    slip(first, 2, 0)
    wait_for(lambda: totals_in(ann) == [corrected])
    second.goto(game_route())
    expect(second.get_by_text("This game was changed in two places")).to_be_visible()
    look(second, "two-corrections", axe=True)
    second.goto("pad.html#/season")
    # The other phone's copy has more changes, and counts meanwhile.
    press(second, "Take the other")
    second.goto(game_route())
    wait_for(lambda: totals_in(ann) == [right])

    ok(ann.ask("DELETE", f"/games/{game_id()}"))
    poll_now(first)
    expect(first.get_by_text("was taken out of the club")).to_be_visible()
    expect(first.get_by_text(COUNTS)).to_have_count(0)
    look(first, "taken-out")
    second.goto(f"./#/club/{ann.club}/history")
    second.get_by_role("heading", name="Taken out").wait_for()
    look(second, "taken-out-list")
    follow(second, re.compile("Ann.+Dad.+Granny"))
    press(second, "Put it back")
    wait_for(lambda: poll_now(first) or first.get_by_text(COUNTS).count())


def test_two_phones_score_one_evening_after_the_club_has_renamed_and_merged(open_page, server):
    ann = Member.founder(client_of(server.url))
    dad, granny, grandma = map(ann.bring, ("Dad", "Granny", "Grandma"))
    ok(ann.ask("PATCH", f"/members/{dad.id}", name="Peter"))
    ok(ann.ask("PATCH", f"/members/{granny.id}", merge_into=grandma.id))
    phone = partial(phone_of, open_page, ann)
    first = phone(held(NAMES, 3))
    pick(first, "Add to The Meadow")
    expect(first.get_by_text(COUNTS)).to_be_visible()
    assert {each["name"] for each in ann.get()["members"]} == {"Ann", "Peter", "Grandma"}

    (same,) = held(NAMES, 3, id=game_id(1)).values()
    second = phone({f"grasshopper.pad.game.{game_id(1)}": same}, seed=1)
    slip(second, 4, 2)
    right = sheet_totals(second)
    pick(second, "Add to The Meadow")
    expect(second.get_by_text("Two games look like the same evening")).to_be_visible()
    look(second, "looks-like")
    assert len(totals_in(ann)) == 1
    second.goto(f"./#/club/{ann.club}/history")
    second.get_by_text("Two games look like the same evening").wait_for()
    look(second, "looks-like-waiting")
    press(second, "Take the other")
    wait_for(lambda: poll_now(second) or totals_in(ann) == [right])
    second.goto("pad.html")
    expect(second.locator("main li")).to_have_count(1)
