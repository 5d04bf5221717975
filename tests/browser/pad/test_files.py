"""Import, the season, saving and loading all that a browser holds, and the pad as static files."""

import json
import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, OFFLINE, check_accessibility, check_fits, screenshot
from tests.browser.history import finished_game
from tests.browser.pad.helpers import (
    button,
    choose_file,
    column,
    enter_round,
    game_route,
    held,
    saved,
    sheet_totals,
    start,
    storage_of,
    wait_until_kept_offline,
)
from tests.browser.playing import play_to_end
from tests.helpers import EXAMPLES, ROOT, run_command
from tests.scorepad.samples import EXPECTED, NAMES, as_csv, as_xlsx, changed, long_rows, one_sheet, wide_rows

FIXTURE = ROOT / "tests" / "fixtures" / "v1" / "browser.json"


def outcome(page):
    return page.locator("main [role=status]:has(p)")


def season_rows(page):
    """Each player's name, games, wins and rating."""
    rows = page.locator("main tbody tr")
    expect(rows.first).to_be_visible()
    parts = ("bdi", ".games b", ".wins b", ".rating b")
    return [list(row) for row in zip(*(rows.locator(part).all_inner_texts() for part in parts), strict=True)]


def test_a_failed_import_changes_nothing_and_a_second_adds_nothing(open_page, tmp_path):
    page = open_page("pad.html#/files", expected=["422"])
    before = storage_of(page)
    wrong, workbook, short = (tmp_path / name for name in ("wrong.csv", "same.xlsx", "short.csv"))
    wrong.write_bytes(as_csv(wide_rows() + changed(long_rows(), 4, 3, "")))
    choose_file(page, "Choose files", wrong)
    expect(outcome(page)).to_contain_text("Row 11, round 1, Szülő: the cell for the tricks is empty")
    assert storage_of(page) == before

    short.write_bytes(as_csv(wide_rows()[:5]))
    choose_file(page, "Choose files", short)
    expect(outcome(page)).to_contain_text("fits hands that grow to 3")
    expect(page.locator("main")).not_to_contain_text("--")
    button(page, "6 rounds, up to 3 cards").click()
    expect(outcome(page)).to_contain_text("1 game added")

    workbook.write_bytes(as_xlsx(wide_rows()))
    choose_file(page, "Choose files", EXAMPLES / "sheet-long.csv", workbook)
    expect(outcome(page).locator(".done > b")).to_have_text(["sheet-long.csv", "same.xlsx"])
    expect(outcome(page).locator(".done").last).to_contain_text("No new game")
    # The part of the game that is here looks like the whole.
    button(page, "Keep the one that counts").first.click()
    page.get_by_role("link", name="Open the game").first.click()
    assert sheet_totals(page) == EXPECTED["totals"]


def test_a_mended_sheet_is_asked_about_and_the_answer_can_be_undone(open_page, tmp_path):
    page = open_page("pad.html#/files")
    sheet = tmp_path / "sheet.csv"
    for rows in (wide_rows(), changed(wide_rows(), 3, 1, 1)):
        sheet.write_bytes(as_csv([["01/02/2026"], *rows]))
        choose_file(page, "Choose files", sheet)
        button(page, "February 1, 2026").click()
    expect(page.get_by_role("row", name="Round 2, Nagyi bid 0, took 0 bid 1, took 0")).to_be_visible()
    for name in ("Take the other", "Undo", "They are two games", "Undo", "Take the other"):
        button(page, name).click()
    page.goto("pad.html")
    expect(page.locator("main li")).to_have_text([re.compile(r"Nagyi.13, .*Feb 1, 2026", re.S)])


def test_the_template_imports_once_it_is_filled_in(open_page, tmp_path):
    page = open_page("pad.html#/files", locale="fr")
    text = saved(page, "Enregistrer un modèle", tmp_path).read_text("utf-8-sig")
    sheet = one_sheet(text.replace("\n1;;;;", "\n1;1;1;0;0").encode(), None)
    assert (sheet.players, sheet.totals) == (("Joueur 1", "Joueur 2"), (11, 20))


