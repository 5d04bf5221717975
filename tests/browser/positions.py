"""Real tables against bots, brought to a position over HTTP and then opened in the browser."""

import uuid

from tests.support.client import client_of
from tests.support.server import wait_for


class Seat:
    """The one person's seat at a new table. Seat 0 deals round 10 unless `first_dealer` says otherwise."""

    def __init__(self, server, players=4, name="Annabella", max_hand=10, first_dealer=None):
        table = {
            "name": name,
            "bots": ["casual"] * (players - 1),
            "rules": {"max_hand": max_hand},
            "first_dealer": -9 % players if first_dealer is None else first_dealer,
            "start": True,
        }
        self._http = client_of(f"{server.url}/api/")
        ticket = self._http.post("tables", json=table).raise_for_status().json()
        self.code, self.token = ticket["code"], ticket["token"]
        self._http.headers.update({"Authorization": f"Bearer {self.token}", "Connection": "close"})

    def view(self):
        return self._http.get(f"tables/{self.code}").raise_for_status().json()

    def turn(self):
        """The view, once the bots have moved."""
        return wait_for(lambda: (view := self.view()) and (view["legal_moves"] or view["winners"]) and view)

    def move(self, move):
        body = {"id": uuid.uuid4().hex, "version": self.turn()["version"], "move": move}
        self._http.post(f"tables/{self.code}/moves", json=body).raise_for_status()

    def play_until(self, reached):
        """Make the first legal move until `reached(view)`. False if the game ends first."""
        while not reached(view := self.turn()):
            if not view["legal_moves"]:
                return False
            self.move(view["legal_moves"][0])
        return True

    def at_round(self, number):
        assert self.play_until(lambda view: view["round"] == number)
        return self

    def open(self, open_page, **options):
        storage = {f"grasshopper.seat.{self.code}.{self.token[-8:]}": {"version": 1, "data": self.token}}
        page = open_page(f"#/t/{self.code}", storage=storage, **options)
        page.locator(".table").wait_for()
        return page
