"""Browsers as people have them: translating, without script, and old."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import SMALL, check_fits, screenshot
from tests.browser.playing import MY_BID, MY_CARD, play_to_end, play_until
from tests.browser.positions import Seat
from tests.helpers import ROOT

# As Chrome's does, it swaps every text node for two nested <font>s, and whatever comes later too.
TRANSLATOR = """() => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const nodes = [];
        while (walker.nextNode()) nodes.push(walker.currentNode);
        for (const node of nodes) {
            if (!node.data.trim() || node.parentElement.closest("font, svg")) continue;
            const outer = document.createElement("font");
            outer.appendChild(document.createElement("font")).textContent = node.data.toUpperCase();
            node.replaceWith(outer);
        }
    };
    setInterval(translate, 30);
}"""


def test_a_translated_table_says_what_an_untranslated_one_does(server, open_page):
    seat = Seat(server, 3, max_hand=2)
    page = seat.open(open_page)
    page.evaluate(TRANSLATOR)
    for goal in (f'{MY_BID}[data-round="2"]', f'{MY_CARD}[data-round="3"]'):
        play_until(page, goal)
        fresh = open_page(page.url, same_device_as=page)
        fresh.locator(goal).wait_for()
        for part in (".facts", ".status", ".own-plate"):
            expect(page.locator(part)).to_have_text(fresh.locator(part).text_content().upper())
        fresh.close()
    play_to_end(page)


@pytest.mark.parametrize(("address", "safari"), [("", "15.4"), ("pad.html", "16")])
def test_a_browser_that_cannot_run_the_page_is_told_so(browser, server, open_page, address, safari):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{server.url}/{address}")
        assert "Grasshopper needs JavaScript" in page.locator("body").inner_text()

    page = open_page(None, size=SMALL)
    page.add_init_script("CSS.supports = () => false")
    page.goto(f"{server.url}/{address}")
    expect(page.locator("p:visible")).to_have_count(5)
    expect(page.locator("p:visible").first).to_contain_text(f"Chrome 105, Safari {safari} or Firefox 121")
    check_fits(page)
    screenshot(page, "too-old")


def test_the_hand_shows_in_a_browser_without_dvh(server, open_page):
    def without_dvh(route):
        sheet = ROOT / "src/grasshopper/static/assets" / route.request.url.rpartition("/")[2]
        unknown = sheet.read_text("utf-8").replace("--dvh", "--height").replace("dvh", "unknown")
        route.fulfill(body=unknown, content_type="text/css")

    page = Seat(server, 2).open(open_page, size=SMALL)
    page.route("**/*.css", without_dvh)
    page.reload()
    expect(page.locator(".hand .face")).to_be_in_viewport(ratio=0.9)
    assert page.locator(".table").bounding_box()["height"] == SMALL[1]
