"""A database written by version 1, with every kind of event in it. Later versions must open it too."""

import json
import shutil

from grasshopper import from_record
from tests.helpers import ROOT
from tests.support.client import Seat, client_of, error_of, ok, play
from tests.support.server import Server

FIXTURES = ROOT / "tests" / "fixtures" / "v1"


def test_every_seat_still_works_and_the_games_go_on(tmp_path):
    shutil.copy(FIXTURES / "tables.db", tmp_path / "games.db")
    expected = json.loads((FIXTURES / "tables.seats.json").read_text())
    with Server(tmp_path) as server, client_of(server.url) as http:
        seats = {name: Seat(http, seen["code"], seen.pop("token")) for name, seen in expected.items()}
        for name, seen in expected.items():
            view = seats[name].view()
            assert {field: view[field] for field in seen} == seen
            assert from_record(seats[name].record()).totals == seen["totals"]
        assert error_of(Seat(http, seats["ended early"].code, "ben").ask("GET")) == (
            401,
            "table-link-replaced",
        )

        ann = seats["paused rematch"]
        ben = Seat(http, ann.code, "ben, new phone")
        ok(ben.ask("PATCH", paused=False))
        assert play([ann, ben])["phase"] == play([seats["taken back"]])["phase"] == "finished"
