"""A database of version 2, with every kind of a club's events in it. Later versions must open it too."""

import json
import shutil

from tests.helpers import ROOT, holds
from tests.support.client import client_of, play
from tests.support.clubs import Member, tables_of
from tests.support.server import Server

FIXTURES = ROOT / "tests" / "fixtures" / "v2"


def test_the_club_is_whole_and_its_evening_and_slow_game_go_on(tmp_path):
    shutil.copy(FIXTURES / "clubs.db", tmp_path / "games.db")
    stored = json.loads((FIXTURES / "clubs.seen.json").read_text(encoding="utf-8"))
    with Server(tmp_path) as server, client_of(server.url) as http:
        members = [Member(http, stored["club"], *each) for each in stored["tokens"].items()]
        assert holds(members[0].get(), stored["seen"])
        for seats in tables_of(members, stored["evening"], 2):
            play(seats)
        assert play([each.at(stored["slow"]) for each in members[:2]])["pace"] == "slow"
        assert members[0].get(stored["evening"])["finished"]
        assert members[0].get()["game_count"] == stored["seen"]["game_count"] + 3
