"""Firefox and WebKitGTK as two devices at one table, and then each with the score pad."""

import json
from functools import partial

from tests.browser.company import Company
from tests.browser.engines import ENGINES
from tests.browser.helpers import screenshot
from tests.browser.history import shelf
from tests.browser.pad.helpers import game_id, game_route, held
from tests.browser.playing import THE_END, step
from tests.support.server import wait_for

SETTINGS = {"speed": "fast", "reduceMotion": True, "liftFirst": False, "tutorialOffered": True}
TEXTS = "(selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent.trim())"


def open_with(page, server, storage, address):
    page.goto(f"{server.url}/licences.txt")
    for key, value in storage.items():
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(value)])
    page.goto(f"{server.url}/{address}")


def has_the_round(page):
    return shelf(page, "game")[game_id()]["heads"][0]["rounds"] == [{"bids": [1, 0], "tricks": [1, 0]}]


def test_a_short_game_on_two_devices_and_a_round_on_the_pad(server):
    company = Company(server.url, "Anna", max_hand=1, start=False)
    settings = {"grasshopper.settings": {"version": 1, "data": SETTINGS}}
    with ENGINES["firefox"]() as firefox, ENGINES["webkit"]() as webkit:
        pages = {"firefox": firefox, "webkit": webkit}
        open_with(firefox, server, settings, company.link("Anna"))
        open_with(webkit, server, settings, f"#/t/{company.code}")
        webkit.fill("form input", "Bence")
        webkit.click("form button")
        wait_for(lambda: "Bence" in firefox.evaluate(TEXTS, "ol.seats bdi"))
        firefox.click("button.primary.big")
        for name, page in pages.items():
            page.wait_for_selector('.table[data-live="true"]')
            screenshot(page, f"{name}-table")
        wait_for(lambda: [step(page) for page in pages.values()] == ["end", "end"], seconds=240)

        totals = [str(total).replace("-", "−") for total in company.view()["totals"]]
        for name, page in pages.items():
            assert page.evaluate(TEXTS, f"{THE_END} .totals td") == totals
            screenshot(page, f"{name}-end")
            open_with(page, server, held(["Anna", "Bence"], max_hand=2, rounds=0), game_route())
            # Bence bids 0 and Anna 1, and so it comes. Each key is pressed once its predecessor has shown.
            for number in "0101":
                before = page.wait_for_function("document.querySelector('.keys') && document.body.innerText")
                page.click(".keys button", number)
                page.wait_for_function("(before) => document.body.innerText !== before", before.json_value())
            screenshot(page, f"{name}-pad")
            page.click(".accept")
            page.wait_for_function("document.querySelector('h1').textContent.includes('2/4')")
            wait_for(partial(has_the_round, page))
