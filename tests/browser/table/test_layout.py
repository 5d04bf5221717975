"""By geometry: on the table nothing overlaps, is cut off or needs scrolling."""

import pytest

from tests.browser.helpers import DESKTOP, LANDSCAPE, PHONE, SMALL, TABLET, TV, check_fits, screenshot, settle
from tests.browser.playing import MY_BID, MY_CARD, play_until
from tests.browser.positions import Seat

SIZES = [SMALL, PHONE, LANDSCAPE, TABLET, DESKTOP]
# A laptop and a tablet at 200% zoom.
ZOOMED = [(640, 360), (410, 590)]
LONGEST_NAME = "Őszvégi-Tűzkő Annamária von Hohenzollern"

_FAULTS = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const name = (element) => `${element.className} "${element.textContent.trim().slice(0, 20)}"`;
    const box = (element) => element.getBoundingClientRect();
    const faults = [];

    const things = all(`.top-bar > button, .facts, .plate, .trick li, .slot, .bids, .status, .dock button,
        .side-sheet, .guide > *, .hand .face`);
    for (const [index, one] of things.entries()) {
        const a = box(one);
        const margin = Math.min(a.left, a.top, innerWidth - a.right, innerHeight - a.bottom);
        if (margin < 0) faults.push(`cut off: ${name(one)}`);
        for (const other of things.slice(index + 1)) {
            const b = box(other);
            const depth = Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
            const fanned = one.matches(".face") && other.matches(".face");
            if (depth > 1 && !fanned) faults.push(`overlap: ${name(one)} and ${name(other)}`);
        }
    }

    // Names may end in an ellipsis. Nothing else may outgrow its box.
    for (const part of all(".facts > * > *, .tally, .plate .total, .pips, .bids button, .side-sheet table")) {
        const [a, b] = [box(part), box(part.parentElement.closest(".facts, .plate, .bids, .side-sheet"))];
        const outside = Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom);
        if (outside > 1 && !part.matches(".sr-only")) faults.push(`spills: ${name(part)}`);
    }
    for (const line of all(".status > *")) {
        if (line.scrollWidth > line.clientWidth) faults.push(`shortened: ${name(line)}`);
    }

    for (const button of all(".hand button")) {
        const numeral = box(button.querySelector("text"));
        const at = (x) => document.elementFromPoint(x, numeral.y + numeral.height / 2);
        const shows = (share) => button.contains(at(numeral.x + numeral.width * share));
        if (![0.1, 0.5, 0.9].every(shows)) faults.push(`numeral hidden: ${button.dataset.card}`);
    }
    for (const button of all(".hand button, .bids button")) {
        const least = button.closest(".bids") ? 36 : 24;
        if (button.offsetWidth < least) faults.push(`too small to press: ${name(button)}`);
    }
    for (const button of all(".top-bar button, .dock button, .guide button")) {
        if (button.offsetWidth < 40 || button.offsetHeight < 44) faults.push(`too small: ${name(button)}`);
    }
    if (parseFloat(getComputedStyle(all(".status small")[0]).fontSize) < 12) faults.push("small print");
    return faults;
}"""


def check_table(page, name, sizes):
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        # The mat is laid out a frame after it has been measured.
        settle(page)
        check_fits(page, scroll=False)
        screenshot(page, f"{name}-{width}x{height}")
        assert page.evaluate(_FAULTS) == [], f"at {width}x{height}"


def check_bidding_and_playing(page, name, sizes, players):
    play_until(page, MY_BID)
    assert page.locator(".plate").count() == players
    check_table(page, f"{name}-bidding", sizes)
    play_until(page, MY_CARD)
    page.mouse.move(0, 0)
    assert page.locator(".trick li, .slot").count() == players
    check_table(page, f"{name}-playing", sizes)


@pytest.mark.parametrize("players", [2, 7])
def test_ten_cards_fit_every_screen(server, open_page, players):
    page = Seat(server, players).at_round(10).open(open_page)
    page.locator(".hand button").nth(9).wait_for()
    check_bidding_and_playing(page, f"table-{players}", SIZES + ZOOMED, players)


@pytest.mark.parametrize(("players", "language"), [(3, "fr"), (4, "it"), (6, "hu"), (7, "de")])
def test_long_words_and_large_cards_fit_small_screens(server, open_page, players, language):
    seat = Seat(server, players, name=LONGEST_NAME).at_round(10)
    page = seat.open(open_page, locale=language, scheme="dark", settings={"largeCards": True})
    check_bidding_and_playing(page, f"table-large-{language}", [SMALL, LANDSCAPE], players)


def test_a_spectator_sees_every_seat_and_no_hand(server, open_page):
    seat = Seat(server, 7).at_round(3)
    seat.play_until(lambda view: view["phase"] == "playing")
    page = open_page(f"#/tv/{seat.code}", size=TV)
    page.locator(".plate").nth(6).wait_for()
    assert page.locator(".hand").count() == 0
    check_table(page, "table-watched", [TV, (1280, 720), LANDSCAPE, SMALL])
