"""The score pad, used as a family would."""

import json
import re

from playwright.sync_api import expect

from grasshopper.rules import RULEBOOK_SCORING, Score, scoring
from tests.browser.helpers import HOME_HOST, OFFLINE, SMALL, check_fits, screenshot
from tests.browser.pad.helpers import (
    SEVEN,
    button,
    column,
    enter_round,
    game_route,
    held,
    random_lines,
    saved,
    sheet_totals,
    start,
    tap,
    type_keys,
    wait_until_kept_offline,
)
from tests.helpers import EXAMPLES, run_command
from tests.support.server import Server

FOUR = SEVEN[:4]


def totals_of(lines):
    scores = [Score(tuple(line["bids"]), tuple(line["tricks"]), RULEBOOK_SCORING) for line in lines]
    return list(scoring.totals(scores, len(lines[0]["bids"])))


def test_a_whole_game_of_seven_on_the_smallest_phone(open_page, tmp_path):
    lines = random_lines(7, 10)
    with Server(tmp_path) as server:
        page = open_page(
            "pad.html", base=server.url, size=SMALL, touch=True, expected=[OFFLINE], service_workers="allow"
        )
        start(page, SEVEN, youngest=3)
        for index, line in enumerate(lines[:10]):
            enter_round(page, line, (3 + index) % 7, tap if index in (0, 9) else type_keys)

        page.get_by_role("link", name="Score sheet").click()
        taker = next(seat for seat, count in enumerate(lines[4]["tricks"]) if count)
        other = (taker + 1) % 7
        page.get_by_role("button", name=f"Correct round 5, {SEVEN[taker]}:").click()
        dialog = page.get_by_role("dialog")
        for seat, step in ((taker, -1), (other, 1)):
            lines[4]["tricks"][seat] += step
            dialog.get_by_role("button", name=f"{SEVEN[seat]}, tricks:").click()
            button(dialog, str(lines[4]["tricks"][seat])).click()
            expect(dialog.get_by_role("alert")).to_have_count(1 if step < 0 else 0)
        button(dialog, "Save").click()
        expect(dialog).to_have_count(0)
        assert sheet_totals(page) == totals_of(lines[:10])
        page.go_back()

        tap(page, 2, 0)
        page.set_viewport_size({"width": SMALL[1], "height": SMALL[0]})
        screenshot(page, "pad-turned")
        check_fits(page)
        wait_until_kept_offline(page)
    page.context.set_offline(True)
    page.reload()
    expect(column(page, 0)).to_have_text(["2", "0", "", "", "", "", ""])
    for _ in range(2):
        button(page, "Undo").click()
    page.set_viewport_size({"width": SMALL[0], "height": SMALL[1]})
    for index, line in list(enumerate(lines))[10:]:
        expect(page.locator(".deal.blind")).to_have_count(int(index == 19))
        enter_round(page, line, (3 + index) % 7, type_keys)

    expect(page.locator("canvas")).to_be_visible()
    result = json.loads(run_command("score", saved(page, "Export CSV", tmp_path), "--json").stdout)
    assert (result["players"], result["finished"]) == (SEVEN, True)
    assert result["totals"] == sheet_totals(page) == totals_of(lines)


def test_a_round_of_four_takes_nine_taps_and_zero_is_the_largest_key(open_page):
    page = open_page(game_route(), storage=held(FOUR, rounds=9))
    zero, *others = (button(page, str(number)).bounding_box() for number in range(11))
    assert all(zero["width"] * zero["height"] > 2 * key["width"] * key["height"] for key in others)
    page.evaluate("taps = 0; addEventListener('click', () => taps++)")
    enter_round(page, {"bids": [0, 10, 1, 2], "tricks": [0, 7, 1, 2]}, dealer=1)
    expect(page.get_by_role("heading", level=1)).to_have_text("Round 11/20")
    assert page.evaluate("taps") == 9


def test_tricks_that_do_not_add_up_are_pointed_out(open_page):
    page = open_page(game_route(), storage=held(FOUR[:2], rounds=2))
    tap(page, 2, 2)
    expect(page.locator(".balance")).to_have_text("Bids: 1 over")
    tap(page, 2, 2)
    expect(page.get_by_role("alert")).to_contain_text("add up to 4, and should come to 3")
    expect(button(page, "Next round")).to_have_count(0)
    page.get_by_role("button", name="Öcsi, tricks:").click()
    tap(page, 1)
    expect(button(page, "Next round")).to_be_visible()


def test_tricks_are_marked_one_by_one_and_the_lead_follows(open_page):
    page = open_page(game_route(), storage=held(FOUR, rounds=2, lead="winner"))
    tap(page, 0, 2, 0, 0)
    expect(page.locator(".roles b")).to_have_text("Nagyi leads first")
    button(page, "Trick by trick").click()
    for name in ("Öcsi", "Szülő"):
        button(page, name).click()
        expect(page.locator(".roles b")).to_have_text(f"{name} leads")
    button(page, "Undo").click()
    expect(page.locator(".roles b")).to_have_text("Öcsi leads")
    for _ in range(2):
        button(page, "Nagyi").click()
    expect(column(page, 2)).to_have_text(["12", "1-", "20", "20"])


