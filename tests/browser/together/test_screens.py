"""Every screen for playing together, on the smallest phone: the long words fit, and axe-core is content."""

import pytest
from playwright.sync_api import expect

from grasshopper.locales import FOLDER
from tests.browser.company import CURTAIN, Company, at_home, open_players, press
from tests.browser.helpers import SMALL, check_accessibility, check_fits, screenshot

LONG_NAME = "Großmutter Erzsébet Wolkenstein"


def words_of(language):
    lines = (FOLDER / language / "web-together.ftl").read_text(encoding="utf-8").splitlines()
    plain = dict(line.removeprefix("together-").split(" = ") for line in lines if " = " in line)
    return lambda key, name="": plain[key].replace("{ $name }", name)


@pytest.mark.parametrize(("language", "scheme"), [("de", "light"), ("hu", "dark")])
def test_every_screen_fits_and_is_accessible(open_page, server, language, scheme):
    say = words_of(language)
    company = Company(server.url, "Anna", LONG_NAME, "Bence", bots=["casual", "zero"], start=False)
    page = open_page(
        None, size=SMALL, locale=language, scheme=scheme, base=at_home(server), expected=["401", "404"]
    )

    def look(name, shows, scroll=True):
        expect(page.locator(shows).first).to_be_visible()
        screenshot(page, f"together-{language}-{name}", full_page=not page.locator("dialog[open]").count())
        check_fits(page, scroll)
        check_accessibility(page, [scheme])

    for name, route, shows in [
        ("host", "#/host", "[autocomplete=nickname]"),
        ("code", "#/join", "[autocapitalize]"),
        ("gone", "#/t/BBBBBB", "svg.oops"),
        ("join-prompt", f"#/t/{company.code}", "[autocomplete=nickname]"),
        ("lost", company.link("Anna")[:-1], "[role=alert]"),
        ("guest", company.link("Bence"), ".waiting-for-host"),
        ("lobby", company.link("Anna"), ".start"),
    ]:
        page.goto(route)
        look(name, shows)

    press(page, say("options", "Pip"))
    look("bot", "dialog fieldset")
    page.keyboard.press("Escape")
    press(page, say("options", LONG_NAME))
    look("options", "dialog .options")
    press(page, say("reissue"))
    look("confirm", "dialog footer")
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    press(page, say("options", "Bence"), say("carry"))
    look("private-link", "dialog .qr")
    page.keyboard.press("Escape")
    press(page, say("tv"))
    look("tv-link", "dialog .address")
    page.keyboard.press("Escape")

    for player in (0, 3):
        company.send("PATCH", f"/players/{player}", "Anna", hints=True)
    company.send("PATCH", "", "Anna", clock=3600, youngest=3)
    press(page, say("start"))
    look("curtain", CURTAIN, scroll=False)
    page.locator(CURTAIN).click()
    press(page, say("react"))
    look("reactions", "dialog .faces")
    press(page, say("reaction-well-played"))
    company.send("POST", "/reactions", LONG_NAME, reaction="well-played")
    look("reacting", ".reaction", scroll=False)
    open_players(page)
    look("players", "dialog .seats")
    press(page, say("pause"))
    look("paused", ".waiting", scroll=False)
    press(page, say("resume"))
    company.send("PATCH", "/players/4", "Bence", stand_in=True)
    look("stand-in", ".waiting", scroll=False)
