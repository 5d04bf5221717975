"""Whole games against bots, played as a person plays them."""

import json
import re
from collections import Counter
from pathlib import Path

from playwright.sync_api import expect

from grasshopper import from_record
from tests.browser.company import code_of, seat_at
from tests.browser.helpers import SMALL, check_accessibility, check_fits, screenshot
from tests.browser.playing import MY_BID, MY_CARD, THE_END, cards_in_hand, play_to_end, play_until
from tests.support.client import play

COLOURS = {"R": "red", "Y": "yellow", "G": "green", "B": "blue"}

LISTEN = """window.heard = [];
new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
        if (target.role === "log") heard.push(...[...addedNodes].map((node) => node.textContent));
    }
}).observe(document, { childList: true, subtree: true })"""


def downloaded_record(page, press):
    press(page.get_by_role("button", name="More", exact=True))
    with page.expect_download() as download:
        press(page.get_by_role("button", name="Download the record"))
    return json.loads(Path(download.value.path()).read_text(encoding="utf-8"))


def test_a_quick_game_survives_a_reload_and_ends_on_the_podium(open_page, server):
    name = "<b>Zsófi</b> 李"
    page = open_page(size=SMALL)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Quick game").click()

    # The rounds that would show nothing new are played by the route.
    play_until(page, f'{MY_BID}[data-round="3"]')
    own = seat_at(page, server, code_of(page))
    play([own], until=lambda view: view["round"] == 10)
    play_until(page, f'{MY_CARD}[data-round="10"]')
    hand = cards_in_hand(page)
    assert len(hand) == 10
    page.reload()
    page.locator(f"{MY_CARD} .hand button").first.wait_for()
    assert cards_in_hand(page) == hand

    play_until(page, f'{MY_BID}[data-round="11"]')
    play([own], until=lambda view: view["round"] == 19)
    play_until(page, f'{MY_BID}[data-round="20"]')
    expect(page.locator(".hand").get_by_role("img")).to_have_accessible_name("a card, face down")
    play_to_end(page)

    game = from_record(downloaded_record(page, lambda button: button.click()))
    assert game.finished
    assert game.players[0] == name
    for seat in game.winners:
        expect(page.get_by_role("list", name="Podium").locator('[data-place="1"]')).to_contain_text(
            game.players[seat]
        )
    written = [
        f"{points}-" if missed else str(points)
        for score in game.scores
        for points, missed in zip(score.points, score.grasshoppers, strict=True)
    ]
    expect(page.locator(".sheet .entry b")).to_have_text(written)
    expect(page.locator(".sheet .totals td")).to_have_text(
        [str(total).replace("-", "\N{MINUS SIGN}") for total in game.totals]
    )
    expect(page.get_by_role("img", name="Totals, round by round").locator("canvas")).to_be_visible()
    check_fits(page)
    screenshot(page, "table-end", full_page=True)

    page.get_by_role("link", name="Back").click()
    page.get_by_role("link", name=re.compile(r"wins!|share the win!")).click()
    page.get_by_role("button", name="Rematch").click()
    expect(page.locator(".table")).to_have_attribute("data-round", "1")


def tab_to(page, control):
    for _ in range(30):
        if control.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def enter(page, control):
    tab_to(page, control)
    page.keyboard.press("Enter")


def play_by_keyboard(page):
    """The focus is never lost, so the arrows and Enter are all that it takes."""
    while True:
        page.locator(f"{MY_BID}, {MY_CARD}, .summary, {THE_END}").wait_for()
        if page.locator(THE_END).count():
            return
        if page.locator(".summary").count():
            expect(page.locator(".summary button")).to_be_focused()
            page.keyboard.press("Enter")
            page.locator(".summary").wait_for(state="detached")
            continue
        expect(page.locator(".bids button:focus, .hand button:focus")).to_have_count(1)
        assert page.locator(":focus-visible").count() == 1
        page.keyboard.press("ArrowRight")
        while page.locator(":focus").get_attribute("aria-disabled") == "true":
            page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")


def test_a_custom_game_by_keyboard_alone_is_heard_once(open_page):
    page = open_page(None, motion=True, settings={"sound": True})
    page.add_init_script(LISTEN)
    page.goto("#/")
    tab_to(page, page.get_by_label("Your name"))
    page.keyboard.type("Ida")
    enter(page, page.get_by_role("link", name="Custom game"))
    tab_to(page, page.get_by_role("radio", name="4"))
    page.keyboard.press("ArrowLeft")
    tab_to(page, page.get_by_label("Length"))
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_text(re.compile(r"4 rounds, up to 2 cards, about \d min"))).to_be_visible()
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    tab_to(page, page.get_by_label("Who deals first?"))
    page.keyboard.press("ArrowDown")
    enter(page, page.get_by_role("button", name="Deal the cards"))

    play_by_keyboard(page)

    record = downloaded_record(page, lambda button: enter(page, button))
    assert (record["rules"], record["first_dealer"]) == ({"lead": "winner", "max_hand": 2}, 0)
    assert len(record["players"]) == 3
    game = from_record(record)
    heard = " ".join(page.evaluate("heard"))
    plays = [(COLOURS[card.colour], str(card.number)) for each in game.rounds for _, card in each.plays()]
    assert re.findall(r"plays? (red|yellow|green|blue) (\d+)", heard) == plays
    speakers = ["You", *game.players[1:]]
    bids = [(speakers[seat], str(bid)) for each in game.rounds for seat, bid in enumerate(each.bids)]
    assert Counter(re.findall(r"(\w+) bids? (\d)\.", heard)) == Counter(bids)
    takers = [speakers[trick.winner] for each in game.rounds for trick in each.tricks]
    assert re.findall(r"(\w+) takes? the trick", heard) == takers
    check_accessibility(page)
