"""The rating, a challenge there and back, and the start page's first screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.coach.stored_games import stored_game
from tests.browser.coach.test_coach import THINKING_MS, look_at
from tests.browser.company import at_home, code_of, press, seat_at
from tests.browser.helpers import check_fits, screenshot
from tests.browser.playing import MY_BID, play_to_end, play_until
from tests.browser.positions import Seat
from tests.coach.games import played
from tests.support.client import play


def sent_link(page, button):
    press(page, button)
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()
    page.keyboard.press("Escape")
    return link


def test_a_game_moves_the_rating_and_goes_to_a_friend_and_back(open_page, server):
    seat = Seat(server, players=3, name="Ann", max_hand=2)
    seat.play_until(lambda view: False)
    earlier = stored_game(played(max_hand=2), 0)
    earlier[1]["data"]["bots"] = [None, "expert", "expert"]
    held = {f"grasshopper.seat.{seat.code}.{seat.token[-8:]}": {"version": 1, "data": seat.token}}
    ann = open_page(f"#/t/{seat.code}", storage=held | dict([earlier]), settings={"name": "Ann"})
    rating = int(ann.locator(".rating .figure").inner_text())
    change = int(ann.locator(".change").inner_text().split()[-1].replace("−", "-").replace("±", ""))
    look_at(ann, "podium")
    link, total = sent_link(ann, "Challenge a friend"), str(seat.view()["totals"][0]).replace("-", "−")

    bo = open_page("#/join", base=at_home(server), expected=["status of 422"])
    bo.get_by_role("textbox").fill(f"Try this: {link[:-30]}")
    bo.keyboard.press("Enter")
    expect(bo.get_by_role("alert")).to_contain_text("cut short")
    bo.get_by_role("textbox").fill(f"Try this: {link}!")
    bo.keyboard.press("Enter")
    bo.get_by_label("Your name").fill("Bo")
    expect(bo.locator("dd")).to_have_text(["?", total])
    look_at(bo, "challenge", schemes=["light"])
    press(bo, "Play these cards")
    play_until(bo, MY_BID)
    play([seat_at(bo, server, code_of(bo))], until=lambda view: view["round"] == 4)
    play_to_end(bo)
    totals = bo.locator(".outcome dd").all_inner_texts()
    assert totals[1] == total and bo.locator(".rating").count() == 0
    bo.get_by_text("Round by round").first.click()
    look_at(bo, "challenge-end", schemes=["light"])

    ann.goto("#" + sent_link(bo, "Send my result back").partition("#")[2])
    expect(ann.locator(".total td")).to_have_text(totals[::-1])
    ann.goto(f"#/review/table/{seat.code}")
    ann.get_by_role("button", name="Let the champion play").click(timeout=THINKING_MS)
    expect(ann.get_by_role("button", name="See it trick by trick")).to_be_visible(timeout=THINKING_MS)
    expect(ann.locator(".replay .total td").first).to_have_text(total)
    look_at(ann, "replay", schemes=["light"])

    ann.goto("#/")
    expect(ann.locator("a.rating b")).to_have_text(str(rating))
    ann.get_by_role("button", name="Remove this game").first.click()
    press(ann, "Remove")
    expect(ann.locator("a.rating b")).to_have_text(str(rating - change))
    ann.get_by_label("Your name").fill("Cy")
    expect(ann.locator("a.rating")).to_have_count(0)


@pytest.mark.parametrize("language", ["de", "hu"])
def test_every_way_to_play_is_on_a_phones_first_screen(open_page, language):
    def check(name):
        for door in ("form button", *(f'a[href="{each}"]' for each in ("#/daily", "#/host", "pad.html"))):
            expect(page.locator(door)).to_be_in_viewport(ratio=1)
        check_fits(page)
        screenshot(page, f"start-{name}-{language}")

    page = open_page(locale=language, settings={"tutorialOffered": False})
    expect(page.locator('a[href="#/tutorial"]')).to_be_visible()
    check("new")
    games = [stored_game(played(max_hand=1), number, name="Player") for number in range(4)]
    for _, game in games[1:]:
        game["data"] |= {"phase": "playing", "round": 1}
    page = open_page(locale=language, settings={"tutorialOffered": False}, storage=dict(games))
    expect(page.locator("a.rating")).to_be_visible()
    expect(page.locator(".unfinished li")).to_have_count(3)
    expect(page.locator('a[href="#/tutorial"]')).to_have_count(0)
    check("regular")
