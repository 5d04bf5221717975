"""Damage never replaces a good backup, and copying needs nothing of its source but to read it."""

import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime, timedelta

import pytest
from sqlalchemy import event

from benchmarks.serving.stocking import TOKENS, stock
from grasshopper.errors import Damaged
from grasshopper.store import Database, SqlStore, backups, locate, schema
from grasshopper.store.copying import back_up
from grasshopper.store.engine import engine_for, upgrade
from grasshopper.store.listing import list_tables
from grasshopper.store.merging import migrate
from grasshopper.store.reading import snapshot
from tests.helpers import run_command
from tests.support.client import Seat, client_of, error_of, ok
from tests.support.clubs import begin_evening, club_of, seated
from tests.support.server import Server

PAGE = 4096


@pytest.fixture
def games(tmp_path):
    file = tmp_path / "games.db"
    return locate(str(file)), stock(file, [40, 40, 40], different=1)


def sql(place, statement):
    with closing(sqlite3.connect(place.file)) as connection, connection:
        return connection.execute(statement).fetchall()


def logs(place):
    with snapshot(place) as store:
        return {each.row["code"]: each.log for each in store.logs(schema.TABLES)}


def test_no_zeroed_page_replaces_a_good_backup(games, tmp_path):
    source, codes = games
    good, expected = tmp_path / "good.db", logs(source)
    sql(source, f"INSERT INTO notes (key, value) VALUES ('long', '{'x' * PAGE}')")
    healthy = source.file.read_bytes()
    back_up(source, good)
    before, fewer = good.read_bytes(), 0
    pages = sql(source, "SELECT pageno FROM dbstat WHERE name IN ('events', 'tables', 'notes')")
    for (page,) in pages:
        source.file.write_bytes(healthy[: (page - 1) * PAGE] + bytes(PAGE) + healthy[page * PAGE :])
        with pytest.raises(Damaged, match=r"games\\?.db") as caught:
            back_up(source, good, overwrite=True)
        saved = logs(locate(caught.value.details["path"]))
        assert good.read_bytes() == before and saved == {code: expected[code] for code in saved}
        assert all(code in saved or code in str(caught.value) for code in codes)
        fewer += 0 < len(saved) < len(codes)
    assert fewer


def test_migrate_refuses_damage_and_names_the_tables_that_differ(games, tmp_path):
    source, _ = games
    target = locate(str(tmp_path / "target.db"))
    migrate(source, target)
    ((table_id, code),) = sql(source, "SELECT id, code FROM tables LIMIT 1")
    sql(target, f"DELETE FROM events WHERE table_id = '{table_id}' AND seq > 30")
    said = run_command("migrate", source.file, target.file)
    assert "Tables: 0." in said.stdout and f"not copied: {code}." in said.stderr
    sql(source, f"DELETE FROM events WHERE table_id = '{table_id}' AND seq = 9")
    with pytest.raises(Damaged, match=code):
        migrate(source, target)


def test_a_source_where_nothing_can_be_written_is_copied_with_its_latest_moves(games, tmp_path):
    source, _ = games
    disk = tmp_path / "disk"
    disk.mkdir()
    with closing(Database(source)) as serving:
        with serving.engine.begin() as connection:
            connection.execute(schema.events.delete().where(schema.events.c.seq > 20))
        for ending in ("", "-wal"):
            shutil.copy(f"{source.file}{ending}", disk)
    # Permissions do not hold root back, but this does: neither file can be made.
    for ending in ("-shm", ".lock"):
        (disk / f"games.db{ending}").symlink_to(disk)
    stuck, target = locate(str(disk / "games.db")), locate(str(tmp_path / "target.db"))
    assert back_up(stuck, tmp_path / "backup.db") == migrate(stuck, target) == (3, 0)
    assert logs(target) == logs(source)


def test_a_full_disk_under_a_backup_is_named_and_leaves_nothing(games, tmp_path):
    folder = tmp_path / "backups"
    failed = subprocess.run(
        [sys.executable, "-m", "grasshopper", "backup", folder / "b.db", "--database", games[0].file],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000)),
        capture_output=True,
        text=True,
    )
    assert failed.returncode == 1 and "b.db" in failed.stderr and "disk" in failed.stderr
    assert not list(folder.iterdir())


