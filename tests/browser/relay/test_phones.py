"""Four phones in three engines, from a plain file server and two brokers."""

import json

import pytest
from playwright.sync_api import expect

from grasshopper import from_record
from tests.browser.company import press
from tests.browser.engines import ENGINES
from tests.browser.helpers import OFFLINE, check_accessibility, check_fits, screenshot
from tests.browser.playing import THE_END, step
from tests.browser.relay.phones import (
    LINK,
    code_at,
    finished_games,
    give_name,
    set_up,
    shows,
    site_with_relays,
)
from tests.support.server import wait_for

STARTING_MS = 180_000


@pytest.fixture
def site(tmp_path):
    with site_with_relays(tmp_path) as serving:
        yield serving


def play(pages):
    wait_for(lambda: {step(page) for page in pages} == {"end"}, seconds=240)


def look_at(page, name):
    screenshot(page, f"relay-{name}")
    check_fits(page)
    check_accessibility(page, ["light"])


def test_a_game_and_a_rematch_that_is_carried_on_when_the_host_is_lost(site, open_page):
    relays = [broker.url for broker in site.brokers]
    bence = open_page("#/join", base=site.url, relays=relays, expected=[OFFLINE])
    anna = open_page("", base=site.url, relays=relays, expected=[OFFLINE])
    sockets = []
    anna.on("websocket", lambda socket: sockets.append(socket.url))
    expect(anna.get_by_role("link", name="Play together")).to_be_in_viewport(ratio=1)
    screenshot(anna, "relay-start")
    anna.get_by_role("link", name="Play together").click()
    shows(anna, "no name and no card")
    assert not sockets
    give_name(anna, "Anna")
    link = anna.locator(LINK).input_value(timeout=STARTING_MS)
    look_at(anna, "lobby")
    anna.get_by_role("slider").fill("1")

    bence.get_by_label("Invitation link").fill(link[:-12])
    press(bence, "Find the table")
    shows(bence, "not a whole invitation link")
    bence.get_by_role("link", name="Join with a link").click()
    bence.get_by_label("Invitation link").fill(f"Come and play: {link}.")
    press(bence, "Find the table")
    give_name(bence, "Bence")

    with ENGINES["firefox"]() as cili, ENGINES["webkit"]() as dani:
        for name, page in {"Cili": cili, "Dani": dani}.items():
            set_up(page, site.url)
            page.goto(link)
            give_name(page, name)
            shows(anna, name)
            assert not page.evaluate("performance.getEntries().some(({ name }) => name.includes('engine'))")
        pages = [anna, bence, cili, dani]
        press(anna, "Start the game")
        cili.wait_for_selector(".table")
        site.brokers[0].kill()
        dani.reload()
        play(pages)
        first = [finished_games(page, 1) for page in pages]
        assert first == [first[0]] * 4 and from_record(first[0][0]).finished
        press(bence, "More")
        press(bence, "Share as a link")
        result = bence.locator(LINK).input_value()
        bence.keyboard.press("Escape")

        site.brokers[0].start()
        dani.click("button", "Rematch")
        for page in (anna, bence, cili):
            page.click("button.sunny.big")
        press(anna, "Start the game")
        has_a_round = """() => Object.keys(localStorage).some((key) =>
            key.includes("so-far") && JSON.parse(localStorage[key]).data.rounds.length)"""
        wait_for(lambda: bence.evaluate(has_a_round) or not [step(page) for page in pages])
        lost = code_at(anna)
        anna.goto("licences.txt")
        shows(cili, "Waiting for Anna")
        shows(bence, "Waiting for Anna")
        look_at(bence, "host-away")
        press(bence, "Carry on from this phone", "Carry on")
        for page in (cili, dani):
            page.click("button", "Play on there")
        anna.goto(f"./#/t/{lost}")
        shows(anna, "Bence carries the game on")
        screenshot(anna, "relay-successor")
        press(anna, "Play on there")
        wait_for(lambda: lost not in {code_at(page) for page in pages})
        play(pages)
        both = [finished_games(page, 2) for page in pages]
        assert both == [both[0]] * 4 and len({json.dumps(game["rounds"]) for game in both[0]}) == 2
        assert [game["players"] for game in both[0]] == [["Anna", "Bence", "Cili", "Dani"]] * 2

    expect(anna.locator(THE_END)).to_be_visible()
    anna.goto(result)
    press(anna, "Add to my season")
    shows(anna, "No new game")
    assert finished_games(anna, 2) == both[0]
