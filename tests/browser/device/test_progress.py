"""The progress page, on the written site with no network."""

from playwright.sync_api import expect

from grasshopper.bots.champion import fingerprint
from tests.browser.coach.stored_games import released_storage, stored_game, tallies_in
from tests.browser.device.helpers import READY, start_custom_game
from tests.browser.helpers import OFFLINE
from tests.browser.playing import MY_BID, play_to_end, play_until
from tests.coach.games import played

THINKING_MS = 180_000


def test_games_are_reviewed_on_the_device_and_a_hint_there_is_noted(space, open_page):
    # Five games have been reviewed already, and three are new.
    games = released_storage()
    for key in games:
        if ".tally." in key:
            games[key]["data"]["judge"] = fingerprint()
    games |= dict(stored_game(played("beginner", max_hand=3, seed=day), day) for day in (10, 11, 12))
    short = {"bots": ["casual"], "rules": {"lead": "bidder", "max_hand": 2}, "firstDealer": None}
    storage = games | {"grasshopper.custom-game": {"version": 1, "data": short}}
    page = open_page(
        "",
        base=space.url,
        storage=storage,
        settings={"name": "Ann"},
        service_workers="allow",
        expected=[OFFLINE],
    )
    page.locator(READY).wait_for(timeout=THINKING_MS)
    space.stop()
    page.get_by_role("link", name="Am I getting better?").click()
    tallies_in(page, 6, THINKING_MS)
    page.reload()
    expect(page.locator(".working")).to_be_visible()

    # A game is played in the middle of the work.
    page.go_back()
    start_custom_game(page)
    play_until(page, MY_BID)
    page.keyboard.press("h")
    expect(page.locator(".bids button").first).to_contain_text("%")
    play_to_end(page)
    expect(page.locator(".rating .change")).to_be_visible()
    page.get_by_role("button", name="More", exact=True).click()
    page.get_by_role("link", name="Am I getting better?").click()
    tallies_in(page, 8, THINKING_MS)
    expect(page.locator(".verdict")).to_contain_text("last 8 games")
    expect(page.locator(".verdict h2")).to_contain_text("You play like")
    expect(page.locator(".left-out li")).to_have_text(["With a hint: 1"])
