"""Tables with several people at them, set up quickly through the API and then looked at in browsers."""

from playwright.sync_api import expect

from tests.browser.helpers import HOME_HOST
from tests.browser.playing import DUE, THE_END, press_due
from tests.support.client import Seat, client_of, ok
from tests.support.server import wait_for

CURTAIN = '.curtain button[aria-disabled="false"]'
# In one look: between two, the goal could appear and be pressed away.
_DUE_BEHIND_A_CURTAIN = f"""(goal) => {{
    const due = ({DUE})(goal);
    return due !== "goal" && document.querySelector('{CURTAIN}') ? "curtain" : due;
}}"""


class Company:
    """A table whose first name is the host's."""

    def __init__(self, url, *names, bots=(), max_hand=2, start=True, **options):
        host = Seat.host(client_of(url), names[0], max_hand, bots=list(bots), **{"first_dealer": 0} | options)
        self._http, self.code = host.http, host.code
        self.tokens = {names[0]: host.token} | {name: host.guest(name).token for name in names[1:]}
        if start:
            ok(host.ask("POST", "/start"))

    def send(self, method, rest="", by=None, **body):
        """As the player named in `by`, or else as a spectator."""
        return ok(Seat(self._http, self.code, by and self.tokens[by]).ask(method, rest, **body))

    def view(self, name=None):
        return self.send("GET", "", name)

    def move(self, name):
        view = self.view(name)
        self.send(
            "POST", "/moves", name, id=view["version"], version=view["version"], move=view["legal_moves"][0]
        )

    def play_until(self, reached):
        """Everybody makes their first legal move, until the spectator's view is as wanted."""
        while not reached(view := self.view()):
            name = view["seats"][view["to_move"]]["name"]
            # A slow game plays a hand's last card by itself.
            if name in self.tokens and (view["pace"] == "live" or self.view(name)["legal_moves"]):
                self.move(name)
        return view

    def finish(self):
        return self.play_until(lambda view: view["phase"] == "finished")

    def link(self, name):
        return f"#/seat/{self.code}/{self.tokens[name]}"


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).last.click()


def row(page, name):
    """A player's row in the lobby or in the list of players."""
    return page.locator("ol.seats > li", has=page.get_by_text(name, exact=True))


def code_of(page):
    page.wait_for_url("**/#/t/*")
    return page.url.rpartition("/")[2]


def seat_at(page, server, code):
    keys = f"Object.keys(localStorage).filter((key) => key.startsWith('grasshopper.seat.{code}.'))"
    token = page.evaluate(f"JSON.parse(localStorage[{keys}[0]]).data")
    return Seat(client_of(server.url), code, token)


def at_home(server):
    """Its address as a phone at home has it: plain http, and not localhost."""
    return f"http://{HOME_HOST}:{server.port}"


def open_players(page):
    page.locator(".table .top-bar button").first.click()
    page.locator("dialog .entries button").first.click()


def hand_of(page, size):
    cards = page.locator(".hand [data-number]")
    expect(cards).to_have_count(size)
    return cards.evaluate_all("(cards) => cards.map((card) => card.dataset.card)")


def play_together(pages, until=THE_END, seen_by=None):
    """Everybody makes the presses that are due, until `until` matches on every page, or on `seen_by`."""
    waiting = [seen_by] if seen_by else list(pages)

    def press_once_each():
        for page in pages:
            due = page.evaluate(_DUE_BEHIND_A_CURTAIN, until if page in waiting else None)
            if due == "goal":
                waiting.remove(page)
            elif due == "curtain":
                page.locator(CURTAIN).click()
            elif page in waiting or seen_by:
                press_due(page, due)
        return not waiting

    wait_for(press_once_each, seconds=240)
