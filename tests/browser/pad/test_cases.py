"""Cases from the table, typed into the pad's screens. Its CSV must be the bytes that Python writes."""

import pytest
from playwright.sync_api import expect

from grasshopper.rules import bidding_order
from grasshopper.scorepad.writing import to_csv
from tests.browser.pad.helpers import game_route, held, saved, sheet_totals, type_keys
from tests.scorepad.samples import CASES, one_sheet

SHOWN = """() => [".card", ".roles span", ".roles b", ".rows tbody td:nth-of-type(3)"].map((selector) =>
    [...document.querySelectorAll(`.round ${selector}`)].map((each) => each.textContent.trim()))"""


# One for each lead rule, and so for each separator. Vitest holds the pad's rules to all of them.
@pytest.mark.parametrize("case", CASES[:2], ids=lambda case: case["lead"])
def test_the_pad_agrees_with_the_table(open_page, case, tmp_path):
    names, lines = case["players"], case["rounds"]
    storage = held(names, case["max_hand"], rounds=0, lead=case["lead"], firstDealer=case["first_dealer"])
    # Excel's separator follows the browser's region, whichever language is chosen.
    locale, separator = ("de-AT", ";") if case["lead"] == "bidder" else ("en-GB", ",")
    page = open_page(game_route(), storage=storage, locale=locale, settings={"language": "en"})
    expect(page.locator(".keys")).to_be_visible()
    for line in lines:
        order = bidding_order(line["dealer"], len(names))
        type_keys(page, *(line[column][seat] for column in ("bids", "tricks") for seat in order))
        size, (dealer,), (leader,), points = page.evaluate(SHOWN)
        # The blind round shows the grasshopper in place of the card.
        assert size == ([] if line is lines[-1] else [str(line["size"])])
        assert dealer == f"{names[line['dealer']]} deals"
        assert leader.removesuffix(" first") == f"{names[line['leader']]} leads"
        assert points == line["points"]
        page.keyboard.press("n")

    assert sheet_totals(page) == case["totals"]
    winners = " and ".join(names[seat] for seat in case["winners"])
    expect(page.locator(".headline")).to_contain_text(
        f"{winners} {'share' if ' and ' in winners else 'wins'}"
    )
    content = saved(page, "Export CSV", tmp_path).read_bytes()
    sheet = one_sheet(content, None)
    assert (list(sheet.players), sheet.result()["totals"]) == (names, case["totals"])
    assert to_csv(sheet, separator) == content
