"""Every screen of the pad fits, in the languages with the longest words, and passes axe-core."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, SMALL, check_accessibility, check_fits, screenshot
from tests.browser.pad.helpers import SEVEN, game_route, held, tap
from tests.scorepad.samples import as_csv, changed, wide_rows

# What 200% zoom leaves of a laptop's window, and much like a phone on its side.
ZOOMED = (640, 360)


def household(names):
    finished = [held(names if seed % 3 else SEVEN[:3], seed=seed) for seed in range(2, 9)]
    games = [held(names, rounds=9), held(names, rounds=19, seed=1), *finished]
    return {key: game for each in games for key, game in each.items()}


@pytest.mark.parametrize(
    ("locale", "size", "seats"),
    [("en", PHONE, 4), ("de", SMALL, 7), ("hu", ZOOMED, 7)],
    ids=str,
)
def test_every_screen(open_page, locale, size, seats):
    page = open_page("pad.html", size=size, locale=locale, storage=household(SEVEN[:seats]), expected=["422"])

    def look(name, shown, scroll=True):
        expect(page.locator(shown).first).to_be_visible()
        whole = scroll and not page.locator("dialog").count()
        screenshot(page, f"pad-{locale}-{size[0]}-{name}", full_page=whole)
        check_fits(page, scroll)
        if size == PHONE:
            check_accessibility(page)

    look("home", "form")
    page.goto(game_route())
    tap(page, *[1] * (seats - 1))
    look("bids", ".keys", scroll=False)
    tap(page, 3, 0)
    look("tricks", ".wanted", scroll=False)
    page.locator(".ask button").click()
    tap(page, 0, 0, 1)
    look("marking", ".keys bdi", scroll=False)
    tap(page, *[1] * 7)
    look("accept", ".accept", scroll=False)
    page.locator(".rows td button").nth(1).click()
    tap(page, 9)
    look("mismatch", ".keys .problem", scroll=False)

    page.goto(game_route() + "/sheet")
    look("sheet", "main .totals")
    page.locator("main .sheet td button").nth(8 * seats).click()
    look("correction", "dialog")
    page.keyboard.press("Escape")
    page.goto(game_route(1))
    tap(page, *[0] * seats)
    look("blind", ".deal.blind", scroll=False)
    page.locator(".ways button").last.click()
    look("menu", "dialog")
    page.locator("dialog .entries button").first.click()
    look("names", "dialog form")
    page.keyboard.press("Escape")
    page.locator(".ways button").last.click()
    page.locator("dialog .entries button").nth(1).click()
    page.locator("dialog .who button").first.click()
    page.locator("dialog form > button").click()
    page.locator("dialog .who input").fill("Tante Ria")
    look("seating", "dialog form")
    page.locator("dialog [type=submit]").click()
    page.locator("header .actions button").first.click()
    look("undone", ".undone", scroll=False)
    page.locator(".undone .small").click()
    page.locator(".ways button").last.click()
    page.locator("dialog .entries button").nth(-2).click()
    look("podium", "canvas")
    page.locator("main .actions button").last.click()
    page.locator("dialog .entries button").nth(2).click()
    look("share", "dialog input")
    page.goto(page.locator("dialog input").input_value())
    look("shared", "canvas")

    page.goto("pad.html#/season")
    look("season", ".halves canvas")
    page.goto("pad.html#/paper")
    look("paper", ".preview")
    page.goto("pad.html#/files")
    page.locator("input[multiple]").set_input_files(
        [
            {"name": "sheet.csv", "mimeType": "text/csv", "buffer": as_csv(rows)}
            for rows in (
                [["01/02/2026"], *wide_rows()],
                changed(wide_rows(), 3, 1, 1),
                wide_rows()[:5],
                [["nothing"]],
            )
        ]
    )
    look("files", ".problem")
