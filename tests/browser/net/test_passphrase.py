"""A server with a passphrase."""

from playwright.sync_api import expect

from tests.browser.company import code_of, press
from tests.browser.helpers import check_fits, screenshot
from tests.support.server import Server


def test_the_page_asks_once(open_page, tmp_path):
    with Server(tmp_path, "--passphrase", "zöld rét") as server:
        page = open_page("#/host", base=server.url, expected=["403"])
        page.get_by_label("Your name").fill("Anna")
        press(page, "Open a table")
        field = page.get_by_role("dialog").get_by_role("textbox")
        field.fill("zold ret")
        field.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("not this server's passphrase")
        check_fits(page)
        screenshot(page, "passphrase")
        field.fill("zöld rét")
        field.press("Enter")
        first = code_of(page)
        again = open_page("#/", same_device_as=page)
        press(again, "Quick game")
        again.wait_for_url(lambda url: "#/t/" in url and first not in url)
        page.context.close()
