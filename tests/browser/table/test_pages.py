"""The pages and dialogs around the table: for everyone, in every language, whatever is stored."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import (
    DESKTOP,
    LANDSCAPE,
    SMALL,
    check_accessibility,
    check_fits,
    screenshot,
    settle,
)
from tests.browser.playing import MY_BID, MY_CARD, play_to_end, play_until
from tests.browser.positions import Seat
from tests.helpers import ROOT


def every_screen(server, open_page, **options):
    """Goes through them all, and yields the page and a name at each."""
    seat = Seat(server, 7, max_hand=2).at_round(2)
    page = seat.open(open_page, **options)
    play_until(page, MY_BID)
    yield page, "bidding"
    play_until(page, MY_CARD)
    yield page, "playing"
    for key, name in {"m": "menu", "o": "sheet", "l": "last-trick", "?": "keys"}.items():
        page.keyboard.press(key)
        page.get_by_role("dialog").wait_for()
        yield page, name
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)
    play_until(page, ".summary")
    yield page, "summary"
    seat.play_until(lambda view: view["round"] == 4)
    play_until(page, f'{MY_BID}[data-round="4"]')
    yield page, "blind"
    play_to_end(page)
    yield page, "end"
    for route, landmark in {"custom": "input[type=range]", "rules": ".rulebook", "": ".hero"}.items():
        page.goto(f"#/{route}")
        page.locator(landmark).wait_for()
        yield page, route or "start"
    page.locator("header button").click()
    yield page, "settings"


def test_axe_finds_nothing_by_day_or_night(server, open_page):
    for page, _ in every_screen(server, open_page, size=(1100, 620)):
        check_accessibility(page)


@pytest.mark.parametrize("language", ["de", "hu"])
def test_long_words_fit_320_pixels(server, open_page, language):
    for page, name in every_screen(server, open_page, size=SMALL, locale=language):
        screenshot(page, f"screen-{language}-{name}")
        check_fits(page)


def test_a_summary_of_seven_needs_no_scrolling(server, open_page):
    page = Seat(server, 7).open(open_page, locale="de")
    play_until(page, ".summary")
    for width, height in (SMALL, LANDSCAPE, DESKTOP):
        page.set_viewport_size({"width": width, "height": height})
        settle(page)
        screenshot(page, f"summary-{width}")
        expect(page.locator(".summary button")).to_be_in_viewport(ratio=1)
        assert page.locator(".summary").evaluate("(summary) => summary.scrollHeight <= summary.clientHeight")


def test_the_language_follows_the_browser_until_it_is_switched(open_page):
    page = open_page(locale="de-AT")
    expect(page.get_by_role("button", name="Schnelle Partie")).to_be_visible()
    fetched = page.evaluate(
        "performance.getEntriesByType('resource').map((entry) => entry.name.split('/').at(-1))"
    )
    assert [name[:3] for name in fetched if name[:3] in ("en-", "hu-", "de-", "fr-", "it-")] == ["de-"]

    page.get_by_label("Sprache").select_option("Magyar")
    expect(page.get_by_role("button", name="Gyors játszma")).to_be_visible()
    page.reload()
    expect(page.get_by_role("button", name="Gyors játszma")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "hu")


def test_a_key_right_after_escape_opens_the_next_dialog(server, open_page):
    page = Seat(server).open(open_page)
    play_until(page, MY_BID)
    page.keyboard.press("m")
    page.get_by_role("dialog").evaluate(
        """async (menu) => {
            menu.requestClose();
            await null;
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "m", bubbles: true }));
            for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        }"""
    )
    expect(page.get_by_role("dialog")).to_be_visible()


def test_an_unfinished_game_is_resumed_or_removed(server, open_page):
    page = Seat(server).at_round(3).open(open_page)
    page.goto("#/")
    page.get_by_role("link", name="Round 3 of 20").click()
    expect(page.locator(".hand button")).to_have_count(3)
    page.go_back()
    page.get_by_role("button", name="Remove this game").click()
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(page.get_by_role("heading", name="Play on")).to_have_count(0)


def test_a_name_that_will_not_do_is_explained(open_page):
    page = open_page(settings={"name": "a\u202eb"}, expected=["422"])
    page.get_by_role("button", name="Quick game").click()
    expect(page.get_by_role("alert")).to_have_text("A name cannot hold control characters.")


def test_an_unknown_page_leads_home(open_page):
    page = open_page("#/%E0%nowhere")
    page.get_by_role("link", name="Start page").click()
    expect(page.get_by_role("button", name="Quick game")).to_be_visible()


def test_the_first_releases_settings_still_open(open_page):
    storage = json.loads((ROOT / "tests/fixtures/v1/browser-settings.json").read_text(encoding="utf-8"))
    page = open_page("#/custom", storage=storage)
    expect(page.get_by_label("A neved")).to_have_value("Győző")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.get_by_role("combobox", name="2. robot")).to_have_value("champion")
    expect(page.get_by_label("Hossz")).to_have_value("5")
