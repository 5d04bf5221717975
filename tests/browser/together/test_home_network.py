"""Invite and `--lan`, as a phone on another machine meets them."""

import shlex
from contextlib import closing

import pytest
from playwright.sync_api import Error, expect

from tests.browser.company import hand_of, press, row
from tests.browser.conftest import CHROMIUM_FLAGS, TIMEOUT_MS
from tests.browser.helpers import screenshot
from tests.support.home_network import COMPUTER, home_network
from tests.support.server import Server
from tools.programs import CHROMIUM_SHELL


def page_on(machine, browser, launcher):
    launcher.write_text(f'#!/bin/sh\nexec {shlex.join([*machine, CHROMIUM_SHELL.find()])} "$@"\n')
    launcher.chmod(0o755)
    flags = [flag for flag in CHROMIUM_FLAGS if not flag.startswith("--host-resolver-rules")]
    chromium = browser.browser_type.launch(executable_path=launcher, args=flags)
    page = chromium.new_page(locale="en", service_workers="block", reduced_motion="reduce")
    page.set_default_timeout(TIMEOUT_MS)
    return page


def enter_name(page, name):
    page.get_by_role("textbox").fill(name)
    page.keyboard.press("Enter")


def test_a_phone_gets_in_after_invite_and_after_lan_but_not_before(browser, tmp_path):
    server = Server(tmp_path, family=True, fresh=True)
    with home_network() as (computer, phone):
        server.command = [*computer, *server.command]
        host, guest = (
            page_on(computer, browser, tmp_path / "computer"),
            page_on(phone, browser, tmp_path / "phone"),
        )
        home = f"http://{COMPUTER}:{server.port}/"
        with server, closing(host.context.browser), closing(guest.context.browser):
            host.goto(f"{server.url}/#/host")
            enter_name(host, "Anna")
            expect(row(host, "Anna")).to_be_visible()
            knocking = guest.context.browser.new_page()
            with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
                knocking.goto(home)

            press(host, "Invite", "Yes, open it")
            link = host.get_by_label("Invitation link")
            expect(link).to_have_value(host.url.replace(f"{server.url}/", home))
            guest.goto(link.input_value())
            enter_name(guest, "Bence")
            expect(row(host, "Bence")).to_be_visible()
            host.locator("button.primary.big").click()
            hand = hand_of(guest, 1)
            screenshot(guest, "together-home-network")

            server.command.append("--lan")
            server.restart()
            guest.reload()
            assert hand_of(guest, 1) == hand
            assert home in server.output.rpartition(server.url)[2]
