"""Screens that several people look at: a device that is passed around, and the TV."""

from playwright.sync_api import expect

from tests.browser.company import (
    CURTAIN,
    Company,
    at_home,
    hand_of,
    open_players,
    play_together,
    press,
    row,
)
from tests.browser.helpers import TV, check_accessibility, check_fits, screenshot
from tests.browser.history import finished_game
from tests.browser.playing import MY_BID, THE_END

# Notes every moment at which a card's face was in the hand without its owner having asked for it.
PEEPING = """window.asked = null;
window.shown = new Set();
window.leaks = [];
addEventListener("click", ({ target }) => {
    if (target.closest(".curtain button")) asked = document.querySelector(".pass span").textContent;
});
new MutationObserver(() => {
    if (!document.querySelector(".hand [data-number]")) return;
    const holder = document.querySelector(".own-plate bdi").textContent;
    const theirTurn = document.querySelector(".own-plate .active");
    if (asked?.includes(holder) && theirTurn) shown.add(holder);
    else leaks.push(holder);
}).observe(document, { subtree: true, childList: true, attributes: true });"""


def test_pass_and_play_hides_every_hand_and_mixes_with_a_bot_and_a_remote_player(open_page, server):
    company = Company(server.url, "Anna", "Remy", bots=["casual"], max_hand=2, start=False)
    remote = open_page(company.link("Remy"))
    shared = open_page(None)
    shared.add_init_script(PEEPING)
    shared.goto(company.link("Anna"))
    press(shared, "Add a player on this device")
    shared.keyboard.type("Bence\n")
    expect(row(shared, "Bence")).to_contain_text("This device")
    press(shared, "Start the game")

    play_together([shared, remote], until=CURTAIN, seen_by=shared)
    expect(shared.locator(".curtain")).to_contain_text("Bence, it’s your turn!")
    expect(shared.locator(".curtain button")).to_be_focused()
    shared.keyboard.press("Enter")
    hand_of(shared, 1)
    shared.keyboard.press("c")
    expect(shared.locator(".toast")).to_contain_text("Your cards")
    shared.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(shared.locator(CURTAIN)).to_be_visible()
    assert shared.locator(".toast").count() == 0
    shared.locator(CURTAIN).dblclick()
    expect(shared.locator(MY_BID)).to_be_visible()
    assert shared.evaluate("leaks") == []
    shared.reload()
    expect(shared.locator(CURTAIN)).to_be_visible()

    play_together([shared, remote])
    assert shared.evaluate("[leaks, [...shown].sort()]") == [[], ["Anna", "Bence"]]
    assert finished_game(shared, company.code)["seats"] == [0, 3]


def test_a_seat_can_leave_a_shared_device(open_page, server):
    company = Company(server.url, "Anna", "Bence")
    shared = open_page(company.link("Anna"))
    hand = hand_of(shared, 1)
    shared.goto(company.link("Bence"))
    expect(shared.locator(CURTAIN)).to_be_visible()
    open_players(shared)
    press(shared, "Options: Bence", "Move to another device", *["Take the seat off this device"] * 2)
    expect(row(shared, "Anna")).to_contain_text("You")
    press(shared, "Close")
    for _ in ("at once", "after a reload"):
        expect(shared.locator(".curtain")).to_contain_text("Only Anna may look.")
        expect(shared.locator(".hand [data-number]")).to_have_count(0)
        shared.reload()
    shared.locator(CURTAIN).click()
    assert hand_of(shared, 1) == hand


def test_the_tv_shows_the_lobby_the_game_and_the_blind_round_but_no_hand(open_page, server):
    company = Company(server.url, "Anna", "Bence", bots=["casual"], max_hand=2, start=False)
    token = company.tokens["Anna"]
    seat = {f"grasshopper.seat.{company.code}.{token[-8:]}": {"version": 1, "data": token}}
    tv = open_page(None, size=TV, storage=seat, base=at_home(server))
    heard = []
    tv.on("websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(text)))
    tv.goto("#/tv")
    tv.get_by_label("The table’s code").fill(company.code.lower())
    press(tv, "Watch the table")
    expect(tv.get_by_role("img", name="QR code of the invitation")).to_be_visible()
    company.tokens["Cili"] = company.send("POST", "/join", name="Cili")["token"]
    expect(tv.get_by_text("Cili", exact=True)).to_be_visible()
    check_fits(tv, scroll=False)
    check_accessibility(tv)
    screenshot(tv, "together-tv-lobby")

    company.send("POST", "/start", "Anna")
    company.play_until(lambda view: view["round"] == 2 and len(view["current"]["on_table"]) >= 2)
    play_together([tv], until='[data-round="2"][data-live="true"]')
    expect(tv.locator(".side-sheet")).to_be_visible()
    expect(tv.locator(".hand")).to_have_count(0)
    check_fits(tv, scroll=False)
    check_accessibility(tv)
    screenshot(tv, "together-tv-trick")

    company.play_until(lambda view: view["current"]["blind"])
    play_together([tv], until='[data-round="4"][data-live="true"]')
    screenshot(tv, "together-tv-blind")
    company.finish()
    expect(tv.locator('[data-stage="trick"]')).to_be_visible()
    expect(tv.locator(THE_END)).to_be_visible()
    screenshot(tv, "together-tv-end")
    views = [text for text in heard if '"view"' in text]
    assert len(views) > 10
    assert all('"hand":[]' in text for text in views)

    rematch = company.send("POST", "/rematch", "Bence")["code"]
    expect(tv.get_by_role("img", name=" ".join(rematch))).to_be_visible()