def test_mending_names_and_ending_early_can_be_undone(open_page):
    page = open_page(game_route(), storage=held(FOUR, rounds=4))
    button(page, "More").click()
    button(page, "Names, rules and date").click()
    page.get_by_label("Player 2").fill(" nagyi ")
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_contain_text("nagyi is here already")
    page.get_by_label("Player 2").fill("<b>Bence</b>")
    page.get_by_role("slider").fill("3")
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_contain_text("do not fit these deals")
    page.get_by_role("slider").fill("4")
    button(page, "Save").click()
    expect(page.locator(".rows bdi").nth(1)).to_have_text("<b>Bence</b>")
    expect(page.get_by_role("heading", level=1)).to_have_text("Round 5/8")

    button(page, "More").click()
    button(page, "End the game here").click()
    expect(page.get_by_text("Ended after 4 rounds.")).to_be_visible()
    assert sheet_totals(page) == totals_of(random_lines(4, 10)[:4])
    page.reload()
    for _ in range(2):
        button(page, "Undo").click()
    expect(page.locator(".rows bdi")).to_have_text(FOUR)


def test_people_come_and_go_and_an_undone_correction_is_named(open_page, tmp_path):
    late = json.loads((EXAMPLES / "family-sheets" / "late-and-left.result.json").read_text())
    rounds = [{column: line[column][:3] for column in ("bids", "tricks")} for line in late["rounds"][:2]]
    storage = held(late["players"][:3], 3)
    next(iter(storage.values()))["data"]["rounds"] = rounds
    page = open_page(game_route(), storage=storage)

    def play(index, *order):
        line = late["rounds"][index]
        type_keys(page, *(line[column][seat] for column in ("bids", "tricks") for seat in order))
        page.keyboard.press("n")

    def reseat():
        button(page, "More").click()
        button(page, "Who sits where").click()

    def save():
        button(page, "Save").click()
        expect(page.get_by_role("dialog")).to_have_count(0)

    reseat()
    button(page, "Add a player").click()
    page.get_by_label("Player 4", exact=True).fill("West")
    page.get_by_label("Starting points").fill("5")
    save()
    play(2, 3, 0, 1, 2)
    play(3, 0, 1, 2, 3)
    reseat()
    button(page, "North: Leaves").click()
    save()
    expect(page.get_by_text("East deals")).to_be_visible()
    play(4, 2, 3, 1)
    play(5, 3, 1, 2)
    expect(page.locator(".headline")).to_contain_text("South wins")
    result = json.loads(run_command("score", saved(page, "Export CSV", tmp_path), "--json").stdout)
    assert result == late | {"totals": [80, 40, 54, 51], "start": [0, 0, 0, 5]}

    reseat()
    button(page, "Move West up").click()
    save()
    assert sheet_totals(page) == [80, 40, 51, 54]
    page.get_by_role("button", name="Correct round 1, East:").click()
    button(page.get_by_role("dialog"), "1").click()
    save()
    button(page, "Undo").click()
    expect(page.locator(".undone")).to_contain_text("Undone: Round 1, East (bid 0, took 0 → bid 1, took 0)")
    button(page, "Redo").click()
    expect(page.locator("main .totals td")).to_have_text(["80", "15", "51", "54"])


def test_a_leaver_keeps_their_round_and_a_leaving_is_mended_later(open_page):
    page = open_page(game_route(), storage=held(["Ann", "Bo", "Cy"], 3, rounds=0))

    def reseat(*presses):
        for name in ("More", "Who sits where", *presses):
            button(page, name).click()

    tap(page, 0, 1, 0, 0, 1, 0)
    reseat("Cy: Leaves", "Move Ann down", "Save")
    expect(page.get_by_text("Ann deals")).to_be_visible()
    expect(column(page, 1)).to_have_text(["0", "0", "1"])
    page.reload()
    page.locator(".accept").click()
    expect(page.get_by_text("Bo deals", exact=True)).to_be_visible()
    type_keys(page, 0, 2, 0, 2)
    page.locator(".accept").click()

    reseat("Cy: Stays")
    page.get_by_label("Cy: Bid in round 2").fill("0")
    page.get_by_label("Correct earlier rounds").check()
    page.get_by_label("Bo: Last round").select_option(label="1")
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_contain_text("Bo has tricks in round 2")
    check_fits(page)
    screenshot(page, "pad-seating-mended")
    page.get_by_label("Bo: Last round").select_option(label="6")
    button(page, "Save").click()
    expect(column(page, 3)).to_have_text(["32", "40", "31"])
    button(page, "Undo").click()
    expect(column(page, 3)).to_have_text(["32", "40"])


