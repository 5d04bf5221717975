"""Kills, several processes, backups and the released database."""

import random
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Timer

import httpx
import psycopg

from tests.helpers import ROOT, run_command
from tests.support.client import client_of, ok, play, whose_turn
from tests.support.clubs import begin_evening, club_of, seated, tables_of
from tests.support.server import Server


def test_kills_during_an_evening_on_the_released_database_lose_and_double_nothing(tmp_path):
    shutil.copy(ROOT / "tests/fixtures/v1/tables.db", tmp_path / "games.db")

    def stored_tables():
        with closing(sqlite3.connect(tmp_path / "games.db")) as database:
            return database.execute("SELECT count(*) FROM tables").fetchone()[0]

    before, chance, kills = stored_tables(), random.Random(1), 0
    with Server(tmp_path) as server, client_of(server.url) as http:
        members = club_of(http, 4)
        evening = begin_evening(members, games=8, table_size=2)
        while True:
            killer = Timer(chance.uniform(0, 0.5) if kills < 4 else 600, server.kill)
            killer.start()
            try:
                while not (shown := members[0].get(evening))["finished"]:
                    for seats in tables_of(members, evening, shown["game"]):
                        play(seats)
                killer.cancel()
                break
            except httpx.TransportError:
                killer.join()
                kills += 1
                server.start()
        killer.join()
        server.start()
        club = members[0].get()
        assert kills and (club["game_count"], stored_tables() - before) == (16, 16)
        assert {row["games"] for row in club["standings"]} == {8}


def test_two_processes_end_an_evenings_last_two_tables_at_once_and_a_backup_holds_the_club(
    tmp_path, postgres
):
    url = postgres.start().new_database()
    with (
        Server(tmp_path, database=url) as one,
        Server(tmp_path, database=url) as other,
        client_of(one.url) as here,
        client_of(other.url) as there,
        ThreadPoolExecutor(2) as pool,
    ):
        members = club_of(here, 4)
        evening = begin_evening(members, games=4, table_size=2)
        for game in range(1, 5):
            last_moves = []
            for seats, http in zip(tables_of(members, evening, game), (here, there), strict=True):
                seats = [seat.through(http) for seat in seats]
                play(
                    seats, until=lambda view: view["round"] == 2 and view["current"]["bids"].count(None) == 1
                )
                last_moves.append(whose_turn(seats))
            assert all(map(ok, pool.map(lambda last: last[0].move(last[1]), last_moves)))
        club = members[0].get()
        assert club == members[0].through(there).get() and club["game_count"] == 8
        with psycopg.connect(url) as database:
            assert database.execute("SELECT count(*) FROM tables").fetchone() == (8,)

        seat = seated(members[:2])[1].through(there)
        with seat.live() as live:
            live.next()
            ok(members[0].ask("POST", f"/members/{members[1].id}/link"))
            assert seat.ask("GET").status_code == 401 and live.refusal() == (4401, "club-link-revoked")
        club, whole = members[0].get(), members[0].get("/export")
    assert run_command("backup", tmp_path / "backup.db", "--database", url).returncode == 0
    assert run_command("migrate", tmp_path / "backup.db", tmp_path / "games.db").returncode == 0
    with Server(tmp_path) as restored, client_of(restored.url) as http:
        assert members[0].through(http).get() == club and members[0].through(http).get("/export") == whole