def test_the_season_is_the_commands_and_spellings_merge(open_page, tmp_path):
    companies = [NAMES, NAMES[::-1], ["Nagymama", "Öcsi", "Szülő"]]
    storage = {
        key: game for seed, names in enumerate(companies) for key, game in held(names, 3, seed=seed).items()
    }
    page = open_page(None, size=DESKTOP, storage=storage | held(NAMES, rounds=3, seed=5), expected=["422"])
    for seed in (0, 1, 2, 5):
        page.goto(game_route(seed))
        button(page, "More").click()
        saved(page, "Export CSV", tmp_path)
    page.goto("pad.html#/season")
    for spelling in ("Öcsi", "Nagymama"):
        page.get_by_label("This name").select_option(spelling)
        page.get_by_label("counts as").select_option("Nagyi")
        button(page, "Merge").click()
        if spelling == "Öcsi":
            expect(page.get_by_text("count as two people there (Mar 1, 2026: Nagyi")).to_be_visible()
            expect(page.locator("main tbody th")).to_have_count(4)
            page.get_by_role("button", name="Separate").click()
    expect(page.locator("main tbody th")).to_have_count(3)
    season = json.loads(run_command("season", tmp_path, "--merge", "Nagymama=Nagyi", "--json").stdout)
    rows = season["everybody"]["players"]
    assert season_rows(page) == [
        [str(row[key]) for key in ("name", "games", "wins", "rating")] for row in rows
    ]

    check_accessibility(page)
    page.get_by_role("button", name="Separate").click()
    page.get_by_label("Company").select_option(label="Nagyi, Öcsi, Szülő (2)")
    expect(page.get_by_role("heading", name="2 games")).to_be_visible()


def test_a_game_on_screen_counts_once_and_travels_with_the_backup(open_page, tmp_path):
    page = open_page("pad.html", storage=held(["Ann", "Bo"], 1))
    ticket = page.request.post(
        "api/tables", data={"name": "Ann", "bots": ["zero"], "rules": {"max_hand": 1}, "start": True}
    ).json()
    seat = f"grasshopper.seat.{ticket['code']}.{ticket['token'][-8:]}"
    page.evaluate(
        "([k, data]) => localStorage.setItem(k, JSON.stringify({version: 1, data}))", [seat, ticket["token"]]
    )
    page.goto(f"./#/t/{ticket['code']}")
    play_to_end(page)
    record = tmp_path / "record.json"
    record.write_bytes(page.request.get(f"api/tables/{ticket['code']}/record").body())
    page.goto("pad.html#/files")
    choose_file(page, "Choose files", record)
    expect(outcome(page)).to_contain_text("record.json")
    backup = saved(page, "Save everything", tmp_path)

    other = open_page(
        "pad.html#/files", storage=held(["Ann", "Bo"], 1, rounds=1) | held(["Ann", "Cy"], 1, seed=1)
    )
    choose_file(other, "Load a backup", backup)
    expect(outcome(other)).to_contain_text("1 game added. 1 game was changed")
    choose_file(other, "Load a backup", backup)
    expect(outcome(other)).to_contain_text("No new game")
    assert finished_game(other)["tokens"] == [ticket["token"]]
    other.goto("pad.html#/season")
    assert sorted(row[:2] for row in season_rows(other)) == [["Ann", "3"], ["Bo", "1"], ["Cy", "1"]]
    other.get_by_label("Count the bots too").check()
    expect(other.locator("main tbody").get_by_text("Always zero")).to_be_visible()


def test_the_season_says_what_it_leaves_out_and_ends_an_unfinished_game(open_page):
    storage = held(["Ann", "Bo"], 2, seed=1) | held(["Ann", "Bo"], 2, seed=2) | held(["Ann", "Guest"], 3, 4)
    page = open_page("pad.html#/files", storage=storage)
    choose_file(page, "Choose files", EXAMPLES / "family-sheets" / "late-and-left.csv")
    expect(outcome(page)).to_contain_text("1 game added")
    page.goto("pad.html#/season")
    expect(page.get_by_text("in every round, so not for North, West.")).to_be_visible()
    expect(page.get_by_text("This game stops after round 4 of 6.")).to_be_visible()
    expect(page.get_by_text("Too few games for a place")).to_be_visible()
    check_fits(page)
    screenshot(page, "pad-season-left-out", full_page=True)
    button(page, "End the game here").click()
    expect(page.get_by_role("heading", name="4 games")).to_be_visible()
    expect(page.locator("tbody .place")).to_have_text(["1.", "", "", "", ""])