def test_earlier_companies_are_remembered(open_page):
    page = open_page("pad.html", storage=held(FOUR, max_hand=2, firstDealer=2) | held(["Ann", "Bo"], seed=1))
    expect(page.get_by_label("Player 1", exact=True)).to_have_value("Ann")
    button(page, ", ".join(FOUR)).click()
    button(page, "Start").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Round 1/4")
    expect(page.get_by_text("Szülő deals")).to_be_visible()


def test_two_tabs_do_not_overwrite_each_other(open_page):
    one = open_page(game_route(), storage=held(FOUR, rounds=3))
    other = open_page(None, same_device_as=one)
    # A frozen tab hears nothing of the others.
    other.add_init_script(
        """for (const type of ["storage", "visibilitychange"])
            addEventListener(type, (event) => event.stopImmediatePropagation(), true);
        Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} })"""
    )
    other.goto(game_route())
    expect(column(other, 0)).to_have_count(4)
    tap(one, 3)
    other.wait_for_function("() => Object.keys(localStorage).some((key) => key.includes('.undo.'))")
    tap(other, 1)
    expect(other.get_by_text("changed in another tab")).to_be_visible()
    expect(column(other, 0).first).to_have_text("3")
    tap(other, 2)
    for page in (one, other):
        expect(column(page, 0)).to_have_text(["3", "2", "", ""])


def test_a_browser_that_refuses_to_store_is_named_and_the_game_goes_on(open_page, tmp_path):
    page = open_page(None)
    page.add_init_script("IDBObjectStore.prototype.put = () => { throw new DOMException('full') }")
    page.goto("pad.html")
    start(page, ["Ann", "Bo"], max_hand=1)
    expect(page.get_by_role("alert")).to_contain_text(["storage is full", "refuses to store"])
    for dealer in (0, 1):
        enter_round(page, {"bids": [0, 1], "tricks": [0, 1]}, dealer)
    assert json.loads(run_command("score", saved(page, "Export CSV", tmp_path), "--json").stdout)[
        "totals"
    ] == [40, 22]


def test_by_keyboard_alone_and_each_entry_is_spoken(open_page):
    page = open_page("pad.html")
    keys = page.keyboard

    def tab_to(target):
        for _ in range(40):
            if target.evaluate("(element) => element === document.activeElement"):
                return
            keys.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    tab_to(page.get_by_role("textbox", name="Player 1"))
    keys.type("Ann\nBo\n")
    tab_to(page.get_by_role("slider"))
    keys.press("Home")
    tab_to(button(page, "Start"))
    keys.press("Enter")
    tab_to(button(page, "0"))
    keys.type("\n1")
    spoken = page.locator("[aria-live], [role=log]").get_by_text("Ann, bid: 1")
    expect(spoken).to_have_text("Ann, bid: 1 – Bids: even – Ann leads – Bo, how many tricks?")
    keys.type("01")
    expect(button(page, "Next round")).to_be_focused()
    keys.press("Enter")
    expect(button(page, "0")).to_be_focused()
    keys.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Write 10")
    keys.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    keys.type("0001n")
    expect(page.get_by_role("heading", name="Final score")).to_be_focused()

    tab_to(page.get_by_role("button", name="Correct round 2, Bo:"))
    keys.press("Enter")
    tab_to(button(page, "1"))
    keys.press("Enter")
    tab_to(button(page, "Save"))
    keys.press("Enter")
    expect(page.locator("main .totals td")).to_have_text(["31", "31"])


def test_on_plain_http_the_pad_works_and_needs_no_network_once_loaded(open_page, server):
    base = server.url.replace("127.0.0.1", HOME_HOST)
    page = open_page(None, base=base, storage=held(["Ann", "Bo"], max_hand=1, rounds=1), expected=[OFFLINE])
    page.goto(game_route(), wait_until="networkidle")
    assert page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    page.context.set_offline(True)
    enter_round(page, {"bids": [0, 1], "tricks": [0, 1]}, dealer=1)
    expect(page.locator("canvas")).to_be_visible()
    button(page, "Play again").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Round 1/2")


def test_the_app_installs_keeps_the_screen_awake_and_leaves_the_api_alone(whole_chromium, open_page):
    page = open_page(None, storage=held(FOUR, rounds=1), service_workers="allow", within=whole_chromium)
    page.add_init_script(
        "navigator.wakeLock.request = async () => (awake = true, { release() { awake = false } })"
    )
    page.goto(game_route())
    page.wait_for_function("() => window.awake")
    page.get_by_role("link", name="Back").click()
    page.wait_for_function("() => window.awake === false")

    wait_until_kept_offline(page)
    errors = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error["errorId"] for error in errors if error["errorId"] != "in-incognito"] == []
    with page.expect_response(re.compile("api/pad/season")) as answer:
        page.get_by_role("link", name="Season").click()
    assert not answer.value.from_service_worker
    assert page.goto("./").from_service_worker
