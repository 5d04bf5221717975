"""Inviting, joining, and what the host arranges before the game."""

import re

import segno
from playwright.sync_api import expect

from grasshopper.server.process.network import home_address
from tests.browser.company import Company, at_home, code_of, press, row
from tests.browser.helpers import OFFLINE, SMALL, check_accessibility, screenshot
from tests.support.server import Server

MARKUP = "<b>Zoë</b> 小明"
# With this, the link fills its QR code exactly. Encoders differ in how they pad a shorter one.
PUBLIC_URL = "http://cards.test/family/dinner/"


def shown_names(page):
    return page.locator("ol.seats bdi")


def join(page, name):
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")


def test_a_host_gathers_a_table_by_link_and_by_code_on_plain_http(open_page, server):
    host = open_page(base=at_home(server))
    assert host.evaluate("[isSecureContext, 'clipboard' in navigator, 'randomUUID' in crypto]") == [False] * 3
    host.locator("a[href='#/host']").click()
    join(host, "Anna")
    code = code_of(host)
    expect(host.get_by_role("button", name="Start the game")).to_be_disabled()
    expect(host.get_by_role("img", name=" ".join(code))).to_be_visible()

    press(host, "Copy")
    press(host, "Add a player on this device")
    host.keyboard.press("Control+V")
    link = host.get_by_label("Name", exact=True).input_value()
    assert link == f"{at_home(server)}/#/t/{code}"
    host.keyboard.press("Escape")

    by_link = open_page(link, base=at_home(server), expected=["409", "422"])
    expect(by_link.get_by_text("Anna invites you to play!")).to_be_visible()
    for name, complaint in [(" ", "type a name"), (" ANNA", "already called"), ("x" * 41, "40")]:
        join(by_link, name)
        expect(by_link.get_by_role("alert")).to_contain_text(complaint)
        expect(by_link.get_by_label("Your name")).to_have_value(name)
    join(by_link, MARKUP)
    expect(shown_names(host)).to_have_text(["Anna", MARKUP])

    by_code = open_page("#/join", base=at_home(server), expected=["404"])
    by_code.get_by_label("The table’s code").fill("BBB BBB")
    press(by_code, "Find the table")
    expect(by_code.get_by_role("alert")).to_contain_text("no table with this code")
    by_code.get_by_label("The table’s code").fill(f" {code[:3]}-{code[3:]} ".lower())
    press(by_code, "Find the table")
    join(by_code, "Bence")
    expect(by_code.get_by_text("Anna will start the game soon.")).to_be_visible()
    expect(by_code.get_by_role("button", name="Add a bot")).to_have_count(0)

    press(host, "Start the game")
    for page in (host, by_link, by_code):
        expect(page.locator(".plate bdi")).to_have_count(3)
        expect(page.locator(".plate bdi", has_text=MARKUP)).to_be_visible()


def test_the_host_arranges_seats_bots_and_rules(open_page, server):
    company = Company(server.url, "Anna", "Bence", "Cili", start=False)
    host = open_page(company.link("Anna"))
    guest = open_page(company.link("Cili"), expected=["401"])

    press(host, "Add a bot", "Add a bot", "Options: Pip", "Remove from the table", "Options: Momo")
    host.get_by_label("Beginner").click()
    expect(row(guest, "Momo")).to_contain_text("Beginner")
    press(host, "Close", "Move up: Momo")
    expect(shown_names(host)).to_have_text(["Anna", "Bence", "Momo", "Cili"])
    host.keyboard.press("Enter")
    expect(shown_names(guest)).to_have_text(["Anna", "Momo", "Bence", "Cili"])

    press(guest, "Options: Cili", "Change the name")
    guest.get_by_label("Name", exact=True).fill("Cecília")
    press(guest, "Save")
    expect(guest.get_by_role("button", name="Options: Cecília")).to_be_focused()
    press(host, "Options: Cecília", "Remove from the table", "Remove from the table")
    expect(guest.get_by_role("alert")).to_have_text("This seat is no longer at the table.")

    host.get_by_label("Who is the youngest").select_option(label="Bence")
    host.get_by_role("slider").fill("3")
    host.get_by_role("group", name=re.compile("lead", re.IGNORECASE)).get_by_role("radio").last.click()
    host.get_by_label("60 s").click()
    host.get_by_role("checkbox", name="Bence").click()
    expect(row(host, "Bence")).to_contain_text("Has hints")
    press(host, "Start the game")
    host.locator(".table").wait_for()

    view = company.view()
    seats = [(seat["name"], seat["bot"], seat["hints"]) for seat in view["seats"]]
    assert seats == [("Anna", None, False), ("Momo", "beginner", False), ("Bence", None, True)]
    assert view["rules"] == {"lead": "winner", "max_hand": 3}
    assert (view["first_dealer"], view["clock"]["seconds"]) == (2, 60)
    press(guest, "Go to the table")
    expect(guest.get_by_text("This game has begun.")).to_be_visible()


