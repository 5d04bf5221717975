"""Finished games, as a browser stores them."""

import json
from datetime import UTC, datetime, timedelta

from grasshopper import to_record
from tests.browser.history import shelf
from tests.coach.games import played
from tests.helpers import ROOT
from tests.support.server import wait_for


def stored_game(game, number, name="Ann", hinted=(), caveats=("hints",)):
    """Its key and value. `name` had seat 0, and a greater `number` is a later day."""
    day = (datetime(2026, 3, 1, 12, tzinfo=UTC) + timedelta(days=number)).isoformat()
    code, players = f"GAME{number:02}", [name, *game.players[1:]]
    shared = {"id": f"game-{number}", "players": players, "caveats": list(caveats)}
    shared["practice"] = "practice" in caveats
    record = to_record(game) | shared | ({} if hinted is None else {"hinted": list(hinted)})
    data = shared | {
        "code": code,
        "kind": "game",
        "seats": [0],
        "rules": record["rules"],
        "phase": "finished",
        "round": len(game.scores),
        "roundCount": len(game.scores),
        "rounds": [{"bids": score.bids, "tricks": score.tricks} for score in game.scores],
        "totals": game.totals,
        "winners": [game.totals.index(max(game.totals))],
        "endedEarly": False,
        "playedAt": day,
        "updatedAt": day,
        "record": record,
    }
    return f"grasshopper.game.{code}", {"version": 1, "data": data}


def beginners_games():
    """Just enough of them for a level to be named."""
    return dict(stored_game(played("beginner", max_hand=5, seed=number), number) for number in range(8))


def released_storage():
    """Five games with their tallies, which are enough for a level."""
    return json.loads((ROOT / "tests/fixtures/v3/progress-browser.json").read_text("utf-8"))


def tallies_in(page, count, timeout):
    """By key, once there are this many."""
    wait_for(lambda: len(shelf(page, "tally")) == count, timeout / 1000)
    return shelf(page, "tally")
