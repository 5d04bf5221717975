"""Behind real nginx, under a sub-path, with the configuration from the docs."""

from playwright.sync_api import expect

from tests.browser.company import code_of, play_together, press, row
from tests.browser.helpers import HOME_HOST
from tests.support.nginx import FLAGS, Nginx
from tests.support.server import Server


def test_two_people_invite_and_play_behind_nginx_under_a_sub_path(open_page, tmp_path):
    with Server(tmp_path, *FLAGS) as server, Nginx(tmp_path, [server.port]) as nginx:
        base = nginx.url.replace("127.0.0.1", HOME_HOST)
        # The test's certificate is its own.
        device = {"base": base, "ignore_https_errors": True}
        host = open_page(None, **device)
        addresses, frames = [], []
        host.on("request", lambda request: addresses.append(request.url))
        host.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text)))
        host.goto(f"{base}#/host")
        host.get_by_label("Your name").fill("Anna")
        press(host, "Open a table")
        code = code_of(host)
        expect(host.get_by_label("Invitation link")).to_have_value(f"{base}/#/t/{code}")

        guest = open_page(f"{base}/#/t/{code}", **device)
        guest.get_by_label("Your name").fill("Bence")
        press(guest, "Join")
        expect(row(host, "Bence")).to_be_visible()
        expect(row(guest, "Bence")).to_be_visible()
        held = guest.evaluate("Object.entries(localStorage)")
        (token,) = (value.split('"')[-2] for key, value in held if ".seat." in key)
        host.get_by_role("slider").fill("1")
        expect(guest.get_by_text("2 rounds with one card")).to_be_visible()
        press(host, "Start the game")
        play_together([host, guest])

        assert any('"phase":"finished"' in frame for frame in frames)
        assert any('"moved"' in frame for frame in frames)
        assert all(address.startswith(base) for address in addresses)
        host.close()
        guest.close()
        assert f"/tables/{code}/join" in nginx.logs
        assert token not in nginx.logs + server.output
