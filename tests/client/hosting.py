"""The other side of `grasshopper join`: a table's host, and bots such as users write."""

import httpx

from grasshopper.client.connection import Link
from grasshopper.client.sitting import sit_down
from tests.support.server import wait_for

BOTS = """
import pickle

class Noting:
    def choose(self, view):
        print("thinking")
        with open("views", "ab") as file:
            pickle.dump(view, file)
        return view.legal_moves[-1]

class Raising:
    def choose(self, view):
        return view.legal_moves[0] if view.round.number < 3 else 1 / 0

class Cheating:
    def choose(self, view):
        return 99
"""


class Host:
    """Ann, who takes the first legal move, and a bot."""

    def __init__(self, server, max_hand=2):
        body = {"name": "Ann", "rules": {"max_hand": max_hand}, "bots": ["zero"], "first_dealer": 0}
        ticket = httpx.post(f"{server.url}/api/tables", json=body, trust_env=False).json()
        self.ask = Link(server.url, ticket["code"], ticket["token"]).ask
        self.invitation = f"{server.url}/#/t/{ticket['code']}"

    def guest(self, name="Ben"):
        return sit_down(Link.parse(self.invitation), name, program=False, join_id=f"the secret of {name}")

    def propose_take_back(self):
        self.ask("POST", "/propose-take-back", {"version": self.ask("GET")["version"]})

    def let_latecomer_ask(self, name="Late"):
        self.ask("POST", "/players/1/take-over", {"name": name, "id": f"the secret of {name}"})
        self.ask("POST", "/consent", {"proposal": self.ask("GET")["proposal"]["id"], "agree": True})

    def start(self):
        wait_for(lambda: len(self.ask("GET")["seats"]) == 3)
        return self.ask("POST", "/start", {})

    def play_until(self, done=lambda view: view["phase"] == "finished"):
        def step():
            if done(view := self.ask("GET")):
                return view
            if view["legal_moves"]:
                move = {
                    "id": str(view["revision"]),
                    "version": view["version"],
                    "move": view["legal_moves"][0],
                }
                self.ask("POST", "/moves", move)
            return None

        return wait_for(step)
