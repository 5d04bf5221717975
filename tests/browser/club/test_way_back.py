"""Nobody is locked out: the recovery link, a lost answer, a club's file, and a removal that was a slip."""

import json
import re

from playwright.sync_api import expect

from tests.browser.club.helpers import (
    REFUSED,
    follow,
    link_of,
    look,
    lose_the_answer,
    pick,
    poll_now,
    ranking,
    type_code,
)
from tests.browser.company import at_home, press
from tests.browser.helpers import screenshot
from tests.browser.pad.helpers import choose_file, saved
from tests.helpers import ROOT
from tests.support.client import client_of, ok, play
from tests.support.clubs import Member, club_of, seated

EXPORT = ROOT / "tests/fixtures/v4/club-export-1.json"


def letters(page):
    expect(page.locator(".letters b")).to_have_count(6)
    return page.locator(".letters").text_content()


def test_the_recovery_link_outlasts_every_slip_and_works_at_another_address(open_page, server, tmp_path):
    page = open_page("#/clubs", expected=[REFUSED])
    page.get_by_label("The club’s name").fill("Home")
    page.get_by_label("Your name").fill("Mum")
    lose_the_answer(page, "/clubs")
    press(page, "Start a club")
    expect(page.get_by_role("alert")).to_be_visible()
    page.reload()
    press(page, "Start a club")
    code = letters(page)
    follow(page, "Later", "Members")
    pick(page, "Mum")
    press(page, "Take off this device")
    expect(page.get_by_role("dialog").last).to_contain_text("could be locked out")
    look(page, "drop-too-early")
    page.get_by_role("dialog").get_by_role("link", name="Recovery link").click()
    page.reload()
    assert letters(page) == code
    look(page, "recovery", axe=True)
    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(0)
    screenshot(page, "club-recovery-printed")
    page.emulate_media(media="screen")
    text = saved(page, "Save", tmp_path).read_text(encoding="utf-8")
    assert code.strip() in text
    press(page, "I have it in a safe place")
    follow(page, "Members")
    assert code.replace(" ", "") not in page.evaluate("JSON.stringify(localStorage)")
    pick(page, "Mum")
    press(page, "Take off this device")
    look(page, "drop")
    press(page, "Take off this device")
    expect(page.get_by_role("alert")).to_contain_text("does not belong")

    moved = open_page(base=at_home(server), expected=[REFUSED])
    type_code(moved, code.strip()[:-1])
    follow(moved, "Join with a code")
    expect(moved.get_by_role("textbox")).to_have_value(code.replace(" ", "")[:-1])
    look(moved, "mistyped")
    moved.get_by_role("textbox").fill(re.search(r"http\S+", text)[0])
    moved.keyboard.press("Enter")
    expect(moved.get_by_role("link", name="Hold a club evening")).to_be_visible()
    expect(moved.get_by_role("link", name="Recovery link")).to_have_count(0)
    type_code(page, code.lower())
    expect(page.get_by_role("link", name="Hold a club evening")).to_be_visible()


def test_an_organiser_replaces_her_own_link_and_lets_somebody_back_in(open_page, server):
    founder, ann, ben = club_of(client_of(server.url), 3)
    ok(founder.ask("PATCH", f"/members/{ann.id}", organiser=True))
    play(seated([ann, ben]))
    page = open_page(link_of(ann), base=at_home(server), expected=[REFUSED])
    expect(page.get_by_role("link", name="Recovery link")).to_be_visible()
    look(page, "recovery-due")
    follow(page, "Recovery link")
    press(page, "Make a recovery link")
    letters(page)
    # Her other device makes one too.
    ok(ann.ask("POST", "/recovery"))
    page.reload()
    expect(page.get_by_text("An earlier one cannot be shown again")).to_be_visible()
    look(page, "recovery-again")

    follow(page, "Back", "Members")
    pick(page, "Member 1")
    lose_the_answer(page, "/link")
    with page.expect_response("**/link"):
        press(page, "Replace a lost link", "Replace a lost link")
    assert ann.ask("GET").status_code == 401
    page.reload()
    pick(page, "Member 2")
    press(page, "Remove from the club")
    expect(page.get_by_text("The invitation is renewed")).to_be_visible()
    look(page, "remove")
    press(page, "Remove from the club")
    expect(page.get_by_role("heading", name="Former members")).to_be_visible()
    look(page, "former-members")
    pick(page, "Member 2")
    press(page, "Let back in")
    token = page.get_by_label("The private link").input_value().split("/")[-2]
    view = Member(ben.http, ben.club, ben.id, token).get()
    assert (view["you"], [row["games"] for row in view["standings"]]) == (ben.id, [1, 1])
    assert [each["devices"] for each in view["members"]] == [1, 1, 1]
    poll_now(page)
    expect(page.get_by_role("heading", name="Former members")).to_have_count(0)


def test_a_downloaded_club_is_loaded(open_page, tmp_path):
    exported = json.loads(EXPORT.read_bytes())
    page = open_page("#/clubs")
    (tmp_path / "half.json").write_bytes(EXPORT.read_bytes()[:2000])
    choose_file(page, "Load a club’s file", tmp_path / "half.json")
    expect(page.get_by_role("alert")).to_contain_text("not a whole file")
    choose_file(page, "Load a club’s file", EXPORT)
    expect(page.get_by_role("button", name="I am")).to_have_count(7)
    look(page, "load")
    lose_the_answer(page, "/import")
    pick(page, "I am Öcsi")
    expect(page.get_by_role("alert")).to_be_visible()
    pick(page, "I am Öcsi")
    expect(page.get_by_text("lets Öcsi back in")).to_be_visible()
    follow(page, "Later", "History")
    expect(ranking(page).locator("bdi")).to_have_count(len(exported["standings"]))
    follow(page, "Club evening")
    expect(ranking(page).locator("bdi")).to_have_text(
        [row["name"] for row in exported["evenings"][-1]["standings"]]
    )
    expect(ranking(page).first).to_contain_text("1.")
    expect(page.get_by_role("button", name="Show on a projector")).to_have_count(0)
    look(page, "evening-imported")


def test_the_pad_imports_a_large_club_whatever_its_name(open_page, tmp_path):
    exported = json.loads(EXPORT.read_bytes()) | {"name": "grasshopper-browser"}
    (tmp_path / "club.json").write_text(json.dumps(exported) + " " * 1_200_000)
    page = open_page("pad.html#/files")
    choose_file(page, "Choose files", tmp_path / "club.json")
    expect(page.locator(".done")).to_contain_text(f"{len(exported['games'])} games")
