"""The start page says of each game what its table would."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.club.helpers import look, poll_now
from tests.browser.company import Company, press
from tests.browser.helpers import OFFLINE
from tests.browser.history import finished_game

COUNT_BADGE = "navigator.setAppBadge = async (count) => { window.badge = count }"


def shows(page, *titles, badge):
    poll_now(page)
    expect(page.locator('.unfinished a[href^="#/t/"] b')).to_have_text(list(titles))
    page.wait_for_function("(count) => window.badge === count", arg=badge)


def test_one_true_row_from_the_lobby_to_the_rematch(open_page, server):
    company = Company(server.url, "Ann", "Ben", max_hand=2, start=False)
    ben = open_page(None, expected=[OFFLINE])
    ben.add_init_script(COUNT_BADGE)
    ben.goto(company.link("Ben"))
    expect(ben.get_by_role("heading", name="Your table")).to_be_visible()
    ben.goto("#/")
    shows(ben, "Waiting to start", badge=0)

    company.send("PATCH", "", "Ann", pace="slow")
    company.send("POST", "/start", "Ann")
    shows(ben, "Your turn", badge=1)
    expect(ben.locator(f'a[href="#/t/{company.code}"]')).to_have_count(1)
    look(ben, "your-turn", axe=True)
    company.play_until(lambda view: (view["round"], view["to_move"]) == (2, 0))
    shows(ben, "Round 2 of 4", badge=0)
    company.move("Ann")
    company.send("POST", "/propose-take-back", "Ann", version=company.view()["version"])
    shows(ben, "A question for you", badge=1)
    company.send("POST", "/consent", "Ben", proposal=company.view()["proposal"]["id"], agree=False)
    company.send("PATCH", "", "Ann", paused=True)
    shows(ben, "Paused", badge=0)

    ben.context.set_offline(True)
    poll_now(ben)
    expect(ben.get_by_text("its games may have moved on")).to_be_visible()
    company.send("PATCH", "", "Ann", paused=False)
    totals = company.finish()["totals"]
    ben.route("**/record", lambda route: route.abort(), times=1)
    ben.context.set_offline(False)
    shows(ben, badge=0)
    expect(ben.get_by_role("heading", name="Finished games")).to_be_visible()
    assert finished_game(ben, company.code)["totals"] == totals

    company.send("POST", "/rematch", "Ann")
    shows(ben, "A rematch is waiting", badge=0)
    look(ben, "rematch")
    ben.locator(".unfinished").get_by_role("button", name="Remove this game").click()
    press(ben, "Remove")
    with ben.expect_response("**/waiting"):
        ben.reload()
    shows(ben, badge=0)


def test_a_latecomer_who_has_left_the_page_finds_the_seat(open_page, server):
    company = Company(server.url, "Ann", "Ben", bots=["zero"], pace="slow")
    late = open_page(f"#/t/{company.code}", settings={"name": "Cy"})
    with late.expect_response("**/take-over"):
        late.locator("form button").last.click()
    late.goto("#/")
    for name in ("Ann", "Ben"):
        company.send("POST", "/consent", name, proposal=company.view()["proposal"]["id"], agree=True)
    late.reload()
    expect(late.locator(f'a[href="#/t/{company.code}"]')).to_contain_text("Ann, Cy, Ben")
    company.play_until(lambda view: (view["round"], view["to_move"]) == (2, 1))
    poll_now(late)
    late.get_by_role("link", name="Your turn").click()
    expect(late.locator(".own-plate bdi")).to_have_text("Cy")
    late.goto("#/")
    company.send("DELETE", "", "Ann")
    poll_now(late)
    expect(late.get_by_role("link", name="No longer on the server")).to_be_visible()


def test_the_daily_deal_turns_at_the_players_midnight(open_page):
    page = open_page(None, timezone_id="Pacific/Honolulu")
    day = datetime.now(UTC).replace(hour=9, minute=59)
    page.clock.set_fixed_time(day)
    page.route("**/daily/*", lambda route: route.fulfill(json=route.fetch().json() | {"champion": 60}))
    page.goto("#/daily")
    for shown in (day - timedelta(days=1), day):
        expect(page.get_by_role("heading", name=f"{shown:%B} {shown.day}, {shown.year}")).to_be_visible()
        page.clock.set_fixed_time(day + timedelta(minutes=2))
        poll_now(page)
