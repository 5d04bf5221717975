"""Databases of versions 2 and 3, with the kinds of a club's events that each brought."""

import json
import shutil

import pytest

from tests.helpers import ROOT, holds
from tests.support.client import client_of, play
from tests.support.clubs import Member, tables_of
from tests.support.server import Server


def facts(club):
    """Places and ratings are not stored, and the way of working them out may change."""
    rows = {row["member"]: row | {"place": None, "rating": None} for row in club["standings"]}
    return club | {"standings": rows}


@pytest.mark.parametrize(("folder", "games_to_come"), [("v2", 3), ("v4", 2)])
def test_the_club_is_whole_and_its_evening_and_slow_game_go_on(tmp_path, folder, games_to_come):
    fixtures = ROOT / "tests" / "fixtures" / folder
    shutil.copy(fixtures / "clubs.db", tmp_path / "games.db")
    stored = json.loads((fixtures / "clubs.seen.json").read_text(encoding="utf-8"))
    with Server(tmp_path) as server, client_of(server.url) as http:
        members = [Member(http, stored["club"], *each) for each in stored["tokens"].items()]
        assert holds(facts(members[0].get()), facts(stored["seen"]))
        for seats in tables_of(members, stored["evening"], 2):
            play(seats)
        assert play([each.at(stored["slow"]) for each in members[:2]])["pace"] == "slow"
        assert members[0].get(stored["evening"])["finished"]
        assert members[0].get()["game_count"] == stored["seen"]["game_count"] + games_to_come
