"""A seat survives everything, and moves between devices."""

import json

from playwright.sync_api import expect

from grasshopper import from_record
from tests.browser.company import Company, at_home, hand_of, open_players, play_together, press, row
from tests.browser.helpers import OFFLINE, check_fits, screenshot
from tests.browser.history import finished_game
from tests.browser.playing import MY_BID, MY_CARD, THE_END, play_to_end, play_until, step
from tests.helpers import ROOT
from tests.support.server import Server

FIXTURE = ROOT / "tests" / "fixtures" / "v1" / "browser-seats.json"


def test_three_devices_finish_a_game_through_a_reload_an_outage_a_move_and_a_killed_server(
    open_page, tmp_path
):
    with Server(tmp_path) as server:
        company = Company(server.url, "Anna", "Bence", "Cili", bots=["casual"], max_hand=2)
        device = {"base": at_home(server), "expected": [OFFLINE]}
        anna, bence, cili = (open_page(company.link(name), **device) for name in company.tokens)
        play_together([anna, bence, cili], until='[data-round="2"][data-stage="bidding"]')
        hands = [hand_of(page, 2) for page in (anna, bence, cili)]

        bence.reload()
        assert hand_of(bence, 2) == hands[1]

        open_players(cili)
        press(cili, "Options: Cili", "Move to another device")
        tablet = open_page(cili.get_by_role("textbox", name="Private link").input_value(), **device)
        assert hand_of(tablet, 2) == hands[2]
        assert tablet.url == f"{at_home(server)}/#/t/{company.code}"
        cili.close()

        anna.context.set_offline(True)
        server.kill()
        for page in (anna, bence, tablet):
            expect(page.locator(".offline")).to_be_visible()
        screenshot(anna, "together-offline")
        server.start()
        expect(bence.locator(".offline")).to_be_hidden()
        assert [hand_of(page, 2) for page in (anna, bence, tablet)] == hands

        play_together([bence, tablet], until='.plate.active[data-seat="0"]', seen_by=bence)
        expect(anna.locator(".offline")).to_be_visible()
        anna.context.set_offline(False)
        play_together([anna, bence, tablet])

        record = company.send("GET", "/record")
        game = from_record(record)
        assert game.finished
        for page in (anna, bence, tablet):
            kept = finished_game(page, company.code)
            assert (kept["totals"], kept["record"]) == (list(game.totals), record)
        assert not any(token in server.output for token in company.tokens.values())


def test_a_second_tab_shares_the_seat_and_a_new_link_ends_the_old_one(open_page, server):
    company = Company(server.url, "Anna", "Bence")
    host = open_page(company.link("Anna"), base=at_home(server))
    phone = open_page(company.link("Bence"), expected=["401"])
    hand = hand_of(phone, 1)
    garbled = f"#/seat/{company.code}/oops{company.tokens['Bence'][4:]}"
    tab = open_page(garbled, same_device_as=phone)
    play_until(tab, MY_BID)
    step(tab)
    expect(phone.locator(".own-plate .tally")).to_have_text("0")
    tab.close()

    open_players(host)
    press(host, "Options: Bence", "New link for a lost phone", "Make a new link")
    link = host.get_by_role("textbox", name="Private link").input_value()
    expect(phone.get_by_role("alert")).to_contain_text("The host has made a new link")
    expect(phone.locator(".hand")).to_have_count(0)
    assert company.code not in phone.evaluate("Object.keys(localStorage).join()")
    screenshot(phone, "together-replaced")

    new_phone = open_page(link, base=at_home(server))
    assert hand_of(new_phone, 1) == hand
    expect(new_phone.get_by_role("img", name="Got a new link")).to_be_visible()
    press(host, "Close")
    expect(row(host, "Bence")).to_contain_text("Got a new link")

    phone.goto(company.link("Bence"))
    expect(phone.get_by_role("alert")).to_contain_text("The host has made a new link")
    phone.goto(company.link("Anna")[:-3])
    expect(phone.get_by_role("alert")).to_contain_text("Perhaps a part of it is missing")


def test_a_seat_of_the_first_release_opens_and_its_finished_games_are_listed(open_page, server):
    company = Company(server.url, "Anna", "Bence")
    token = company.tokens["Bence"]
    sample = FIXTURE.read_text(encoding="utf-8").replace("SEATED", company.code)
    storage = json.loads(sample.replace("THETOKEN-TOKENEND", token).replace("TOKENEND", token[-8:]))
    damaged = {"grasshopper.game.BROKEN": "{", "grasshopper.game.NEWER": {"version": 99, "data": []}}
    page = open_page(storage=storage | damaged)
    expect(page.locator("a.game")).to_have_count(2)
    expect(page.locator("a.game", has_text="win")).to_contain_text("Anna, Pip")
    page.locator(f"a.game[href$='{company.code}']").click()
    expect(page.locator(".own-plate bdi")).to_have_text("Bence")
    assert page.evaluate("localStorage['grasshopper.game.BROKEN']") == "{"


def test_a_browser_that_stores_nothing_says_so_and_still_plays(open_page, server):
    company = Company(server.url, "Anna", bots=["zero"], max_hand=1)
    page = open_page(None)
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('full') }")
    page.goto(company.link("Anna"))
    expect(page.get_by_text("This browser will not remember your game.")).to_be_visible()
    check_fits(page, scroll=False)
    play_until(page, MY_CARD)
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    screenshot(page, "together-no-storage")
    play_to_end(page)
    expect(page.locator(THE_END)).to_contain_text("Anna")