def test_a_full_table_says_so_until_its_host_leaves_and_passes_the_role_on(open_page, server):
    company = Company(server.url, "Anna", "Bence", bots=["zero"] * 5, start=False)
    late = open_page(f"#/t/{company.code.lower()}")
    expect(late.get_by_text("This table is full.")).to_be_visible()

    host = open_page(company.link("Anna"), expected=["401"])
    press(host, "Options: Anna", "Leave the game", "Leave the game")
    host.wait_for_url("**/#/")
    assert company.code not in host.evaluate("Object.keys(localStorage).join()")
    expect(late.get_by_text("Bence invites you to play!")).to_be_visible()


def test_invite_asks_before_it_opens_the_home_network(open_page, tmp_path):
    with Server(tmp_path, family=True) as server:
        company = Company(server.url, "Anna", start=False)
        elsewhere = open_page(company.link("Anna"), base=at_home(server))
        expect(row(elsewhere, "Anna")).to_be_visible()
        host = open_page(company.link("Anna"), base=server.url, expected=[OFFLINE, "/api/invite"])
        press(host, "Invite", "Cancel")
        expect(elsewhere.get_by_role("button", name="Invite", exact=True)).to_have_count(0)
        elsewhere.close()
        expect(host.locator(".qr")).to_have_count(0)
        screenshot(host, "together-closed")

        press(host, "Invite")
        screenshot(host, "together-open")
        press(host, "Yes, open it")
        # The link is only read: no test connects to the network's address.
        if address := home_address():
            link = f"http://{address}:{server.port}/#/t/{company.code}"
            expect(host.get_by_label("Invitation link")).to_have_value(link)
        else:
            expect(host.get_by_text("Is it connected to your home network?")).to_be_visible()


def test_invite_is_offered_again_when_a_restart_has_shut_the_phones_out(open_page, tmp_path):
    with Server(tmp_path, family=True) as server:
        company = Company(server.url, "Anna", "Bence")
        server.restart()
        host = open_page(company.link("Anna"), base=server.url, size=SMALL, expected=[OFFLINE, "/api/invite"])
        notice = host.get_by_text("Phones cannot reach the game.")
        expect(notice).to_be_visible()
        screenshot(host, "together-shut-out")
        check_accessibility(host)
        press(host, "Invite", "Yes, open it")
        if home_address():
            expect(notice).to_have_count(0)
        else:
            expect(host.get_by_text("Is it connected to your home network?")).to_be_visible()


def test_the_link_and_its_qr_code_hold_the_public_url(open_page, tmp_path):
    with Server(tmp_path, "--public-url", PUBLIC_URL) as server:
        company = Company(server.url, "Anna", start=False)
        host = open_page(company.link("Anna"), base=server.url, expected=[OFFLINE])
        link = f"{PUBLIC_URL}#/t/{company.code}"
        expect(host.get_by_label("Invitation link")).to_have_value(link)
        drawn = re.findall(r"M(\d+) (\d+)", host.locator(".qr path").get_attribute("d"))

    def dark_modules(mask):
        matrix = segno.make(link, error="M", mask=mask, boost_error=False).matrix_iter(border=3)
        return [(str(x), str(y)) for y, line in enumerate(matrix) for x, dark in enumerate(line) if dark]

    assert drawn in map(dark_modules, range(8))
