"""The progress page, with a server."""

import re

import pytest
from playwright.sync_api import expect

from grasshopper.bots.champion import fingerprint
from tests.browser.coach.stored_games import beginners_games, released_storage, stored_game, tallies_in
from tests.browser.helpers import OFFLINE, SMALL, TABLET, TV, check_accessibility, check_fits, screenshot
from tests.browser.history import shelf
from tests.browser.playing import MY_BID, play_to_end, play_until
from tests.browser.positions import Seat
from tests.coach.games import played
from tests.support.server import wait_for

# The first thought on a machine waits for the bots to be compiled.
THINKING_MS = 180_000
ANN = {"name": "Ann"}
DOOR = "Am I getting better?"


def test_an_impatient_player_gets_a_level_puzzles_and_a_next_game(open_page):
    games = beginners_games()
    page = open_page(storage=games, settings=ANN, expected=[OFFLINE])
    page.get_by_role("link", name=DOOR).dblclick()
    expect(page.locator(".working")).to_contain_text(f"of {len(games)}")
    wait_for(lambda: shelf(page, "tally"), THINKING_MS / 1000)
    # An answer is lost.
    page.route("**/tally", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("alert")).to_be_visible(timeout=THINKING_MS)
    page.unroute("**/tally")
    page.get_by_role("button", name="Try again").click()
    # The network goes and comes.
    page.context.set_offline(True)
    expect(page.get_by_role("alert")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator(".working")).to_be_visible()
    # The work goes on away from the page.
    page.go_back()
    tallies_in(page, len(games), THINKING_MS)

    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.go_forward()
    expect(page.locator(".verdict")).to_contain_text(f"last {len(games)} games")
    expect(page.locator(".verdict h2")).to_contain_text("You play like")
    expect(page.locator(".history circle")).to_have_count(len(games))
    assert not [url for url in asked if "/api/reviews" in url]

    page.locator(".habit a").first.click()
    expect(page.get_by_text(re.compile("Which card do you play|What do you bid"))).to_be_visible(
        timeout=THINKING_MS
    )
    page.go_back()
    expect(page.locator(".next li")).to_have_count(3)
    suggested = [text.strip().lower() for text in page.locator(".next li").all_inner_texts()]
    with page.expect_request("**/api/tables") as opening:
        page.get_by_role("button", name="Deal the cards").dblclick()
    page.locator(".table").wait_for()
    table = opening.value.post_data_json
    assert (table["name"], table["bots"]) == ("Ann", suggested)
    assert sum(url.endswith("/api/tables") for url in asked) == 1


@pytest.mark.parametrize("hint", [False, True])
def test_a_game_counts_unless_a_hint_was_taken(open_page, server, hint):
    page = Seat(server, players=2, max_hand=2).open(open_page)
    play_until(page, MY_BID)
    if hint:
        page.keyboard.press("h")
        expect(page.locator(".bids button").first).to_contain_text("%", timeout=THINKING_MS)
    play_to_end(page)
    screenshot(page, "progress-end-screen")
    page.get_by_role("button", name="More", exact=True).click()
    page.get_by_role("link", name=DOOR).click()
    expect(page.locator(".too-few")).to_contain_text("Too few games", timeout=THINKING_MS)
    expect(page.locator(".left-out li")).to_have_text(["With a hint: 1"] * hint)
    tallies_in(page, 0 if hint else 1, THINKING_MS)


def test_the_page_says_which_games_are_left_out_and_keeps_players_apart(open_page):
    game = played(max_hand=1)
    damaged = stored_game(game, 4)
    damaged[1]["data"]["record"]["rounds"][0]["plays"].reverse()
    games = [
        stored_game(game, 0, hinted=[0]),
        stored_game(game, 1, caveats=["practice"]),
        stored_game(game, 2, caveats=["substitute"]),
        stored_game(game, 3, hinted=None),
        damaged,
        stored_game(game, 5, name="Ben/2", hinted=[1]),
    ]
    page = open_page("#/progress", storage=dict(games), settings=ANN, expected=["status of 422"])
    expect(page.locator(".left-out")).to_contain_text("5 games are left out")
    expect(page.locator(".left-out li")).to_have_text([re.compile(": 1$")] * 5)
    expect(page.locator(".too-few")).to_contain_text("about 3 more")
    screenshot(page, "progress-too-few", full_page=True)
    page.get_by_role("button", name="Ben/2").click()
    assert tallies_in(page, 1, THINKING_MS).keys() == {"game-5.0"}
    page.reload()
    expect(page.get_by_role("heading", name="Progress for Ben/2")).to_be_visible()
    expect(page.locator(".left-out")).to_have_count(0)


def test_tallies_of_another_judge_are_shown_until_they_are_renewed(open_page):
    storage = released_storage()
    tallies = [value["data"] for key, value in storage.items() if ".tally." in key]
    for tally in tallies:
        tally["judge"] = "earlier" if tally is tallies[0] else fingerprint()
    page = open_page(None, storage=storage, settings=ANN, expected=[OFFLINE])
    page.route("**/api/reviews", lambda route: route.abort())
    page.goto("#/progress")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.locator(".verdict h2")).to_contain_text("You play like Beginner")
    page.unroute("**/api/reviews")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".working")).to_be_visible()
    expect(page.locator(".working")).to_have_count(0, timeout=THINKING_MS)
    assert "earlier" not in {each["judge"] for each in tallies_in(page, len(tallies), THINKING_MS).values()}


@pytest.mark.parametrize("language", ["en", "de", "fr", "hu", "it"])
def test_the_page_fits_every_screen(open_page, language):
    page = open_page(None, storage=released_storage(), settings=ANN, locale=language, expected=[OFFLINE])
    # Under other weights the games would be reviewed again, which this test does not need.
    page.route("**/api/reviews", lambda route: None)
    page.goto("#/progress")
    page.locator(".history svg").wait_for()
    for width, height in (SMALL, TABLET, TV):
        page.set_viewport_size({"width": width, "height": height})
        check_fits(page)
        screenshot(page, f"progress-{language}-{width}", full_page=True)
    if language == "en":
        check_accessibility(page)
    page.unroute_all(behavior="ignoreErrors")
