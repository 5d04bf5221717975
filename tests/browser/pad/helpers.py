"""Pressing what a person would press on the score pad."""

import json
import random

from playwright.sync_api import expect

from grasshopper.rules import Rules, bidding_order
from tests.browser.history import shelf

SEVEN = ["Nagyi", "Öcsi", "Szülő", "=1+1", "Maximiliane", "Zoë", "Papa"]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def start(page, names, max_hand=10, youngest=0, lead="bidder"):
    for seat, name in enumerate(names):
        if seat >= 2:
            button(page, "Add a player").click()
        page.get_by_role("textbox").nth(seat).fill(name)
    page.get_by_label("The youngest deals first").select_option(index=youngest)
    page.get_by_role("slider").fill(str(max_hand))
    page.get_by_role("radio").nth(("bidder", "winner").index(lead)).check()
    button(page, "Start").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Round 1/{2 * max_hand}")


def tap(page, *numbers):
    """On the keypad, whose keys stand in the order of their numbers."""
    for number in numbers:
        page.locator(".keys button").nth(number).click()


def type_keys(page, *numbers):
    page.keyboard.type("".join("x" if number == 10 else str(number) for number in numbers))


def enter_round(page, line, dealer, enter=tap):
    order = bidding_order(dealer, len(line["bids"]))
    enter(page, *(line[column][seat] for column in ("bids", "tricks") for seat in order))
    page.locator(".accept").click()


def random_lines(seats, max_hand, seed=0):
    chance = random.Random(seed)
    lines = []
    for size in Rules(max_hand=max_hand).hands:
        takers = chance.choices(range(seats), k=size)
        tricks = list(map(takers.count, range(seats)))
        lines.append({"bids": [chance.choice([n, n, 0, min(n + 1, size)]) for n in tricks], "tricks": tricks})
    return lines


def held(names, max_hand=10, rounds=None, seed=0, **fields):
    """The storage of a browser that holds one game on the pad, under the id `game_id(seed)`."""
    empty = [None] * len(names)
    game = {
        "id": game_id(seed),
        "playedAt": f"2026-03-{seed + 1:02}T19:00:00+01:00",
        "updatedAt": "2026-03-01T19:00:00.000Z",
        "players": names,
        "firstDealer": 0,
        "maxHand": max_hand,
        "lead": "bidder",
        "rounds": random_lines(len(names), max_hand, seed)[:rounds],
        "open": {"bids": empty, "tricks": empty},
        "marking": False,
        "lastTaker": None,
        "endedEarly": False,
        "mending": None,
    }
    return {f"grasshopper.pad.game.{game['id']}": {"version": 1, "data": game | fields}}


def game_id(seed=0):
    return f"pad1-{seed:024}"


def game_route(seed=0):
    return f"pad.html#/game/{game_id(seed)}"


def column(page, index):
    """Of the round in play: 0 bids, 1 tricks, 2 points, 3 totals."""
    return page.locator(f".rows tbody td:nth-of-type({index + 1})" + (" b" if index < 2 else ""))


def sheet_totals(page):
    expect(page.locator("main .totals")).to_be_visible()
    return [int(text.replace("−", "-")) for text in page.locator("main .totals td").all_inner_texts()]


def correct(page, number, name, bid):
    page.get_by_role("button", name=f"Correct round {number}, {name}:").click()
    for label in (str(bid), "Save"):
        button(page.get_by_role("dialog"), label).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def saved(page, name, folder):
    """The file that this button saves. A dialog's button comes last."""
    with page.expect_download() as started:
        button(page, name).last.click()
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def choose_file(page, name, *paths):
    with page.expect_file_chooser() as chooser:
        button(page, name).click()
    chooser.value.set_files(paths)


def storage_of(page):
    return json.loads(page.evaluate("JSON.stringify(localStorage)")) | shelf(page, "game")


def wait_until_kept_offline(page):
    page.evaluate(
        """navigator.serviceWorker.controller ? 0 : new Promise((done) =>
            navigator.serviceWorker.addEventListener("controllerchange", () => done()))"""
    )
