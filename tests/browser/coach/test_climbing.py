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
from tests.support.client import ok, play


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
    # Removing the game does not make him forget its cards.
    bo.goto("#/")
    expect(bo.locator(".unfinished li")).to_contain_text("Challenge")
    press(bo, "Remove this game")
    press(bo, "Remove")
    bo.goto("#" + link.partition("#")[2])
    press(bo, "Play these cards")
    play_until(bo, MY_BID)
    play([seat_at(bo, server, code_of(bo))], until=lambda view: view["round"] == 4)
    play_to_end(bo)
    totals = bo.locator(".outcome dd").all_inner_texts()
    assert totals[1] == total and bo.locator(".rating").count() == 0
    expect(bo.locator(".outcome")).to_contain_text("Bo had help, or knew the cards.")
    expect(bo.get_by_role("button", name="Send my result back")).to_be_in_viewport(ratio=1)
    bo.get_by_text("Round by round").first.click()
    look_at(bo, "challenge-end", schemes=["light"])

    ann.goto("#" + sent_link(bo, "Send my result back").partition("#")[2])
    expect(ann.locator(".total td")).to_have_text(totals[::-1])
    expect(ann.get_by_role("heading", name="Bo has played your cards")).to_be_visible()
    ann.goto(f"#/t/{seat.code}")
    expect(ann.locator(".outcome dd")).to_have_text(totals[::-1])

    # Cy borrows her phone, and gives up after a round. Bo's answer is there for him too.
    ann.goto("#" + link.partition("#")[2])
    press(ann, "Somebody else")
    ann.get_by_label("Your name").fill("Cy")
    ann.keyboard.press("Enter")
    press(ann, "Play these cards")
    play_until(ann, MY_BID)
    ok(seat_at(ann, server, code_of(ann)).ask("PATCH", ending=True))
    play_to_end(ann)
    expect(ann.locator(".outcome")).to_contain_text("this goes up to round 1")
    expect(ann.locator(".outcome fieldset bdi")).to_have_count(2)
    bo.goto("#" + sent_link(ann, "Send my result back").partition("#")[2])
    expect(bo.locator(".outcome dt")).to_have_text(["Bo", "Cy"])
    ann.goto(f"#/t/{seat.code}")
    ann.locator(".outcome").get_by_role("button", name="Cy").click()
    expect(ann.locator(".outcome dt")).to_have_text(["Ann", "Cy"])
    look_at(ann, "answers", schemes=["light"])
    ann.goto("#/")
    ann.get_by_role("button", name="Remove this game").first.click()
    press(ann, "Remove")
    ann.get_by_label("Your name").fill("Ann")

    ann.goto(f"#/review/table/{seat.code}")
    ann.get_by_role("button", name="Let the champion play").click(timeout=THINKING_MS)
    expect(ann.get_by_role("button", name="See it trick by trick")).to_be_visible(timeout=THINKING_MS)
    expect(ann.locator(".replay .total td").first).to_have_text(total)
    look_at(ann, "replay", schemes=["light"])
    press(ann, "See it trick by trick")
    expect(ann.get_by_role("combobox").first).to_contain_text("Champion")
    ann.get_by_role("link", name="Back", exact=True).click()
    expect(ann.locator(".replay .total td").first).to_have_text(total)
    expect(ann.locator(".replay h2")).to_be_in_viewport()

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


def test_a_challenge_finds_a_daily_deal_that_was_begun_and_its_sender_is_asked_for_a_name(open_page, server):
    def begin(page):
        press(page, "Play today's cards")
        play_until(page, MY_BID)

    def finish(page):
        play([seat_at(page, server, code_of(page))], until=lambda view: view["phase"] == "finished")
        play_to_end(page)

    ann, bo = open_page("#/daily"), open_page("#/daily", settings={"name": "Bo"})
    begin(ann)
    finish(ann)
    press(ann, "Challenge a friend")
    ann.get_by_label("Your name").fill("Ann")
    screenshot(ann, "challenge-name")
    press(ann, "Make the link")
    expect(ann.get_by_label("Your name")).to_have_count(0)
    route = "#" + ann.get_by_role("dialog").get_by_role("textbox").input_value().partition("#")[2]
    ann.goto(route)
    expect(ann.get_by_text("These are your own cards.")).to_be_visible()

    begin(bo)
    bo.goto(route)
    bo.get_by_role("link", name="Go on playing").click()
    play_until(bo, MY_BID)
    finish(bo)
    expect(bo.locator(".outcome dt")).to_have_text(["Bo", "Ann"])
    screenshot(bo, "challenge-daily", full_page=True)
