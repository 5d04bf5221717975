import os
import re
from dataclasses import asdict
from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from grasshopper.rules import Scoring
from tests.browser.helpers import settle
from tests.browser.pad.helpers import SEVEN, game_route, held


def check_one_page(page, name):
    settle(page)
    for paper, landscape in product(("A4", "Letter"), (False, True)):
        pdf = page.pdf(format=paper, landscape=landscape)
        if folder := os.environ.get("GRASSHOPPER_SCREENSHOTS"):
            (Path(folder) / f"pad-{name}-{paper}{'-landscape' * landscape}.pdf").write_bytes(pdf)
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
    page.emulate_media(media="print")
    expect(page.locator(".paper-sheet:visible")).to_have_count(1)
    expect(page.locator("main")).to_be_hidden()


@pytest.mark.parametrize(("seats", "locale"), [(2, "en"), (7, "de")])
def test_filled_and_blank_sheets_fit_one_page(open_page, seats, locale):
    names = [*SEVEN[: seats - 1], "Großtante Wilhelmine von der Vogelweide"]
    page = open_page(game_route(), locale=locale, scheme="dark", storage=held(names))
    totals = page.locator("main .totals td")
    expect(totals).to_have_count(seats)
    on_screen = totals.all_inner_texts()
    check_one_page(page, f"filled-{seats}")
    expect(page.locator(".paper-sheet .totals td")).to_have_text(on_screen)

    page.emulate_media(media="null")
    page.goto("pad.html#/paper")
    page.get_by_role("radio", name=str(seats)).check()
    check_one_page(page, f"blank-{seats}")
    expect(page.locator(".paper .name")).to_have_count(seats)


def test_the_longest_game_fits_one_page(open_page):
    house = {
        "hands": [10] * 39 + [1],
        "blind": True,
        "bids": "uneven",
        "scoring": asdict(Scoring(per_trick_off=2)),
    }
    lines = [{"bids": [10, 1, 0], "tricks": [0, 10, 0]}] * 39
    storage = held(SEVEN[:3], house=house)
    next(iter(storage.values()))["data"]["rounds"] = lines
    page = open_page(game_route(), locale="de", storage=storage)
    expect(page.locator(".paper-sheet tbody tr")).to_have_count(40)
    check_one_page(page, "longest")
