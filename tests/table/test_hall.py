"""What tables do by themselves. The tests call the hall's rounds by hand, and set the time."""

import asyncio
import threading
import time
from contextlib import asynccontextmanager, closing
from types import SimpleNamespace

import pytest

from grasshopper import Rules, bots, new_game
from grasshopper.errors import NotFound, Unavailable
from grasshopper.table import duties, hall, worker
from grasshopper.table.commands import hosting, opening, playing, seating
from grasshopper.table.hall import Hall
from grasshopper.table.store import Database, Entry, Store, locate
from grasshopper.table.store.log import LOBBY_SECONDS
from grasshopper.table.thinking import Thinkers

pytestmark = pytest.mark.anyio


@pytest.fixture
def clock(monkeypatch):
    """The time of day, which stands still until a test moves it."""
    clock = SimpleNamespace(now=float(round(time.time())))
    monkeypatch.setattr(time, "time", lambda: clock.now)
    return clock


@pytest.fixture
def file(tmp_path):
    return str(tmp_path / "games.db")


@asynccontextmanager
async def hall_on(database):
    with closing(Store(Database(locate(database)))) as store, closing(Thinkers(1)) as thinkers:
        opened = Hall(store, thinkers)
        yield opened
        await opened.stop()


async def settle(*halls):
    """One look around, and whatever it sets going."""
    for each in halls:
        await each.look_around()
        await asyncio.gather(*each.on_duty.values())


async def two_people(at, clock=None):
    """Ben is the first to bid."""
    room = await at.open(opening.new_table("Ann", "ann", Rules(), [], first_dealer=0, clock=clock))
    await room.change(lambda table: seating.join(table, "Ben", "ben"))
    await room.act("ann", hosting.start)
    return room


async def test_a_clock_survives_a_restart_and_then_makes_one_move(database, clock):
    async with hall_on(database) as first:
        table = (await two_people(first, clock=30)).table
    clock.now += 29
    async with hall_on(database) as second:
        room = await second.room(table.code)
        await room.see("ann")
        await settle(second)
        assert room.table == table and room.table.deadline == clock.now + 1
        clock.now += 1
        await settle(second)
        assert (room.table.version, room.table.deadline) == (table.version + 1, clock.now + 30)
        assert not room.table.players[1].stand_in


async def test_a_clock_rests_while_nobody_is_there(file, clock):
    async with hall_on(file) as at:
        room = await two_people(at, clock=30)
        version = room.table.version
        for seconds in (30, 3600):
            clock.now += seconds
            await settle(at)
        await room.see("ben")
        await settle(at)
        assert (room.table.version, room.table.deadline) == (version, clock.now + 30)


async def test_the_hosts_role_passes_to_somebody_who_has_waited(file, clock):
    async def wait(seconds, attending):
        for _ in range(int(seconds) // 10 + 1):
            await room.see("ben", attending=attending)
            await settle(at)
            clock.now += 10

    async with hall_on(file) as at:
        room = await two_people(at)
        version = room.table.version
        # A program that only asks for views takes nobody's role.
        await wait(2 * duties.HOST_MISSED_FOR, attending=False)
        await wait(duties.HOST_MISSED_FOR - 10, attending=True)
        assert room.table.host == 0
        await wait(0, attending=True)
        assert (room.table.host, room.table.version) == (1, version)


async def test_a_game_against_bots_waits_for_its_player(file, clock):
    async with hall_on(file) as at:
        room = await at.open(
            opening.new_table("Ann", "ann", Rules(), ["zero"] * 2, first_dealer=0, clock=5, start=True)
        )
        await settle(at)
        waiting = room.table
        assert waiting.to_move == 0
        clock.now += 86_400
        await settle(at)
        assert room.table is waiting
        await room.act("ann", seating.remove, 0, ())
        await settle(at)
        assert (room.table.game, room.table.host) == (waiting.game, 0)


async def test_an_idle_table_leaves_memory_and_comes_back_the_same(file, monkeypatch):
    async with hall_on(file) as at:
        room = await two_people(at)
        await room.act("ben", playing.move, "first", room.table.version, 1, room.made)
        await settle(at)
        assert at.rooms
        monkeypatch.setattr(hall, "IDLE_SECONDS", -1)
        await settle(at)
        assert not at.rooms
        again, same = await asyncio.gather(at.room(room.table.code), at.room(room.table.code.lower()))
        assert again is same is not room and (again.table, again.made) == (room.table, room.made)


async def test_a_lobby_that_never_started_expires(file, clock):
    async with hall_on(file) as at:
        lobby, game = await at.open(opening.new_table("Ann", "ann", Rules(), [])), await two_people(at)
        clock.now += LOBBY_SECONDS + 1
        await at.expire()
        with pytest.raises(NotFound):
            await at.room(lobby.table.code)
        assert lobby.gone and await at.room(game.table.code) is game


@pytest.mark.parametrize(
    ("event", "code"), [("{", "store-table-damaged"), ('{"type": "later"}', "store-newer")]
)
async def test_a_log_that_cannot_be_read_says_so(file, event, code):
    async with hall_on(file) as at:
        table = (await two_people(at)).table
        await at.store.append(table.id, table.code, Entry(table.revision + 1, None, event))
        at.rooms.clear()
        with pytest.raises(Unavailable) as caught:
            await at.room(table.code)
        assert caught.value.code == code


async def test_an_arranged_table_goes_on_with_the_bots_asked_for(file, monkeypatch):
    threads = set()
    choose = worker.choose
    monkeypatch.setattr(
        worker, "choose", lambda *all: threads.add(threading.current_thread()) or choose(*all)
    )
    game, bot = new_game(["Pip", "Ann", "Momo"], seed=1), bots.create("random", 5)
    while game.round.number < 4 or game.round.bidding or game.to_move != 2:
        game = game.after(bot.choose(game.view(game.to_move)))
    async with hall_on(file) as at:
        room = await at.open(
            opening.arranged_table(game, 1, "ann", ["random"] * 3, kind="what-if", bot_seed=5)
        )
        assert room.table.game == game and room.table.practice
        await settle(at)
    while game.to_move != 1:
        game = game.after(bot.choose(game.view(game.to_move)))
    assert room.table.game == game
    assert threads and threading.current_thread() not in threads


async def test_the_bots_of_a_process_that_died_are_taken_over(database, clock):
    async with hall_on(database) as first:
        events = opening.new_table("Ann", "ann", Rules(), ["zero"] * 2, first_dealer=0, start=True)
        code = (await first.open(events)).table.code
    clock.now += 5
    async with hall_on(database) as second:
        await second.take_over_bots()
        await settle(second)
        assert second.rooms[code].table.game.round.bids == (None, 0, 0)


async def test_a_move_that_was_stored_just_as_the_connection_broke_is_not_made_twice(database, monkeypatch):
    async def store_and_fail(*arguments, **options):
        await append(*arguments, **options)
        raise Unavailable("store-unavailable")

    async with hall_on(database) as at:
        room = await two_people(at)
        version, append = room.table.version, at.store.append
        with monkeypatch.context() as patch, pytest.raises(Unavailable):
            patch.setattr(at.store, "append", store_and_fail)
            await room.act("ben", playing.move, "first", version, 1, room.made)
        await room.act("ben", playing.move, "first", version, 1, room.made)
        assert (room.table.version, room.table.game.round.bids) == (version + 1, (None, 1))
