"""Playing a card, thinking better of it, and asking the table."""

import re

from playwright.sync_api import expect

from tests.browser.helpers import LANDSCAPE, SMALL, screenshot
from tests.browser.playing import MY_BID, MY_CARD, cards_in_hand, play_until
from tests.browser.positions import Seat


def leading(server, round_number=4):
    """Seat 0 bids first and highest, so it leads every trick of this round."""
    seat = Seat(server, 2, first_dealer=round_number % 2).at_round(round_number)
    seat.move(round_number)
    return seat


def card(page, name):
    return page.locator(f'.hand [data-card="{name}"]')


def test_the_hand_is_sorted_with_its_trumps_last(server, open_page):
    seat = Seat(server, 2).at_round(8)
    page = seat.open(open_page)
    expect(page.locator(".hand button")).to_have_count(8)
    view = seat.view()
    ranks = [(name[0] == view["current"]["trump"], int(name[1:])) for name in cards_in_hand(page)]
    assert ranks == sorted(ranks)
    assert sorted(cards_in_hand(page)) == sorted(view["hand"])
    expect(page.locator(".hand .card.trump")).to_have_count(sum(trump for trump, _ in ranks))


def test_a_barred_card_says_why_and_stays(server, open_page):
    while not (seat := Seat(server, 2)).play_until(
        lambda view: view["phase"] == "playing" and view["why_not"]
    ):
        pass
    before = seat.view()
    page = seat.open(open_page)
    expect(page.locator(".hand .barred")).to_have_count(len(before["why_not"]))
    card(page, next(iter(before["why_not"]))).click(force=True)
    trump = page.locator(".facts .trump b").inner_text()
    expect(page.locator(".toast")).to_have_text(f"A trump was led, so you must play a trump. Trump: {trump}.")
    for width, height in (SMALL, LANDSCAPE):
        page.set_viewport_size({"width": width, "height": height})
        card(page, next(iter(before["why_not"]))).press("Enter")
        notice, facts = (page.locator(each).bounding_box() for each in (".toast", ".facts"))
        screenshot(page, f"table-barred-{width}")
        assert notice["y"] >= facts["y"] + facts["height"] or notice["x"] >= facts["x"] + facts["width"]
    assert seat.view()["version"] == before["version"]


def test_one_tap_lifts_a_card_and_a_second_plays_it(server, open_page):
    seat = leading(server)
    hand = seat.turn()["hand"]
    page = seat.open(open_page, touch=True)
    for name in hand[:2]:
        card(page, name).tap()
        expect(page.locator(".hand .lifted")).to_have_attribute("data-card", name)
    assert seat.view()["hand"] == hand
    card(page, hand[1]).tap()
    expect(card(page, hand[1])).to_have_count(0)
    assert seat.view()["hand"] == [hand[0], *hand[2:]]


def test_a_double_tap_plays_one_card(server, open_page):
    seat = leading(server)
    page = seat.open(open_page, touch=True, settings={"liftFirst": False})
    sent = []
    page.on("request", lambda request: request.url.endswith("/moves") and sent.append(request))
    page.on("websocket", lambda ws: ws.on("framesent", lambda text: '"move"' in text and sent.append(text)))
    page.reload()
    page.locator(MY_CARD).wait_for()
    # Both taps in one go, and on two cards: the worst case, however slow this machine is.
    page.locator(".hand button").evaluate_all(
        """(cards) => cards.slice(0, 2).forEach((card) =>
            card.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 })))"""
    )
    expect(page.locator(f"{MY_CARD} .hand button")).to_have_count(3)
    assert len(sent) == 1


def test_the_last_trick_can_be_seen_and_a_move_taken_back(server, open_page):
    seat = leading(server)
    page = seat.open(open_page)
    page.locator(".hand button").first.wait_for()
    hand = cards_in_hand(page)
    card(page, hand[0]).click()
    expect(page.locator(f"{MY_CARD} .hand button")).to_have_count(3)

    page.get_by_role("button", name="Last trick").click()
    plays = seat.view()["current"]["tricks"][0]["plays"]
    expect(page.get_by_role("dialog").locator("li text")).to_have_text([play["card"][1:] for play in plays])
    page.keyboard.press("Escape")

    expect(page.locator(".status")).not_to_contain_text("Practice")
    page.get_by_role("button", name="Take back my move").click()
    expect(page.get_by_role("dialog")).to_contain_text("becomes practice, and does not count")
    page.get_by_role("button", name="Take it back").click()
    expect(page.locator(f"{MY_CARD} .hand button")).to_have_count(4)
    assert cards_in_hand(page) == hand
    expect(page.locator(".status")).to_contain_text("Practice")


def test_a_bid_that_is_taken_back_takes_the_focus_along(server, open_page):
    page = Seat(server, 3).at_round(2).open(open_page)
    # The first time, a dialog comes between.
    for asks in (True, False):
        play_until(page, MY_BID)
        page.keyboard.press("0")
        page.keyboard.press("Enter")
        play_until(page, MY_CARD)
        expect(page.locator(".hand button:focus")).to_have_count(1)
        page.keyboard.press("u")
        if asks:
            page.get_by_role("button", name="Take it back").press("Enter")
        expect(page.locator(".bids button").first).to_be_focused()


def test_the_keyboard_asks_and_chooses_by_number(server, open_page):
    seat = Seat(server, 3).at_round(10)
    view = seat.view()
    page = seat.open(open_page)
    page.locator(".bids").wait_for()
    answers = {
        "c": r"Your cards: (\w+ \d+(, trump)?(; |\.)){10}$",
        "t": "No card is on the table",
        "s": rf"Annabella: .?{abs(view['totals'][0])} point",
        "b": rf"Bids in all: {sum(view['current']['bids'][1:])}\. Tricks in this round: 10",
        "w": "Round 10 of 20, with 10 cards",
    }
    for key, answer in answers.items():
        page.keyboard.press(key)
        expect(page.get_by_role("status").locator("p").last).to_have_text(re.compile(answer))

    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Read out my cards")
    keys = page.locator("dialog kbd").all_inner_texts()
    assert len(keys) == len(set(keys)), "two shortcuts share a key"
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)

    page.keyboard.press("7")
    page.keyboard.press("Enter")
    page.locator(MY_CARD).wait_for()
    assert seat.view()["current"]["bids"][0] == 7


def test_the_blind_round_turns_its_cards_one_by_one(server, open_page):
    page = Seat(server, 3, max_hand=1).at_round(2).open(open_page)
    play_until(page, MY_BID)
    page.evaluate(
        """() => {
            window.seen = new Set();
            const count = (selector) => document.querySelectorAll(selector).length;
            const note = () => seen.add(`${count(".trick .card:not(.back)")} of ${count(".trick .card")}`);
            new MutationObserver(note)
                .observe(document.querySelector(".trick"), { childList: true, subtree: true });
        }"""
    )
    play_until(page, ".summary")
    assert page.evaluate("[...seen]")[:4] == ["0 of 3", "1 of 3", "2 of 3", "3 of 3"]


def test_a_press_on_the_mat_does_not_dismiss_the_summary(server, open_page):
    page = Seat(server, 2).open(open_page)
    play_until(page, ".summary")
    page.locator(".mat").dispatch_event("click")
    page.keyboard.press("w")
    expect(page.get_by_role("status")).to_contain_text("Round 1 is over")
    page.get_by_role("button", name="Next round").click()
    expect(page.locator(".table")).to_have_attribute("data-round", "2")
