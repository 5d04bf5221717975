"""Whatever is damaged comes back from a backup. Nothing else changes, and nothing deleted returns."""

import asyncio
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from grasshopper.errors import Damaged, Problem
from grasshopper.store import Database, locate
from grasshopper.store.copying import back_up
from grasshopper.store.restoring import restore
from tests.helpers import EXAMPLES, ROOT, run_command
from tests.support.server import Server, wait_for
from tests.support.service import ask, play_out, service_on

PAGE = 4096
LOGS = {"events": "table_id", "club_events": "club_id"}


def sql(file, *statements):
    with closing(sqlite3.connect(file)) as connection, connection:
        return [connection.execute(each).fetchall() for each in statements][-1]


def contents(file):
    parts = ("* FROM events", "* FROM club_events", "id, code FROM tables", "id FROM clubs", "* FROM alarms")
    return [sorted(sql(file, f"SELECT {part}"), key=repr) for part in parts]


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    """A store and its backup. Since that, a table and a club were deleted."""
    folder = tmp_path_factory.mktemp("stored")

    async def fill():
        async with service_on(folder / "games.db") as service:
            clubs = [
                await ask(service, "POST", "clubs", name=name, member="Ann") for name in ("Kept", "Gone")
            ]
            record = (EXAMPLES / "four-players.json").read_bytes()
            await ask(service, "POST", f"clubs/{clubs[0].club}/games", clubs[0].token, content=record)
            await ask(service, "PATCH", f"clubs/{clubs[0].club}", clubs[0].token, name="Home")
            game = {"name": "Ann", "bots": ["zero"], "start": True, "pace": "slow", "clock": 9999}
            tables = [await ask(service, "POST", "tables", **game) for _ in range(2)]
            for table in tables:
                await play_out(service, table.code, [table.token], moves=3)
                await asyncio.gather(*service.automation.acting.values())
            back_up(locate(str(folder / "games.db")), folder / "good.db")
            await ask(service, "DELETE", f"clubs/{clubs[1].club}", clubs[1].token)
            await ask(service, "DELETE", f"tables/{tables[1].code}", tables[1].token)
        return clubs, tables

    return folder, *asyncio.run(fill())


@pytest.fixture
def copy(stored, tmp_path):
    def copy():
        for each in tmp_path.iterdir():
            each.unlink()
        return [shutil.copy(stored[0] / name, tmp_path / name) for name in ("games.db", "good.db")]

    return copy


def mend(file, good, *names):
    return [each.code for each in restore(locate(str(good)), locate(str(file)), names)]


def assert_all_comes_back(file, good, expected, what):
    before = good.read_bytes()
    with pytest.raises(Problem):
        back_up(locate(str(file)), good, overwrite=True)
    told = mend(file, good)
    assert good.read_bytes() == before and contents(file) == expected, what
    assert set(told) <= {"restore-whole", "restore-rebuilt", "restore-notes"} and mend(file, good) == [], what


def test_each_row_damaged_in_turn(copy):
    expected = contents(file := copy()[0])
    damages = [
        f"UPDATE {name} SET event = '{{' WHERE {key} = '{log}' AND seq = {seq}"
        for name, key in LOGS.items()
        for log, seq in sql(file, f"SELECT {key}, seq FROM {name}")
    ]
    damages += [
        "UPDATE club_events SET records = '{' WHERE records IS NOT NULL",
        "UPDATE tables SET code = 'x'",
    ]
    damages += ["DELETE FROM tables", "DELETE FROM clubs", "DELETE FROM events WHERE seq = 3"]
    damages += ["UPDATE notes SET value = char(0)"]
    for damage in damages:
        file, good = copy()
        sql(file, damage)
        assert_all_comes_back(file, good, expected, damage)


def test_each_page_zeroed_in_turn(copy):
    file, _ = copy()
    expected, healthy = contents(file), file.read_bytes()
    for (page,) in sql(file, "SELECT pageno FROM dbstat"):
        file, good = copy()
        file.write_bytes(healthy[: (page - 1) * PAGE] + bytes(PAGE) + healthy[page * PAGE :])
        assert_all_comes_back(file, good, expected, f"page {page}")


def test_what_came_after_the_backup_stays(stored, copy):
    (file, good), club = copy(), stored[1][0]

    async def rename(*names):
        async with service_on(file) as service:
            for name in names:
                await ask(service, "PATCH", f"clubs/{club.club}", club.token, name=name)
            return (await ask(service, "GET", f"clubs/{club.club}", club.token)).name

    asyncio.run(rename("Third", "Fourth"))
    sql(file, "UPDATE club_events SET event = '{' WHERE seq = 1")
    assert (mend(file, good), asyncio.run(rename())) == (["restore-whole"], "Fourth")
    assert mend(file, good, club.club) == ["restore-left-alone"]
    sql(file, "UPDATE club_events SET event = '{' WHERE seq = 3")
    said = run_command("restore", good, "--database", file)
    assert (said.returncode, asyncio.run(rename())) == (1, "Fourth") and "lost: 1" in said.stderr


def test_what_was_deleted_comes_back_only_by_its_name(stored, copy):
    (file, good), (_, clubs, tables) = copy(), stored
    assert "Nothing is damaged" in run_command("restore", good, "--database", file).stdout
    with pytest.raises(Problem, match="BBBBBB"):
        mend(file, good, tables[1].code, "BBBBBB")
    assert len(sql(file, "SELECT * FROM tables")) == 1
    said = run_command("restore", good, tables[1].code.lower(), clubs[1].club, "--database", file)
    assert said.stdout.count("restored") == 2 and contents(file) == contents(good)


def test_a_damaged_club_is_listed_and_mended_on_postgresql(stored, postgres):
    import psycopg

    url, good = postgres.start().new_database(), stored[0] / "good.db"
    assert "Tables: 2. Clubs: 2." in run_command("migrate", good, url).stdout
    with psycopg.connect(url) as database:
        database.execute("UPDATE club_events SET event = '{' WHERE seq = 1")
    assert f"{stored[1][0].club}  damaged" in run_command("clubs", "--database", url).stdout
    assert mend(url, good) == ["restore-whole"]


def test_another_programs_file_is_left_alone(stored, tmp_path):
    (file := tmp_path / "letter.txt").write_text("Dear Ann " * 1000)
    with pytest.raises(Problem) as refusal:
        mend(file, stored[0] / "good.db")
    assert not isinstance(refusal.value, Damaged) and [each.name for each in tmp_path.iterdir()] == [
        "letter.txt"
    ]


@pytest.mark.parametrize("family", [False, True])
def test_a_server_backs_up_unasked_and_for_its_owner_alone(tmp_path, family):
    with Server(tmp_path, family=family, env={"GRASSHOPPER_BACKUPS": ""}):
        (backup,) = wait_for(lambda: list(tmp_path.glob("games-backups/grasshopper-*.db")))
    assert [stat.S_IMODE(each.stat().st_mode) for each in (backup.parent, backup)] == [0o700, 0o600]


def test_an_upgrade_clears_away_what_a_killed_one_has_left(tmp_path):
    file = shutil.copy(ROOT / "tests/fixtures/v2/clubs.db", tmp_path / "games.db")
    (tmp_path / ".games.db-upgrade-killed").mkdir()
    Database(locate(str(file))).close()
    assert not any(each.is_dir() for each in tmp_path.iterdir())