def test_a_migration_is_preceded_by_a_backup_of_the_old_revision(database, monkeypatch, tmp_path):
    monkeypatch.setenv("GRASSHOPPER_DATA", str(tmp_path))
    place, engine = locate(database), engine_for(locate(database))
    with engine.begin() as connection:
        upgrade(connection, "0001")
        connection.execute(schema.notes.insert(), {"key": "daily", "value": "kept"})
    engine.dispose()
    monkeypatch.setattr("grasshopper.store.database.REVISION", "9999")
    monkeypatch.setattr(
        "grasshopper.store.database.upgrade", lambda connection, _: upgrade(connection, "head")
    )
    Database(place).close()
    (backup,) = (locate(str(file)) for file in tmp_path.rglob("*.before-*.db"))
    assert sql(backup, "SELECT version_num, value FROM grasshopper_version, notes") == [("0001", "kept")]


def test_old_backups_are_thinned_out(tmp_path):
    (tmp_path / "mine.db").touch()
    for day in range(500):
        (tmp_path / f"grasshopper-{datetime(2026, 1, 1) + timedelta(day):%Y-%m-%d}-030000.db").touch()
        backups.thin_out(tmp_path)
    days = sorted(file.name[12:22] for file in tmp_path.glob("grasshopper-*"))
    assert days[0] == "2026-06-30" and days[-7:] == [f"2027-05-{day:02}" for day in range(9, 16)]
    assert len(days) < 25 and (tmp_path / "mine.db").exists()


def test_a_damaged_table_is_logged_counted_and_can_be_deleted(games, tmp_path):
    source, (first, second, healthy) = games
    others = f"SELECT id FROM tables WHERE code != '{healthy}'"
    sql(source, f"UPDATE events SET event = '{{' WHERE seq = 20 AND table_id IN ({others})")
    with Server(tmp_path, database=source.file) as server, client_of(server.url) as http:
        host = Seat(http, first, TOKENS[0])
        for refused in (host.ask("GET"), host.ask("GET")):
            assert error_of(refused) == (410, "store-table-damaged") and "retry-after" not in refused.headers
        assert server.output.count("table damaged") == 1
        assert "grasshopper_damaged_tables 1.0" in http.get("/metrics").text
        assert Seat(http, first, TOKENS[1]).ask("DELETE").status_code == 403
        ok(host.ask("DELETE"))
        assert host.ask("GET").status_code == 404
        command = ("tables", "--database", source.file, "--delete")
        assert run_command(*command).returncode == 1
        assert f"{second}  damaged" in run_command(*command, "--state", "damaged").stdout
    assert [(each.code, each.state) for each in list_tables(source)] == [(healthy, "playing")]


@pytest.mark.anyio
async def test_no_statement_needs_sqlite_3_35(games):
    opened, statements = Database(games[0]), []
    event.listen(opened.engine, "before_cursor_execute", lambda *told: statements.append(told[2]))
    sql(games[0], "UPDATE tables SET lease = 1, expires = 1")
    with closing(SqlStore(opened)) as store:
        assert (
            sorted(await store.tables.claim_due(5))
            == sorted(await store.tables.expire(5))
            == sorted(games[1])
        )
    assert statements and not any("RETURNING" in each for each in statements)


def test_a_damaged_table_leaves_its_club_open_and_its_host_can_delete_it(tmp_path):
    place = locate(str(tmp_path / "club.db"))
    with Server(tmp_path, database=place.file) as server, client_of(server.url) as http:
        members = club_of(http, 4)
        code = seated(members[:2])[0].code
        begin_evening(members)
    sql(place, "INSERT INTO events (table_id, seq, event) SELECT id, 99, '{' FROM tables")
    with Server(tmp_path, database=place.file) as server, client_of(server.url) as http:
        ann, bo = (each.through(http) for each in members[:2])
        assert ann.at(code).ask("GET").status_code == 410
        assert ann.get()["tables"] == ann.get("/games") == ann.get("/export")["games"] == []
        assert bo.at(code).ask("DELETE").status_code == 403
        ok(ann.at(code).ask("DELETE"))
        assert ann.at(code).ask("GET").status_code == 404


@pytest.mark.parametrize(
    "damage", ["UPDATE club_events SET event = '{' WHERE seq = 2", "DELETE FROM club_events WHERE seq = 2"]
)
def test_a_damaged_club_says_so_and_replaces_no_good_backup(tmp_path, damage):
    place, good = locate(str(tmp_path / "club.db")), tmp_path / "good.db"
    with Server(tmp_path, database=place.file) as server, client_of(server.url) as http:
        ann, *_ = club_of(http, 4)
        server.kill()
        back_up(place, good)
        before = good.read_bytes()
        sql(place, damage)
        server.start()
        assert error_of(ann.ask("GET")) == error_of(ann.ask("GET")) == (410, "store-club-damaged")
        assert server.output.count("club damaged") == 1
        assert "grasshopper_damaged_clubs 1.0" in http.get("/metrics").text
    with pytest.raises(Damaged, match=ann.club):
        back_up(place, good, overwrite=True)
    assert good.read_bytes() == before
