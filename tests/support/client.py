"""A seat as a program would use it: plain HTTP with a token, and the live socket."""

import json
import random
import uuid
from contextlib import contextmanager

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.server import wait_for


def client_of(url, **options):
    # Without `verify`, every client would spend a while on loading the system's certificates.
    return httpx.Client(base_url=url, **{"trust_env": False, "timeout": 60, "verify": False} | options)


def error_of(answer):
    return answer.status_code, answer.json()["error"]["code"]


def ok(answer):
    assert answer.is_success, answer.text
    return answer.json() if answer.content else None


class Seat:
    """Without a token, a spectator."""

    def __init__(self, http, code, token=None):
        self.http, self.code, self.token = http, code, token

    @classmethod
    def host(cls, http, name="Ann", max_hand=2, **options):
        ticket = ok(http.post("/api/tables", json={"name": name, "rules": {"max_hand": max_hand}} | options))
        return cls(http, ticket["code"], ticket["token"])

    def guest(self, name):
        return Seat(self.http, self.code, ok(self.spectator.ask("POST", "/join", name=name))["token"])

    @property
    def spectator(self):
        return Seat(self.http, self.code)

    def through(self, http):
        return Seat(http, self.code, self.token)

    def ask(self, method, route="", /, **body):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.http.request(
            method, f"/api/tables/{self.code}{route}", json=body or None, headers=headers
        )

    def view(self):
        return ok(self.ask("GET"))

    def record(self):
        return ok(self.ask("GET", "/record"))

    def change_player(self, player, **wishes):
        return self.ask("PATCH", f"/players/{player}", **wishes)

    def move(self, view, move=None, move_id=None):
        move = view["legal_moves"][0] if move is None else move
        return self.ask("POST", "/moves", id=move_id or uuid.uuid4().hex, version=view["version"], move=move)

    def until(self, holds):
        """The first view of which this holds."""
        return wait_for(lambda: view if holds(view := self.view()) else None)

    def turn(self):
        """The view once it is this seat's turn, or the game is over."""
        return self.until(lambda view: view["legal_moves"] or view["phase"] == "finished")

    @contextmanager
    def live(self, hello=True, **options):
        url = f"ws{str(self.http.base_url)[4:].rstrip('/')}/api/tables/{self.code}/live"
        with connect(url, proxy=None, open_timeout=60, max_queue=None, **options) as socket:
            if hello:
                socket.send(json.dumps({"token": self.token}))
            yield Live(socket)


class Live:
    def __init__(self, socket):
        self.socket = socket

    def next(self):
        return json.loads(self.socket.recv(60))

    def until(self, holds):
        while not holds(view := self.next()["view"]):
            pass
        return view

    def refusal(self):
        """The code of the error that ends it, and the socket's closing code."""
        while "error" not in (last := self.next()):
            pass
        with pytest.raises(ConnectionClosed) as closed:
            self.next()
        return closed.value.rcvd.code, last["error"]["code"]


def company(http, count=2, start=True, **options):
    """The seats of that many people, the host first."""
    host = Seat.host(http, **options)
    seats = [host, *(host.guest(f"Guest {number}") for number in range(1, count))]
    if start:
        ok(host.ask("POST", "/start"))
    return seats


def whose_turn(seats):
    """The seat that can move, and its view. Once the game is over, the first seat and its view."""

    def found():
        for seat in seats:
            view = seat.view()
            if view["legal_moves"] or view["phase"] == "finished":
                return seat, view
        return None

    return wait_for(found)


def play(seats, until=lambda view: False, seed=0):
    """Random moves until the game is over, or `until` holds on somebody's turn. Gives that view."""
    chance = random.Random(seed)
    while True:
        seat, view = whose_turn(seats)
        if view["phase"] == "finished" or until(view):
            return view
        ok(seat.move(view, chance.choice(view["legal_moves"])))
