"""With seven players, what matters is in sight without scrolling."""

from playwright.sync_api import expect

from tests.browser.company import Company
from tests.browser.helpers import LANDSCAPE, SMALL, TV, screenshot, settle
from tests.browser.playing import MY_BID, THE_END, play_until

NAMES = ["Nagymama", "Nagypapa", "Annabella", "Bence", "Maximiliane", "Zoë", "Papa"]
# The letters of a name that no box has cut off.
LEGIBLE = """(name) => {
    const walker = document.createTreeWalker(name, NodeFilter.SHOW_TEXT);
    let letters = "";
    while (walker.nextNode()) {
        const node = walker.currentNode, range = new Range();
        const boxes = [name, node.parentElement].map((each) => each.getBoundingClientRect());
        const edge = Math.min(...boxes.map((box) => box.right));
        for (let at = 0; at < node.length; at++) {
            range.setStart(node, at);
            range.setEnd(node, at + 1);
            if (range.getBoundingClientRect().right <= edge + 0.5) letters += node.data[at];
        }
    }
    return letters;
}"""


def in_sight(page, name, selector, sizes=(SMALL, LANDSCAPE, (568, 320))):
    expect(page.locator(selector).first).to_be_attached()
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        settle(page)
        screenshot(page, f"small-{name}-{width}")
        assert page.locator(selector).count()
        for each in page.locator(selector).all():
            expect(each).to_be_in_viewport(ratio=0.98, timeout=5000)


def test_the_table_and_its_dialogs(server, open_page):
    company = Company(server.url, *NAMES, max_hand=10)
    company.play_until(lambda view: (view["round"], view["to_move"]) == (2, 0))
    page = open_page(company.link(NAMES[0]), size=SMALL)
    play_until(page, MY_BID)
    in_sight(page, "table", ".plate .total", [SMALL])
    sizes = page.locator(".plate .total").evaluate_all(
        "(all) => all.map((each) => getComputedStyle(each).fontSize)"
    )
    assert min(float(size.removesuffix("px")) for size in sizes) >= 11

    page.keyboard.press("l")
    in_sight(page, "last-trick", "dialog li, dialog .body p")
    page.keyboard.press("Escape")
    page.keyboard.press("o")
    in_sight(page, "sheet", "dialog .totals td", [LANDSCAPE, SMALL])
    first, second = (page.locator("dialog thead bdi").nth(seat).evaluate(LEGIBLE) for seat in (0, 1))
    assert (first, second) == ("Nagymama", "Nagypapa")

    page.goto("#/")
    in_sight(page, "start", 'a[href^="#/t/"]')


def test_the_blind_round_the_summary_and_the_podium(server, open_page):
    company = Company(server.url, *NAMES, max_hand=1)
    company.play_until(lambda view: view["round"] == 2)
    page = open_page(company.link(NAMES[2]), size=SMALL)
    expect(page.locator(".status")).to_contain_text("Blind round: guess 0 or 1 Nobody may look at their card")
    in_sight(page, "blind", ".status > *", [SMALL])
    # With every seat on this device, the summary waits.
    for name in NAMES[3:] + NAMES[:2]:
        page.goto(company.link(name))
        page.wait_for_url("**/#/t/*")
    # The last three bid 1, and at most one of them is right.
    for turn, name in enumerate(NAMES[2:] + NAMES[:2]):
        company.send("POST", "/moves", name, id="bid", version=company.view()["version"], move=int(turn > 3))
    play_until(page, ".summary")
    in_sight(page, "summary", ".summary button", [LANDSCAPE, SMALL])
    in_sight(page, "summary", ".summary tbody tr", [LANDSCAPE, SMALL])

    totals = company.view()["totals"]
    last = NAMES[totals.index(min(totals))]
    page = open_page(company.link(last), size=SMALL)
    expect(page.locator(".own")).to_contain_text(
        f"{last}: place {1 + sum(each > min(totals) for each in totals)}"
    )
    in_sight(page, "podium", ".own")
    page.goto(f"#/tv/{company.code}")
    page.locator(f".tv {THE_END}").wait_for()
    in_sight(page, "tv-podium", ".standings tbody tr, .podium li", [TV, (1280, 720), (960, 540)])
