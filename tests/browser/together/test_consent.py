"""What the whole table decides, and who may decide what."""

import pytest
from playwright.sync_api import expect

from tests.browser.company import Company, hand_of, open_players, press
from tests.browser.helpers import OFFLINE, SMALL, check_accessibility, check_fits, screenshot
from tests.browser.playing import MY_BID, play_until, step
from tests.browser.relay.phones import finished_games
from tests.support.server import Server


def test_a_latecomer_and_a_slip_each_need_the_others_consent(open_page, server):
    company = Company(server.url, "Anna", bots=["casual", "zero"], max_hand=3, first_dealer=2)
    anna = open_page(company.link("Anna"), size=SMALL)
    late = open_page(f"#/t/{company.code}", size=SMALL)
    late.get_by_label("Your name").fill("Nagymama")
    screenshot(late, "together-late", full_page=True)
    check_fits(late)
    check_accessibility(late, schemes=["light"])
    press(late, "Ask to play for Pip")
    expect(anna.locator(".guide")).to_contain_text("Nagymama would like to play instead of Pip.")
    press(anna, "No")
    expect(late.get_by_role("alert")).to_contain_text("would rather play on")
    press(late, "Ask to play for Pip")
    expect(late.get_by_text("The others are being asked")).to_be_visible()
    late.reload()
    press(anna, "Agree")
    hand_of(late, 1)
    expect(late.locator(".own-plate bdi")).to_have_text("Nagymama")

    play_until(anna, MY_BID)
    step(anna)
    play_until(late, MY_BID)
    company.send("PATCH", "/players/1", "Anna", hints=True)
    press(anna, "Take back my move", "Ask the others")
    expect(anna.locator(".guide")).to_contain_text("Waiting for: Nagymama")
    bid = company.view()["current"]["bids"][0]
    expect(late.locator(".guide")).to_contain_text(
        f"Anna would like to take back a move (bid {bid}). The game then becomes"
    )
    for name, page in (("asking", anna), ("asked", late)):
        screenshot(page, f"together-{name}")
        check_fits(page, scroll=False)
    press(late, "Agree")
    expect(anna.locator(MY_BID)).to_be_visible()
    expect(late.locator(".toast", has_text="Anna has taken the move back.")).to_be_visible()


def test_a_shared_tablet_knows_whose_slip_it_was_after_a_reload(open_page, server):
    company = Company(server.url, "Anna", "Bence", "Cili", "Dora")
    tablet = open_page(company.link("Cili"))
    tablet.wait_for_url("**/#/t/*")
    tablet.goto(company.link("Bence"))
    tablet.wait_for_url("**/#/t/*")
    company.play_until(lambda view: view["to_move"] == 3)
    tablet.reload()
    press(tablet, "Take back my move")
    expect(tablet.get_by_role("dialog")).to_contain_text("Cili takes back: bid 0.")
    press(tablet, "Ask the others")
    expect(tablet.locator(".guide")).to_contain_text("Cili would like to take back a move (bid 0).")


def test_the_last_round_stays_what_the_host_has_read(open_page, server):
    company = Company(server.url, "Anna", "Bence")
    anna = open_page(company.link("Anna"), expected=["status of 409"])
    open_players(anna)
    company.play_until(lambda view: view["round"] == 3)
    expect(anna.locator(".table")).to_have_attribute("data-round", "3")
    press(anna, "End after round 1")
    expect(anna.locator(".toast", has_text="Round 1 is over").last).to_be_visible()
    expect(anna.get_by_role("button", name="End after round 3")).to_be_visible()
    assert not company.view()["ending"]


def test_the_last_person_is_offered_neither_a_stand_in_nor_leaving(open_page, server):
    company = Company(server.url, "Anna", "Bence")
    company.send("DELETE", "/players/1", "Bence")
    anna = open_page(company.link("Anna"))
    open_players(anna)
    press(anna, "Options: Anna")
    expect(anna.locator(".options button")).to_have_text(["Move to another device"])


def test_a_lobby_without_its_host_says_what_will_happen_and_a_deputy_is_not_offered_delete(
    open_page, tmp_path
):
    # A server that waits 3 seconds for a host, and not 90.
    (tmp_path / "sitecustomize.py").write_text(
        "from grasshopper.service import automation\nautomation.HOST_MISSED_FOR = 3"
    )
    with Server(tmp_path, fresh=True, env={"PYTHONPATH": str(tmp_path)}) as server:
        company = Company(server.url, "Anna", "Bence", start=False)
        anna, bence = (
            open_page(company.link(name), base=server.url, expected=[OFFLINE]) for name in company.tokens
        )
        expect(anna.get_by_role("button", name="Delete this game")).to_be_visible()
        expect(bence.get_by_text("Anna will start the game soon.")).to_be_visible()
        anna.goto("about:blank")
        bence.get_by_text("Anna is away. After a minute and a half").wait_for()
        expect(bence.get_by_role("button", name="Start the game")).to_be_visible()
        expect(bence.get_by_role("button", name="Delete this game")).to_have_count(0)
        anna.go_back()
        expect(anna.get_by_role("button", name="Delete this game")).to_be_visible()
        expect(bence.get_by_role("button", name="Start the game")).to_have_count(0)


@pytest.mark.parametrize("practice", [False, True])
def test_only_a_game_that_counts_can_be_shared_as_a_link(open_page, server, practice):
    company = Company(server.url, "Anna", bots=["zero"], max_hand=1, first_dealer=1)
    if practice:
        company.move("Anna")
        company.play_until(lambda view: view["to_move"] == 0)
        company.send("POST", "/take-back", "Anna", version=company.view()["version"])
    company.finish()
    anna = open_page(company.link("Anna"))
    press(anna, "More")
    expect(anna.get_by_role("button", name="Players")).to_be_visible()
    assert len(finished_games(anna, 1)) == 1
    expect(anna.get_by_role("button", name="Share as a link")).to_have_count(0 if practice else 1)
