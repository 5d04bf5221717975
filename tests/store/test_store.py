"""The same tests on SQLite and on PostgreSQL."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

from grasshopper.club import events
from grasshopper.errors import Problem
from grasshopper.eventlog import Entry
from grasshopper.service.clubs.room import ClubRoom
from grasshopper.service.interfaces import LogName, Schedule, WriteConflict
from grasshopper.store import Database, SqlStore, locate, schema
from grasshopper.store.logs import LEASE_SECONDS
from grasshopper.store.schema import LOBBY_SECONDS

pytestmark = pytest.mark.anyio
FIRST = Entry(0, None, "{}")


@pytest.fixture
def store(database):
    with closing(SqlStore(Database(locate(database)))) as opened:
        yield opened


def named(name):
    return LogName(name, name.upper())


async def create(store, name, **due):
    await store.tables.append(named(name), [FIRST], Schedule(**due))


@pytest.mark.parametrize("kind", ["tables", "clubs"])
async def test_a_log_is_read_back_in_order_and_takes_no_more_once_deleted(store, kind):
    logs, name = getattr(store, kind), named("a")
    later = [Entry(seq, f"0:{seq}", f'"ő{seq}"') for seq in range(1, 12)]
    for entry in (FIRST, *later):
        await logs.append(name, [entry])
    assert await logs.entries(name, 0) == [FIRST, *later]
    assert await logs.entries(name, 10) == later[9:]
    with pytest.raises(WriteConflict):
        await logs.append(name, later[-1:])
    await logs.delete(name)
    assert await logs.entries(name, 0) == []
    with pytest.raises(WriteConflict):
        await logs.append(name, later[:1])


async def test_a_code_belongs_to_one_table(store):
    await create(store, "a")
    assert (await store.tables.id_of("A"), await store.tables.id_of("B")) == ("a", None)
    with pytest.raises(WriteConflict):
        await store.tables.append(LogName("other", "A"), [FIRST])


async def test_news_are_the_entries_after_the_known_one(postgres):
    with closing(SqlStore(Database(locate(postgres.start().new_database())))) as store:
        await store.tables.append(named("a"), log := [Entry(seq, None, "{}") for seq in range(3)])
        assert await store.sharing.news({named("a"): 1, named("gone"): 0}) == {"a": (log[2:], [])}


async def test_a_conflict_fails_one_write_and_none_of_those_that_share_its_commit(store):
    names = [f"t{number}" for number in range(40)]
    await asyncio.gather(*(create(store, name) for name in names))
    commits = store.threads.commits
    writes = [
        store.tables.append(named(name), [Entry(1, None, str(at))]) for at, name in enumerate([*names, "t7"])
    ]
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert outcomes[:-1] == [None] * 40 and isinstance(outcomes[-1], WriteConflict)
    assert await store.tables.entries(named("t7"), 1) == [Entry(1, None, "7")]
    assert store.threads.commits - commits < 40


async def test_only_lobbies_that_never_started_expire(store):
    for name in ("lobby", "started"):
        await create(store, name, is_lobby=True)
    await store.tables.append(named("started"), [Entry(1, None, "{}")], Schedule())
    assert await store.tables.expire(time.time()) == []
    assert await store.tables.expire(time.time() + 100 * LOBBY_SECONDS) == ["LOBBY"]
    assert len(await store.tables.entries(named("started"), 0)) == 2


async def test_a_lease_that_has_run_out_is_claimed_once(store):
    began, claim = time.time(), store.tables.claim_due
    await claim(began)
    await create(store, "bot", bot_is_due=True)
    await create(store, "person")
    assert await claim(began) == []
    late = time.time() + 2 * LEASE_SECONDS
    assert sorted(await asyncio.gather(claim(late), claim(late))) == [[], ["BOT"]]
    await store.tables.append(named("bot"), [Entry(1, None, "{}")], Schedule())
    assert await claim(late + 1000) == []


async def test_values(store):
    values = store.values
    await asyncio.gather(*(values.put("daily", name) for name in "abc"))
    await values.put("daily", "z")
    await values.put("stale", "old", lifetime=-1)
    assert await values.get_many(["daily", "stale", "never"]) == {"daily": "z"}


def test_the_migrations_give_the_schema(database):
    config = Config()
    config.set_main_option("script_location", "grasshopper.store:migrations")
    assert ScriptDirectory.from_config(config).get_heads() == [schema.REVISION]
    with closing(Database(locate(database))) as opened, opened.engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": schema.VERSION_TABLE})
        assert compare_metadata(context, schema.metadata) == []


def test_those_who_start_together_migrate_once(database):
    with ThreadPoolExecutor(4) as pool:
        opened = list(pool.map(lambda _: Database(locate(database), exclusive=False), range(4)))
    with opened[0].engine.connect() as connection:
        assert connection.scalars(text(f"SELECT * FROM {schema.VERSION_TABLE}")).all() == [schema.REVISION]
    for each in opened:
        each.close()


def test_a_database_of_a_newer_version_is_left_alone(database):
    with closing(Database(locate(database))) as opened, opened.engine.begin() as connection:
        connection.execute(text(f"UPDATE {schema.VERSION_TABLE} SET version_num = '9999'"))
    with pytest.raises(Problem, match="newer Grasshopper"):
        Database(locate(database))


def test_sqlite_is_set_up_to_survive_a_loss_of_power(tmp_path):
    with closing(Database(locate(str(tmp_path / "a.db")))) as opened, opened.engine.connect() as connection:
        settings = [connection.scalar(text(f"PRAGMA {name}")) for name in ("journal_mode", "synchronous")]
    assert settings == ["wal", 2]


async def test_a_clubs_entry_that_was_stored_before_the_connection_broke_is_not_stored_again(
    store, monkeypatch
):
    await store.clubs.append(
        LogName("a"), [events.Founded("Home", "INVITE", "ann", "Ann", "old").entry(0, 0)]
    )
    append = store.clubs.append

    async def append_twice(*entry):
        monkeypatch.setattr(store.clubs, "append", append)
        await append(*entry)
        await append(*entry)

    monkeypatch.setattr(store.clubs, "append", append_twice)
    room = ClubRoom(store.clubs, "a")
    await room.change(lambda _: events.LinkReplaced("ann", "new"))
    assert (room.club.revision, room.club.revoked) == (1, {"old"})
