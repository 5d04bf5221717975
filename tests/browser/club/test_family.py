"""A family's week, each on a phone of their own."""

import json
import time
from datetime import date
from functools import partial

from playwright.sync_api import expect

from tests.browser.club.helpers import (
    REFUSED,
    follow,
    link_of,
    look,
    lose_the_answer,
    pick,
    poll_now,
    ranking,
    shown_code,
    type_code,
)
from tests.browser.company import Company, at_home, code_of, open_players, press, seat_at
from tests.browser.helpers import OFFLINE
from tests.browser.pad.helpers import choose_file, correct, game_route, held, random_lines, saved
from tests.browser.playing import MY_BID, step
from tests.support.client import client_of, ok, play
from tests.support.clubs import club_of, seated
from tests.support.server import wait_for


def test_a_familys_week(open_page, server, tmp_path):
    phone = partial(open_page, base=at_home(server), expected=[OFFLINE, REFUSED])
    # Sunday: a game together, and on its podium the club.
    sunday = Company(server.url, "Mum", "Grandpa", bots=["zero"], max_hand=1)
    sunday.finish()
    at_the_kitchen_table = held(["Mum", "Lili", "Grandpa"], max_hand=2)
    mum = phone(sunday.link("Mum"), storage=at_the_kitchen_table)
    expect(mum.get_by_text("Keep this company")).to_be_visible()
    look(mum, "podium")
    pick(mum, "Keep this company")
    mum.get_by_label("The club’s name").fill("Sundays <b>at</b> Grandpa’s")
    look(mum, "found")
    grandpa = phone(sunday.link("Grandpa"))
    expect(grandpa.get_by_text("Keep this company")).to_be_visible()
    lose_the_answer(mum, "/club")
    press(mum, "Start a club")
    expect(mum.get_by_role("alert")).to_be_visible()
    mum.reload()
    pick(mum, "Keep this company")
    press(mum, "Start a club", "I have it in a safe place")
    expect(mum.get_by_role("heading", level=1)).to_have_text("Sundays <b>at</b> Grandpa’s")
    invitation, club = shown_code(mum), mum.url
    look(mum, "new", axe=True)

    expect(grandpa.get_by_role("link", name="has founded this club")).to_have_attribute(
        "href", f"#/invite/{invitation}"
    )
    expect(grandpa.get_by_text("Keep this company")).to_have_count(0)
    look(grandpa, "podium-invited")
    grandpa.goto("#/")
    type_code(grandpa, invitation.lower())
    expect(grandpa.get_by_text("I am Grandpa")).to_be_visible()
    look(grandpa, "invitation")
    pick(grandpa, "I am Grandpa")
    follow(grandpa, "History")
    expect(ranking(grandpa)).to_have_count(2)

    follow(mum, "Members")
    press(mum, "Add somebody on this device")
    mum.get_by_role("textbox").fill("Lili")
    press(mum, "Add")
    expect(mum.get_by_role("button", name="Lili")).to_contain_text("On this device")
    expect(mum.get_by_role("button", name="Grandpa")).not_to_contain_text("No device")
    look(mum, "members", axe=True)

    # Monday: two slow games, which turn up on Grandpa's start page.
    codes = []
    for _ in range(2):
        mum.goto(f"{club}/new")
        mum.get_by_label("Grandpa").check()
        mum.get_by_label("Over several days").check()
        expect(mum.get_by_text("6 rounds, about 4 days if a move takes 4 hours")).to_be_visible()
        mum.get_by_role("slider").fill("2")
        mum.get_by_label("3 days").check()
        if not codes:
            look(mum, "new-game", axe=True)
        mum.locator("button.big").click()
        codes.append(code_of(mum))
        if (seat := seat_at(mum, server, codes[-1])).view()["legal_moves"]:
            ok(seat.move(seat.view()))
    mum.goto(club)
    grandpa.evaluate("navigator.setAppBadge = async (count) => { window.badge = count }; location.hash = '/'")
    expect(grandpa.get_by_role("link", name="Your turn")).to_have_count(2)
    grandpa.wait_for_function("() => window.badge === 2")
    look(grandpa, "start", axe=True)
    follow(grandpa, "Your turn")
    first = code_of(grandpa)
    seats = [seat_at(page, server, first) for page in (mum, grandpa)]
    wait_for(lambda: seats[0].view()["legal_moves"] or (step(grandpa) and None))
    expect(grandpa.get_by_role("link", name="Your turn in another game")).to_be_visible()
    expect(grandpa.get_by_role("timer")).to_have_text("3d")
    look(grandpa, "slow-table", scroll=False)
    follow(grandpa, "Your turn in another game")
    expect(grandpa.locator(MY_BID)).to_be_visible()
    assert {first, code_of(grandpa)} == set(codes)
    open_players(grandpa)
    grandpa.locator("ol.seats > li", has_text="Grandpa").get_by_role("button").click()
    expect(grandpa.get_by_role("button", name="Let a bot stand in")).to_be_visible()
    expect(grandpa.get_by_role("button", name="Move to another device")).to_have_count(0)

    # Wednesday: he is told what he has missed.
    play(seats, until=lambda view: view["seat"] == 1 and view["round"] == 2)
    grandpa.goto(club.partition("#")[0] + f"#/t/{first}")
    expect(grandpa.get_by_role("dialog", name="Since you were last here")).to_contain_text("Mum")
    look(grandpa, "since")
    press(grandpa, "Go to the table")
    play(seats)
    grandpa.goto(f"{club}/history")
    expect(grandpa.get_by_role("heading", name="2 games")).to_be_visible()

    # Friday: real cards, and no network.
    mum.goto(game_route())
    expect(mum.get_by_role("button", name="Add to Sundays")).to_be_visible()
    mum.context.set_offline(True)
    pick(mum, "Add to Sundays")
    expect(mum.get_by_text("It waits on this device")).to_be_visible()
    look(mum, "pad")
    mum.context.set_offline(False)
    expect(mum.get_by_text("This game counts there")).to_be_visible()
    # A bid was written down wrongly.
    correct(mum, 1, "Mum", random_lines(3, 2)[0]["bids"][0] ^ 1)
    expect(grandpa.get_by_role("link", name="corrected")).to_be_visible()
    expect(grandpa.get_by_role("heading", name="3 games")).to_be_visible()

    mum.goto(f"{club}/history")
    (tmp_path / "shopping.csv").write_text("milk,eggs\n")
    press(mum, "Add games")
    look(mum, "add-games")
    choose_file(mum, "Choose sheets or records", tmp_path / "shopping.csv")
    expect(mum.get_by_role("button", name="Try again")).to_be_visible()
    mum.reload()
    expect(mum.get_by_text("shopping.csv")).to_be_visible()
    expect(ranking(mum)).to_have_text(ranking(grandpa).all_text_contents())
    look(mum, "history", axe=True)
    press(grandpa, "Mum")
    expect(grandpa.get_by_role("dialog").get_by_role("row")).to_have_count(3)
    look(grandpa, "duels")
    press(grandpa, "Close")
    follow(grandpa, "corrected")
    expect(grandpa.get_by_text("Corrected by Mum")).to_be_visible()
    look(grandpa, "past-game")

    # Saturday: Grandpa adds his tablet, and then loses both.
    grandpa.goto(f"{club}/members")
    pick(grandpa, "Grandpa")
    press(grandpa, "Add another device")
    code = shown_code(grandpa)
    look(grandpa, "device")
    tablet = phone()
    type_code(tablet, code)
    expect(tablet.get_by_role("link", name="Your turn")).to_be_visible()
    follow(mum, "Members")
    pick(mum, "Grandpa")
    look(mum, "member")
    press(mum, "Replace a lost link", "Replace a lost link")
    link = mum.get_by_label("The private link").input_value()
    poll_now(tablet)
    expect(tablet.get_by_role("alert")).to_contain_text("has been replaced")
    assert "Sundays" not in tablet.evaluate("JSON.stringify(localStorage)")
    look(tablet, "replaced")
    new_phone = phone()
    type_code(new_phone, link)
    follow(new_phone, "Your turn")
    expect(new_phone.locator(MY_BID)).to_be_visible()
    new_phone.goto(f"{club}/history")
    new_phone.get_by_role("link", name="Grandpa").filter(has_not_text="Lili").first.click()
    press(new_phone, "Review this game")
    new_phone.wait_for_url("**/#/review/**")

    press(mum, "Close")
    assert "Grandpa" in json.dumps(json.loads(saved(mum, "Download everything", tmp_path).read_text()))
    press(mum, "Delete the club", "Delete the club")
    expect(mum.get_by_role("button", name="Quick game")).to_be_visible()
    new_phone.goto(club)
    expect(new_phone.get_by_role("alert")).to_have_text("This club is no longer on the server.")


