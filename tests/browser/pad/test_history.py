"""The device's one history: its questions, its people, a shared tablet, and storage that fails."""

import json

from playwright.sync_api import expect

from tests.browser.coach.stored_games import released_storage, stored_game
from tests.browser.helpers import check_accessibility, check_fits, screenshot
from tests.browser.pad.helpers import button, choose_file, correct, game_route, held, saved, sheet_totals
from tests.coach.games import played
from tests.helpers import EXAMPLES, ROOT

FIXTURES = ROOT / "tests" / "fixtures"


def look(page, name):
    check_fits(page)
    screenshot(page, f"history-{name}", full_page=True)


def test_two_notations_of_one_evening_count_once_and_are_asked_about_until_answered(open_page):
    page = open_page("pad.html#/files")
    for name in ("bid-and-got.csv", "points-only.csv"):
        choose_file(page, "Choose files", EXAMPLES / "family-sheets" / name)
        page.get_by_text(name).wait_for()
    question = page.get_by_text("Two games look like the same evening")
    expect(question).to_be_visible()
    look(page, "import-alike")
    page.goto("pad.html")
    expect(question).to_be_visible()
    look(page, "home-question")
    check_accessibility(page)
    page.goto("pad.html#/season")
    expect(page.get_by_role("heading", name="1 game")).to_be_visible()
    button(page, "They are two games").click()
    expect(page.get_by_role("heading", name="2 games")).to_be_visible()
    for name in ("Undo", "Keep the one that counts"):
        button(page, name).click()
    page.reload()
    expect(page.get_by_role("heading", name="1 game")).to_be_visible()
    expect(question).to_have_count(0)


def test_an_exported_sheet_knows_its_revision(open_page, tmp_path):
    page = open_page(game_route(), storage=held(["Ann", "Bo"], 3))
    old = saved(page, "Export CSV", tmp_path).rename(tmp_path / "old.csv")
    correct(page, 3, "Ann", 3)
    totals = sheet_totals(page)
    edited = saved(page, "Export CSV", tmp_path)
    edited.write_bytes(edited.read_bytes().replace(b"Bo ", b"Bob "))
    page.goto("pad.html#/files")
    for path, said in [(old, "1 game is newer here"), (edited, "1 game was changed")]:
        choose_file(page, "Choose files", path)
        expect(page.get_by_text(said)).to_be_visible()
    page.goto(game_route())
    assert sheet_totals(page) == totals
    expect(page.get_by_role("button", name="Correct round 1, Bob:")).to_be_visible()

    for name in ("More", "Delete this game", "Delete"):
        button(page, name).click()
    page.get_by_role("link", name="Import and backup").click()
    choose_file(page, "Choose files", old)
    expect(page.get_by_text("This game was deleted")).to_be_visible()
    look(page, "deleted")
    button(page, "Bring it back").click()
    page.get_by_role("link", name="Open the game").click()
    expect(page.get_by_role("button", name="Correct round 1, Bo:")).to_be_visible()


def test_links_and_sheets_of_every_version_are_one_game(open_page):
    page = open_page(None)
    for version, totals in [("v3", [15, 31, 16]), ("v4", [40, 31, 16])]:
        page.goto("pad.html" + (FIXTURES / version / "link.txt").read_text("ascii").strip())
        expect(page.locator("main .totals td")).to_have_text(list(map(str, totals)))
        button(page, "Add to my season").click()
        expect(page.get_by_text("1 game added" if version == "v3" else "1 game was changed")).to_be_visible()
    page.goto("pad.html#/files")
    choose_file(page, "Choose files", FIXTURES / "v4" / "sheet-revised.csv")
    expect(page.get_by_text("No new game")).to_be_visible()


def test_on_a_shared_tablet_it_is_plain_whose_page_it_is(open_page):
    storage = released_storage() | json.loads((FIXTURES / "v1" / "coach-browser.json").read_bytes())
    storage |= dict([stored_game(played(max_hand=1), 20, name="ann", hinted=[0])])
    page = open_page(None, storage=storage, settings={"name": "Ben"})
    page.route("**/api/reviews", lambda route: None)
    page.goto("#/progress")
    expect(page.get_by_role("heading", name="Progress for Ben")).to_be_visible()
    expect(page.locator(".too-few")).to_be_visible()
    expect(page.locator(".who bdi")).to_have_text(["ann", "Ben", "North"])
    look(page, "progress-ben")
    check_accessibility(page)
    # Looking at Ann's does not seat him as her.
    page.goto("#/progress/Ann")
    expect(page.locator(".verdict")).to_contain_text("last 5 games")
    expect(page.locator(".left-out")).to_contain_text("With a hint: 1")
    expect(button(page, "Deal the cards")).to_have_count(0)
    look(page, "progress-ann")
    button(page, "Ben").click()
    with page.expect_request("**/api/tables") as opening:
        button(page, "Deal the cards").click()
    assert opening.value.post_data_json["name"] == "Ben"
    page.locator(".table").wait_for()

    page.goto("#/practice/mine")
    expect(page.get_by_text("No mistakes are waiting")).to_be_visible()
    button(page, "North").click()
    expect(page.get_by_role("button", name="yellow 20")).to_be_visible()
    look(page, "mistakes")
    page.goto("#/")
    expect(page.get_by_label("Your name")).to_have_value("North")
    finished = page.locator("a.game:has(.finished)")
    expect(finished).to_have_count(3)
    page.get_by_role("button", name="Remove this game").last.click()
    button(page, "Remove").click()
    button(page, "Show more").click()
    page.reload()
    button(page, "Show more").click()
    expect(finished).to_have_count(6)
    page.unroute_all(behavior="ignoreErrors")


def test_a_history_that_cannot_be_read_is_not_shown_as_empty(open_page):
    page = open_page(game_route(), storage=held(["Ann", "Bo"], 1))
    totals = sheet_totals(page)
    broken = open_page(None, same_device_as=page)
    broken.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('lost') }")
    broken.goto("pad.html#/season")
    expect(broken.get_by_role("alert")).to_contain_text(["cannot be read"] * 2)
    look(broken, "unreadable")
    broken.goto("pad.html#/files")
    button(broken, "Save everything").click()
    expect(broken.locator("main .problem")).to_contain_text("cannot be read")
    broken.goto("./")
    expect(broken.get_by_role("alert")).to_contain_text("cannot be read")
    page.reload()
    assert sheet_totals(page) == totals


def test_a_browser_that_promises_nothing_gets_a_reminder_until_a_backup_is_saved(open_page, tmp_path):
    page = open_page(None, storage=held(["Ann", "Bo"], 1))
    page.add_init_script("delete Navigator.prototype.storage")
    page.goto("pad.html")
    page.get_by_role("link", name="Save a backup").click()
    saved(page, "Save everything", tmp_path)
    page.goto("pad.html#/")
    page.get_by_role("heading", name="New game").wait_for()
    expect(page.get_by_role("link", name="Save a backup")).to_have_count(0)
