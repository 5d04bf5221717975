"""The tutorial, hints, the review, puzzles and the daily deal, used as a person would use them."""

import json
import re

from playwright.sync_api import expect

from tests.browser.company import code_of, seat_at
from tests.browser.helpers import DESKTOP, SMALL, check_accessibility, check_fits, screenshot
from tests.browser.history import shelf
from tests.browser.playing import MY_BID, MY_CARD, THE_END, play_to_end, play_until
from tests.browser.positions import Seat
from tests.coach.games import KEPT_THE_TWENTY
from tests.helpers import ROOT
from tests.support.client import play
from tests.support.server import wait_for

FIXTURES = ROOT / "tests" / "fixtures" / "v1"
# The first thought on a machine waits for the bots to be compiled.
THINKING_MS = 180_000
# The learner's move for each message that asks for one, after a wrong try where there is one to make.
LESSON = {
    "trick": ["R17"],
    "equal": ["G2", "Y15"],
    "trump": ["G2"],
    "bid-one": [0, 3, 1],
    "led-trump": ["R19"],
    "any-card": ["B5"],
    "last-card": ["Y2"],
    "zero": [2, 0],
    "shed": ["G3", "B19"],
    "duck": ["G3"],
    "lone-trump": [0, 1],
    "you-lead": ["B15"],
    "blind": [1],
}


def look_at(page, name, scroll=True, schemes=("light", "dark")):
    screenshot(page, f"coach-{name}", full_page=scroll)
    check_fits(page, scroll)
    check_accessibility(page, schemes)


def make(page, move):
    page.locator(f"{MY_BID}, {MY_CARD}").wait_for()
    if isinstance(move, int):
        page.locator(".bids button").nth(move).press("Enter")
    else:
        page.locator(f'.hand [data-card="{move}"]').press("Enter")


def open_record(page, record):
    content = record if isinstance(record, str) else json.dumps(record)
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content.encode()}
    with page.expect_file_chooser() as chooser:
        page.locator("main button.primary").press("Enter")
    chooser.value.set_files(file)


def guides_next_message(page, heard):
    found = page.wait_for_function(
        """(last) => {
            const message = document.querySelector("[data-message]")?.dataset.message;
            return message !== last && message;
        }""",
        arg=heard[-1] if heard else "",
    )
    heard.append(found.json_value())
    return heard[-1].removeprefix("tutorial-")


def test_the_tutorial_is_offered_steers_gently_and_is_played_to_its_end(open_page):
    # The longest words, on the smallest phone.
    page = open_page(size=SMALL, locale="de", settings={"tutorialOffered": False})
    page.locator('aside a[href="#/tutorial"]').click()
    heard = []
    while "tutorial-blind-missed" not in heard:
        message = guides_next_message(page, heard)
        screenshot(page, f"coach-tutorial-{len(heard):02}")
        check_fits(page, scroll=False)
        if message in ("trump-taken", "bid-one", "grasshopper"):
            check_accessibility(page)
        if message == "zero":
            page.reload()
            assert guides_next_message(page, []) == "zero"
        *wrong, right = LESSON.get(message, [None])
        for move in wrong:
            make(page, move)
            assert guides_next_message(page, heard).startswith("steer-")
        if right is None:
            expect(page.locator(".guide button")).to_be_focused()
            page.keyboard.press("Enter")
        else:
            make(page, right)
    page.locator(THE_END).wait_for()
    expect(page.locator(".headline")).to_have_text("Du gewinnst!")
    look_at(page, "tutorial-end")
    page.locator('a.primary[href="#/"]').click()
    expect(page.locator('a[href="#/practice"]')).to_be_visible()
    expect(page.locator('aside a[href="#/tutorial"]')).to_have_count(0)


def test_the_tutorial_can_be_skipped_for_good(open_page):
    page = open_page(size=SMALL, settings={"tutorialOffered": False})
    look_at(page, "offer")
    page.get_by_role("button", name="Skip").click()
    page.reload()
    expect(page.locator('a[href="#/practice"]')).to_be_visible()
    expect(page.get_by_role("button", name="Skip")).to_have_count(0)