def test_a_notifications_address_finds_the_seat_and_the_club_shows_offline(open_page, server):
    ann, ben = club_of(client_of(server.url), 2)
    page = open_page(link_of(ben), base=at_home(server), expected=[OFFLINE])
    expect(page.get_by_text("need an https address")).to_be_visible()
    club = page.url
    page.goto("#/join")
    seats = seated([ann, ben], pace="slow")
    play(seats, until=lambda view: view["seat"] == 1)
    page.goto(f"#/t/{seats[0].code}")
    expect(page.locator(MY_BID)).to_be_visible()
    page.context.set_offline(True)
    page.goto(club)
    expect(page.get_by_text("as you last saw it")).to_be_visible()
    expect(page.get_by_role("link", name="Your turn")).to_be_visible()


def test_the_daily_deals_result_reaches_the_club(open_page, server):
    http = client_of(server.url)
    ann, ben = club_of(http, 2)
    day = date.today().isoformat()
    ok(ann.ask("POST", "/daily", day=day, total=-7))
    storage = {}
    # The first full result counts. One with a move taken back, with hints or by another member never does.
    others = [(90, {"practice": True}), (80, {"caveats": ["hints"]}), (85, {"players": ["ann"]})]
    for hour, (total, unusual) in enumerate([*others, (41, {}), (70, {})]):
        game = {"code": f"DAILY{hour}", "kind": "daily", "phase": "finished", "practice": False}
        game |= {"players": ["Benny"], "seats": [0], "rounds": [], "totals": [total], "winners": [0]}
        game |= {"id": f"daily-{hour}", "rules": {"lead": "bidder", "max_hand": 5}}
        game |= {"updatedAt": f"{day}T0{hour}:00:00Z"} | unusual
        storage[f"grasshopper.game.DAILY{hour}"] = {"version": 1, "data": game}
        storage[f"grasshopper.daily.DAILY{hour}"] = {"version": 1, "data": {"day": day, "champion": 60}}
    page = open_page(link_of(ben), storage=storage)
    expect(page.get_by_role("listitem")).to_have_text(["Member 1 41", "Ann −7"])
    look(page, "daily")
    assert {each["member"]: each["total"] for each in ann.get()["daily"]} == {ann.id: -7, ben.id: 41}


def test_a_slow_game_outside_a_club(open_page, server):
    company = Company(server.url, "Ann", "Ben", max_hand=10, start=False)
    ann = open_page(company.link("Ann"))
    ann.get_by_label("Over several days").check()
    expect(ann.get_by_text("6 rounds, about 4 days")).to_be_visible()
    ann.get_by_label("12 hours").check()
    look(ann, "slow-lobby")
    ann.locator(".start button").click()
    expect(ann.get_by_text("Nothing to do for now")).to_be_visible()
    assert company.view()["clock"]["seconds"] == 12 * 3600

    ann.clock.set_fixed_time(time.time() + 3 * 24 * 3600)
    ann.reload()
    expect(ann.get_by_text("Waiting for Ben: 3 days so far.")).to_be_visible()
    expect(ann.get_by_role("button", name="Let a bot stand in")).to_be_visible()
    look(ann, "overdue", scroll=False)

    company.move("Ben")
    ann.goto("#/")
    follow(ann, "Your turn")
    expect(ann.locator(".table")).to_be_visible()
