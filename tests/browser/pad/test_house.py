"""House rules, from the picker on the pad to a table of the same company."""

from playwright.sync_api import expect

from tests.browser.company import Company, press
from tests.browser.helpers import SMALL, check_accessibility, check_fits, screenshot
from tests.browser.pad.helpers import button, choose_file, column, saved, sheet_totals, type_keys
from tests.browser.playing import MY_BID
from tests.helpers import ROOT


def pick_rules(page):
    """Two rounds of 2 and 1 cards, uneven bids, and ten and two."""
    page.get_by_role("button", name="House rules").click()
    deals, scoring = (page.get_by_role("group", name=name) for name in ("Deals", "Scoring"))
    deals.get_by_label("Our own").check()
    page.get_by_label("Cards in each round").fill("2 11")
    page.keyboard.press("Enter")
    expect(page.get_by_text("“11”: a hand has 1 to 10 cards.")).to_be_visible()
    page.get_by_label("Cards in each round").fill("2-1")
    page.get_by_label("Then a blind round").uncheck()
    page.get_by_label("The bids must not add up").check()
    example = page.get_by_role("list", name="For example").locator("b")
    expect(example).to_have_text(["20", "13", "1"])
    scoring.get_by_label("Ten and two").check()
    expect(example).to_have_text(["10", "16", "−4"])
    scoring.get_by_label("Our own").check()
    page.get_by_label("Points for a zero").fill("101")
    button(page, "Use these rules").click()
    expect(page.get_by_role("alert")).to_have_text("Type a whole number from 0 to 100.")
    check_fits(page)
    check_accessibility(page)
    screenshot(page, "house-picker")
    page.get_by_label("Points for a zero").fill("10")
    page.keyboard.press("Enter")
    expect(page.locator(".house-rules")).to_contain_text("Ten and two, or minus two")


def test_a_company_plays_by_its_rules_on_the_pad_and_gets_them_again_at_a_table(open_page, server, tmp_path):
    page = open_page("pad.html", size=SMALL, expected=["status of 422"])
    for seat, name in enumerate(["Ann", "Bo"]):
        page.get_by_role("textbox").nth(seat).fill(name)
    pick_rules(page)
    button(page, "Start").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Round 1/2")
    type_keys(page, 1)
    expect(page.locator(".keys .barred")).to_have_text("1")
    check_fits(page, scroll=False)
    screenshot(page, "house-pad-forbidden")
    # It was played all the same, so it must go through the season and a file too.
    type_keys(page, 1)
    button(page, "Write it anyway").click()
    type_keys(page, 2, 0)
    expect(column(page, 2)).to_have_text(["−2", "−2"])
    screenshot(page, "house-pad-slip")
    type_keys(page, "n", 0, 0, 0, 1)
    button(page, "To the podium").click()
    assert sheet_totals(page) == [8, -4]
    assert "rasshopper" not in page.locator("main").text_content()
    screenshot(page, "house-pad-end", full_page=True)
    press(page, "More", "Names, rules and date")
    page.get_by_role("button", name="House rules").click()
    page.get_by_label("Ten and one").check()
    press(page, "Use these rules", "Save")
    assert sheet_totals(page) == [10, 3]
    press(page, "Undo")
    expect(page.locator(".undone")).to_contain_text("Scoring")
    assert sheet_totals(page) == [8, -4]
    exported = saved(page, "Export CSV", tmp_path)

    page.goto(f"{server.url}/pad.html#/files")
    choose_file(page, "Choose files", exported, ROOT / "tests/examples/family-sheets/other-scoring.csv")
    expect(page.get_by_text("No new game")).to_be_visible()
    screenshot(page, "house-import", full_page=True)
    button(page, "Score it as “Ten and one a trick”").click()
    expect(page.get_by_text("1 game added.")).to_be_visible()

    company = Company(server.url, "Bo", "Ann", start=False, first_dealer=0)
    page.goto(f"{server.url}/{company.link('Bo')}")
    expect(page.locator(".house-rules")).to_contain_text("House rules, as last time")
    screenshot(page, "house-lobby", full_page=True)
    button(page, "Back to the rulebook").click()
    expect(button(page, "Play as last time")).to_be_visible()
    page.reload()
    button(page, "Play as last time").click()
    button(page, "Start the game").click()
    page.locator(".table").wait_for()
    company.move("Ann")
    page.locator(MY_BID).wait_for()
    barred = page.get_by_role("button", name="Not 2: the bids must not add up to 2")
    expect(barred).to_be_disabled()
    check_fits(page, scroll=False)
    screenshot(page, "house-table")
    page.keyboard.press("2")
    page.keyboard.press("Enter")
    expect(page.locator(".toast")).to_contain_text("Not 2")
    assert company.view()["current"]["bids"] == [None, 0]
    page.locator(".facts button").click()
    rules = page.get_by_role("dialog")
    expect(rules).to_contain_text("−2 points for each trick too many or too few")
    assert not [word for word in ("grasshopper", "20 points") if word in rules.text_content()]
    screenshot(page, "house-table-rules")
