"""Nobody halts the table, and nobody misses their turn."""

import time

from playwright.sync_api import expect

from tests.browser.company import Company, code_of, open_players, play_together, press, row
from tests.browser.helpers import screenshot
from tests.browser.history import finished_game
from tests.browser.playing import MY_BID, THE_END, play_until, step

SPIES = """window.buzzes = 0;
window.pitches = [];
navigator.vibrate = () => ++buzzes;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...times) {
    pitches.push(this.frequency.value);
    start.apply(this, times);
};"""


def plate(page, seat):
    return page.locator(f'.plate[data-seat="{seat}"]')


def test_a_bot_stands_in_for_somebody_away_who_takes_the_seat_back_with_one_press(open_page, server):
    company = Company(server.url, "Anna", "Bence")
    anna, bence = (open_page(company.link(name)) for name in company.tokens)
    play_until(bence, MY_BID)
    bence.goto("about:blank")
    expect(plate(anna, 1).get_by_role("img", name="Away")).to_be_visible()
    screenshot(anna, "together-away")
    press(anna, "Let a bot stand in")
    play_until(anna, MY_BID)
    expect(plate(anna, 1).get_by_role("img", name="A bot stands in")).to_be_visible()

    bence.go_back()
    press(bence, "Take my seat back")
    expect(plate(anna, 1).get_by_role("img", name="A bot stands in")).to_have_count(0)
    assert company.view()["seats"][1]["stand_in"] is False

    open_players(anna)
    press(anna, "Options: Anna", "Leave the game", "Leave the game")
    expect(bence.locator(".toast", has_text="Bence is now the host.")).to_be_visible()
    anna.locator("a.game").click()
    expect(anna.get_by_role("button", name="Take my seat back")).to_be_visible()


def test_the_host_pauses_ends_early_and_keeps_the_company_for_a_rematch(open_page, server):
    company = Company(server.url, "Anna", "Bence", max_hand=10)
    anna, bence = (open_page(company.link(name), expected=["404"]) for name in company.tokens)
    play_until(bence, MY_BID)
    open_players(anna)
    press(anna, "Pause the game")
    bence.reload()
    expect(bence.get_by_text("The game is paused. It waits as long as you like.")).to_be_visible()
    expect(bence.locator(".bids")).to_have_count(0)
    press(bence, "Play on")

    open_players(anna)
    press(anna, "End after round 1")
    expect(bence.locator(".guide")).to_have_text("This is the last round.")
    play_together([anna, bence])
    kept = finished_game(bence, company.code)
    assert (kept["ended_early"], len(kept["rounds"]), kept["seats"]) == (True, 1, [1])

    press(anna, "Rematch")
    expect(bence.get_by_role("button", name="Join the rematch")).to_be_visible()
    screenshot(bence, "together-rematch")
    press(bence, "Join the rematch")
    expect(row(bence, "Bence")).to_contain_text("You")
    expect(row(anna, "Anna")).to_contain_text("Host")
    assert code_of(anna) == code_of(bence) != company.code

    press(anna, "Delete this game", "Delete")
    expect(bence.get_by_role("heading", name="No such table")).to_be_visible()
    press(bence, "Take it off my list")
    for page in (anna, bence):
        expect(page.locator("a.game")).to_have_count(1)
    anna.locator("a.game").click()
    expect(anna.locator(THE_END)).to_be_visible()


def test_the_clock_counts_down_for_everybody_and_then_a_bot_moves(open_page, server):
    company = Company(server.url, "Anna", "Bence")
    anna = open_page(company.link("Anna"))
    open_players(anna)
    expect(anna.get_by_label("No clock")).to_be_checked()
    anna.get_by_label("120 s").click()
    press(anna, "Close")
    timer = plate(anna, 1).get_by_role("timer")
    first = int(timer.inner_text())
    assert 30 < first <= 120
    expect(timer).not_to_have_text(str(first))
    assert int(timer.inner_text()) < first

    company.send("PATCH", "", "Anna", clock=1)
    assert company.view()["clock"]["seconds"] == 1
    expect(plate(anna, 1).locator(".tally")).not_to_have_text("…")
    expect(anna.locator(".toast", has_text="The time was up, so a bot moved for").first).to_be_visible()


def test_a_clock_starts_when_the_turn_is_on_screen(open_page, server):
    company = Company(server.url, "Anna", "Bence", clock=30)
    anna = open_page(company.link("Anna"))
    anna.locator('.table[data-live="true"]').wait_for()
    company.play_until(lambda view: view["round"] == 2)
    anna.locator(".summary").wait_for()
    during_summary = time.time()
    with anna.expect_response(lambda answer: '"shown":true' in (answer.request.post_data or "")):
        play_until(anna, MY_BID)
    assert company.view()["clock"]["deadline"] > during_summary + 30

    anna.keyboard.press("l")
    trump = {"R": "red", "Y": "yellow", "G": "green", "B": "blue"}[company.view()["previous"]["trump"]]
    expect(anna.get_by_role("dialog")).to_contain_text(f"Round 1 · Trump: {trump}", ignore_case=True)


def test_your_turn_is_noticed_and_hints_and_reactions_show_to_everybody(open_page, server):
    company = Company(server.url, "Anna", "Bence")
    anna = open_page(None, settings={"sound": True, "vibration": True})
    anna.add_init_script(SPIES)
    anna.goto(company.link("Anna"))
    bence = open_page(company.link("Bence"))
    play_until(bence, MY_BID)

    open_players(anna)
    anna.get_by_role("checkbox", name="Bence").click()
    press(anna, "Close")
    for page in (anna, bence):
        expect(plate(page, 1).get_by_role("img", name="Has hints")).to_be_visible()
        expect(plate(page, 0).get_by_role("img", name="Has hints")).to_have_count(0)

    anna.keyboard.press("r")
    anna.keyboard.press("Tab")
    anna.keyboard.press("Enter")
    expect(plate(bence, 0).locator(".reaction")).to_have_text("Hello!")
    assert "Your turn" not in anna.title()
    assert anna.evaluate("buzzes") == 0
    anna.evaluate("pitches.length = 0")

    step(bence)
    expect(anna.locator(MY_BID)).to_be_visible()
    assert anna.title().startswith("Your turn")
    assert anna.evaluate("buzzes") == 1
    assert anna.evaluate("pitches.length") > 1
    expect(bence.get_by_role("log").get_by_text("Anna: Hello!")).to_have_count(1)