def test_a_review_a_what_if_and_a_hint_by_keyboard_alone(open_page):
    page = open_page("#/review", size=DESKTOP, expected=["422"])
    open_record(page, json.dumps(KEPT_THE_TWENTY)[:90])
    expect(page.locator(".problem")).to_contain_text("damaged")
    open_record(page, KEPT_THE_TWENTY)
    expect(page.get_by_text("as far as it went")).to_be_visible(timeout=THINKING_MS)
    page.get_by_role("button", name=re.compile("Round 2, trick 1 .*yellow 20")).press("Enter")
    expect(page.get_by_role("heading", name="Round 2, trick 1")).to_be_focused()
    expect(page.locator("main")).to_contain_text("A trump is already on the table, so your 20 is safe")
    expect(page.get_by_role("img", name="green 9")).to_have_count(0)
    page.keyboard.press("o")
    expect(page.get_by_role("img", name="green 9")).to_be_visible()
    look_at(page, "review")
    page.keyboard.press("ArrowRight")
    expect(page.locator("main")).to_contain_text("There was nothing to choose here.")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Next mistake")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("w")
    look_at(page, "what-if")
    page.keyboard.press("Enter")

    page.locator(MY_CARD).wait_for()
    page.keyboard.press("h")
    expect(page.locator(".guide")).to_contain_text("Play this: yellow 20. A trump is already on the table")
    look_at(page, "hint-card", scroll=False)
    make(page, "Y20")
    expect(page.locator(".guide")).not_to_contain_text("Play this")
    play_until(page, MY_BID)
    page.keyboard.press("h")
    expect(page.locator(".bids button")).to_contain_text(["%"] * 4)
    page.go_back()
    expect(page.get_by_role("heading", name="Round 2, trick 1")).to_be_visible()

    page.get_by_role("link", name="Practise").press("Enter")
    expect(page.locator(".review")).to_have_count(0)
    for _ in range(2):
        expect(page.locator("main h2")).to_be_visible()
        if page.get_by_role("button", name="yellow 20").count():
            break
        page.locator("main li button").first.press("Enter")
        page.get_by_role("button", name="Next puzzle").press("Enter")
    page.get_by_role("button", name="yellow 20").press("Enter")
    expect(page.locator("main")).to_contain_text("That's it!")
    waiting = len(wait_for(lambda: (kept := shelf(page, "mistakes")[""])["solved"] and kept)["open"])
    page.go_back()
    expect(page.get_by_text("as far as it went")).to_be_visible()
    assert page.get_by_role("link", name="Practise").all_inner_texts() == ["Practise 1 mistake"] * waiting


def test_a_live_games_review_leads_back_to_its_table(open_page, server):
    seat = Seat(server, 2).at_round(2)
    page = seat.open(open_page)
    page.goto(f"#/review/table/{seat.code}")
    page.get_by_label("Player").wait_for()
    page.get_by_role("link", name="Back").click()
    page.locator(MY_BID).wait_for()


def test_a_puzzle_is_answered_explained_and_followed_by_another(open_page, server):
    page = open_page("#/practice")
    answers = [
        page.request.get(f"{server.url}/api/puzzles/bid/{n}", timeout=THINKING_MS).json() for n in (1, 2)
    ]
    page.get_by_role("link", name="Find the bid").click()
    page.get_by_role("button", name=f"bid {answers[0]['best']}", exact=True).click()
    expect(page.locator("main")).to_contain_text("That's it!")
    page.keyboard.press("Enter")
    page.get_by_role("button", name=f"bid {int(not answers[1]['best'])}", exact=True).click()
    expect(page.locator("main")).to_contain_text(re.compile(f"Not quite.*: bid {answers[1]['best']}"))
    page.reload()
    expect(page.locator("main")).to_contain_text("Solved: 1 of 2")


def test_the_daily_deal_ends_beside_the_champions_score_and_can_be_reviewed(open_page, server):
    page = open_page("#/daily", settings={"name": "Ann"})
    expect(page.get_by_text("That is the score to beat.")).to_be_visible(timeout=THINKING_MS)
    champion = page.request.get(f"{server.url}/api/daily/today").json()["champion"]
    page.get_by_role("button", name="Play today's cards").click()
    play_until(page, MY_CARD)
    play([seat_at(page, server, code_of(page))], until=lambda view: view["round"] == 10)
    play_to_end(page)
    expect(page.locator("dl div", has_text="Champion")).to_contain_text(str(champion).replace("-", "−"))
    expect(page.locator(".streak")).to_have_text("1 day in a row")
    look_at(page, "daily-end")
    page.get_by_role("button", name="Share my result").click()
    _, marks, score, link = page.get_by_role("textbox").input_value().splitlines()
    assert re.fullmatch("[🟩🦗]{10}", marks) and score.startswith("Ann ") and link.endswith("#/daily")
    screenshot(page, "coach-daily-share")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_text("gave nothing away")).to_be_visible(timeout=THINKING_MS)
    look_at(page, "daily-review")
    page.goto("#/daily")
    expect(page.get_by_role("heading", name="Daily deals played here")).to_be_visible()
    look_at(page, "daily-played")
    expect(page.get_by_text("does not count")).to_have_count(0)

    def begin(button):
        page.get_by_role("button", name=button).click()
        page.locator(".table").wait_for()
        page.go_back()
        page.get_by_role("link", name="Go on playing").wait_for()

    own_result = page.locator("dl div").first
    for typed, shown in (("ann", re.compile(r"ann\s*−?\d", re.I)), ("Bo", re.compile(r"Bo\s*\?"))):
        page.get_by_role("button", name="Somebody else").click()
        page.get_by_label("Your name").fill(typed)
        page.keyboard.press("Enter")
        expect(own_result).to_have_text(shown)
    begin("Play today's cards")
    expect(page.get_by_text("It is a second try at the same cards.")).to_have_count(0)
    page.get_by_role("button", name="Ann", exact=True).click()
    screenshot(page, "coach-daily-shared", full_page=True)
    begin("Play them again")
    expect(page.get_by_text("It is a second try at the same cards.")).to_be_visible()


def test_a_table_that_is_still_has_its_choices_judged(server, open_page):
    seat = Seat(server, 2, max_hand=3).at_round(2)
    page = seat.open(open_page, reviews_ahead=True)
    with page.expect_response(f"**/tables/{seat.code}/review-ahead") as answer:
        play_until(page, MY_CARD)
    assert answer.value.status == 204