def test_the_pad_offers_to_go_by_the_bids_and_tricks(open_page):
    page = open_page("pad.html#/files")
    choose_file(page, "Choose files", EXAMPLES / "family-sheets" / "points-disagree.csv")
    expect(outcome(page)).to_contain_text("East: the bid and tricks give 0-, and the sheet says 20.")
    screenshot(page, "pad-import-disagrees")
    button(page, "Go by the bids and tricks").click()
    page.get_by_role("link", name="Open the game").click()
    assert sheet_totals(page) == [7, 15]


def test_a_backup_that_cannot_be_loaded_changes_nothing(open_page, tmp_path):
    page = open_page("pad.html#/files")
    before, text = storage_of(page), FIXTURE.read_text(encoding="utf-8")
    crowded = json.loads(text)
    crowded["entries"]["grasshopper.large"] = "x" * 6_000_000
    for content, said in [
        (text[:-50], "damaged"),
        (text.replace('"version": 1', '"version": 4', 1), "newer Grasshopper"),
        (text.replace('\\"maxHand\\":3', '\\"maxHand\\":2'), "damaged"),
        ("round,player", "was not made by"),
        (json.dumps(crowded), "refuses to store any more"),
    ]:
        (tmp_path / "backup.json").write_text(content, encoding="utf-8")
        choose_file(page, "Load a backup", tmp_path / "backup.json")
        expect(outcome(page)).to_contain_text(said)
        assert storage_of(page) == before


def test_a_browser_store_of_version_1_opens(open_page):
    page = open_page("pad.html#/files")
    choose_file(page, "Load a backup", FIXTURE)
    expect(outcome(page)).to_contain_text("3 games added")
    page.goto("pad.html#/season")
    assert ["Nagyi", "2"] in [row[:2] for row in season_rows(page)]
    page.goto("pad.html")
    page.get_by_role("link", name="Round 2/20").click()
    expect(column(page, 0)).to_have_text(["2", ""])
    expect(column(page, 3)).to_have_text(["11", "20"])


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def web_space(tmp_path):
    assert run_command("site", tmp_path / "www" / "cards", "--no-relay").returncode == 0
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietFiles, directory=tmp_path / "www")) as space:
        Thread(target=space.serve_forever, daemon=True).start()
        yield space
        space.shutdown()


def test_the_pad_of_a_site_needs_no_server(open_page, web_space, tmp_path):
    page = open_page(
        "pad.html",
        base=f"http://127.0.0.1:{web_space.server_port}/cards/",
        expected=[OFFLINE],
        service_workers="allow",
    )
    start(page, ["Ann", "Bo"], max_hand=1)
    wait_until_kept_offline(page)
    web_space.shutdown()
    web_space.server_close()
    page.reload()
    for dealer in (0, 1):
        enter_round(page, {"bids": [0, 1], "tricks": [0, 1]}, dealer)
    expect(page.locator("canvas")).to_be_visible()
    assert json.loads(run_command("score", saved(page, "Export CSV", tmp_path), "--json").stdout)[
        "totals"
    ] == [40, 22]
    button(page, "More").click()
    button(page, "Share as a link").click()
    link = page.get_by_role("textbox").input_value()
    for name in ("Close", "More", "Delete this game", "Delete"):
        button(page, name).click()
    page.get_by_role("heading", name="New game").wait_for()
    page.goto(link)
    assert sheet_totals(page) == [40, 22]
    button(page, "Add to my season").click()
    button(page, "Bring it back").click()
    expect(page.get_by_text("The game is back")).to_be_visible()
    check_accessibility(page)
    page.evaluate("location.hash = '#/files'")
    expect(page.get_by_text("Score sheets saved as CSV")).to_be_visible()
    expect(page.locator("input[accept*=csv]")).to_have_attribute("accept", ".csv,.tsv,.txt,.json")
