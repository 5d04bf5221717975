"""What tables do by themselves. The tests call the service's ticks by hand, and set the time."""

import asyncio
import threading
import time
from types import SimpleNamespace

import pytest

from grasshopper import Rules, bots, new_game
from grasshopper.errors import Damaged, NotAllowed, NotFound, TooMany, Unavailable
from grasshopper.eventlog import Entry
from grasshopper.service import automation
from grasshopper.service.rooms import Rooms
from grasshopper.store.schema import LOBBY_SECONDS
from grasshopper.table.commands import opening, seating
from grasshopper.table.keys import digest, new_token
from grasshopper.table.presence import REQUEST_COUNTS_FOR
from tests.support.service import ask, service_on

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


class Seat:
    def __init__(self, service, room, token):
        self.ask = lambda method, path="", **body: ask(
            service, method, f"tables/{room.name.code}{path}", token, **body
        )
        self.view = lambda: room.view(digest(token))

    def start(self):
        return self.ask("POST", "/start")

    def move(self, move_id, version, move):
        return self.ask("POST", "/moves", id=move_id, version=version, move=move)

    def change_table(self, **wishes):
        return self.ask("PATCH", **wishes)

    def show_turn(self, version, shown):
        return self.ask("POST", "/shown", version=version, shown=shown)


def opened(service, events):
    return service.rooms.open(events, new_token())


async def settle(service):
    """One tick, and whatever it sets going."""
    await service.automation.tick()
    await asyncio.gather(*service.automation.acting.values())


async def two_people(at, **options):
    """Ben is the first to bid."""
    room = await opened(at, opening.new_table("Ann", digest("ann"), Rules(), [], first_dealer=0, **options))
    await room.change(lambda table: seating.join(table, "Ben", digest("ben")))
    await Seat(at, room, "ann").start()
    return room


async def test_a_clock_survives_a_restart_and_then_makes_one_move(database, clock):
    async with service_on(database) as first:
        table = (await two_people(first, clock=30)).table
    clock.now += 29
    async with service_on(database) as second:
        room = await second.rooms.find(table.code)
        await room.see(digest("ann"))
        await settle(second)
        assert room.table == table and room.table.deadline == clock.now + 1
        clock.now += 1
        await settle(second)
        assert (room.table.version, room.table.deadline) == (table.version + 1, clock.now + 30)
        assert not room.table.players[1].stand_in


async def test_a_clock_rests_while_nobody_is_there(file, clock):
    async with service_on(file) as at:
        room = await two_people(at, clock=30)
        version = room.table.version
        for seconds in (30, 3600):
            clock.now += seconds
            await settle(at)
        await room.see(digest("ben"))
        await settle(at)
        assert (room.table.version, room.table.deadline) == (version, clock.now + 30)


async def test_the_hosts_role_passes_to_somebody_who_has_waited(file, clock):
    async def wait(seconds, attending):
        for _ in range(int(seconds) // 10 + 1):
            await room.see(digest("ben"), attending=attending)
            await settle(at)
            clock.now += 10

    async with service_on(file) as at:
        room = await two_people(at)
        version = room.table.version
        # A program that only asks for views takes nobody's role.
        await wait(2 * automation.HOST_MISSED_FOR, attending=False)
        await wait(automation.HOST_MISSED_FOR - 10, attending=True)
        assert room.table.host == 0
        await wait(0, attending=True)
        assert (room.table.host, room.table.version) == (1, version)


async def test_a_role_that_passed_for_absence_returns_with_its_owner(file, clock):
    async with service_on(file) as at:
        room = await two_people(at)
        await Seat(at, room, "ann").change_table(paused=True)
        clock.now += REQUEST_COUNTS_FOR
        room.presence.connect(1)
        await room.update_attendance()
        for _ in range(2):
            await settle(at)
            clock.now += automation.HOST_MISSED_FOR
        assert [(seat.host, seat.owner) for seat in room.view(None).seats] == [(False, True), (True, False)]
        for method, path in (("DELETE", ""), ("POST", "/players/0/link")):
            with pytest.raises(NotAllowed, match="Only Ann"):
                await Seat(at, room, "ben").ask(method, path)
        await room.see(digest("ann"))
        assert not (await Seat(at, room, "ann").change_table(paused=False, clock=60)).paused
        await settle(at)
        assert [(seat.host, seat.owner) for seat in room.view(None).seats] == [(True, True), (False, False)]


async def test_a_clock_gives_its_whole_time_from_when_the_turn_is_on_screen(file, clock):
    async with service_on(file) as at:
        room = await two_people(at, clock=30)
        ann, ben, version = Seat(at, room, "ann"), Seat(at, room, "ben"), room.table.version
        assert (await ann.show_turn(version, False)).clock.left == 30
        assert (await ben.show_turn(version - 1, False)).clock.left == 30
        await ben.show_turn(version, False)
        clock.now += 40
        assert (await ben.show_turn(version, False)).clock.left == 35
        assert (await ben.show_turn(version, True)).clock.left == 30
        # A reload wins no more time.
        clock.now += 30
        for shown in (False, True):
            assert (await ben.show_turn(version, shown)).clock.left == 0
        await room.see(digest("ann"))
        await settle(at)
        assert [seat.late_moves for seat in ann.view().seats] == [0, 1]
        assert [(each.round, each.place) for each in ann.view().by_bots] == [(1, 0)]


async def test_a_game_against_bots_waits_for_its_player(file, clock):
    async with service_on(file) as at:
        room = await opened(
            at,
            opening.new_table(
                "Ann", digest("ann"), Rules(), ["zero"] * 2, first_dealer=0, clock=5, start=True
            ),
        )
        await settle(at)
        waiting = room.table
        assert waiting.to_move == 0
        clock.now += 86_400
        await settle(at)
        assert room.table is waiting
        await Seat(at, room, "ann").ask("DELETE", "/players/0")
        await settle(at)
        assert (room.table.game, room.table.host) == (waiting.game, 0)


async def test_an_idle_table_leaves_memory_and_comes_back_the_same(file, monkeypatch):
    async with service_on(file) as at:
        room = await two_people(at)
        await Seat(at, room, "ben").move("first", room.table.version, 1)
        await settle(at)
        assert at.rooms.loaded
        monkeypatch.setattr(Rooms, "idle_seconds", -1)
        await settle(at)
        assert not at.rooms.loaded
        again, same = await asyncio.gather(
            at.rooms.find(room.table.code), at.rooms.find(room.table.code.lower())
        )
        assert again is same is not room and again.table == room.table
        repeated = await Seat(at, again, "ben").move("first", room.table.version - 1, 1)
        assert repeated.version == room.table.version


async def test_a_lobby_that_never_started_expires(file, clock):
    async with service_on(file) as at:
        lobby, game = (
            await opened(at, opening.new_table("Ann", digest("ann"), Rules(), [])),
            await two_people(at),
        )
        clock.now += LOBBY_SECONDS + 1
        await at.rooms.expire()
        with pytest.raises(NotFound):
            await at.rooms.find(lobby.table.code)
        assert lobby.deleted and await at.rooms.find(game.table.code) is game


@pytest.mark.parametrize(
    ("event", "code"),
    [
        ("{", "store-table-damaged"),
        ('{"type": "later"}', "store-newer"),
        ('{"type": "opened", "players": [], "host": 0, "rules": {"follow_suit": true}}', "store-newer"),
    ],
)
async def test_a_log_that_cannot_be_read_says_so(file, event, code):
    async with service_on(file) as at:
        room = await two_people(at)
        table = room.table
        await at.rooms.store.tables.append(room.name, [Entry(table.revision + 1, None, event)])
        at.rooms.loaded.clear()
        with pytest.raises(Unavailable if code == "store-newer" else Damaged) as caught:
            await at.rooms.find(table.code)
        assert caught.value.code == code


async def test_an_arranged_table_goes_on_with_the_bots_asked_for(file, monkeypatch):
    threads = set()
    choose = bots.choose
    monkeypatch.setattr(bots, "choose", lambda *all: threads.add(threading.current_thread()) or choose(*all))
    game, bot = new_game(["Pip", "Ann", "Momo"], seed=1), bots.create("random", 5)
    while game.round.number < 4 or game.round.bidding or game.to_move != 2:
        game = game.after(bot.choose(game.view(game.to_move)))
    async with service_on(file) as at:
        room = await opened(
            at, opening.arranged_table(game, 1, digest("ann"), ["random"] * 3, kind="what-if", bot_seed=5)
        )
        assert room.table.game == game and room.table.practice
        await settle(at)
    while game.to_move != 1:
        game = game.after(bot.choose(game.view(game.to_move)))
    assert room.table.game == game
    assert threads and threading.current_thread() not in threads


async def test_the_bots_of_a_process_that_died_are_taken_over(database, clock):
    async with service_on(database) as first:
        events = opening.new_table("Ann", digest("ann"), Rules(), ["zero"] * 2, first_dealer=0, start=True)
        code = (await opened(first, events)).table.code
    clock.now += 5
    async with service_on(database) as second:
        await second.automation.take_over_due_tables()
        await settle(second)
        assert second.rooms.loaded[code].table.game.round.bids == (None, 0, 0)


async def test_a_move_that_was_stored_just_as_the_connection_broke_is_not_made_twice(database, monkeypatch):
    async def store_and_fail(*arguments, **options):
        await append(*arguments, **options)
        raise Unavailable("store-unavailable")

    async with service_on(database) as at:
        room = await two_people(at)
        version, append = room.table.version, at.rooms.store.tables.append
        with monkeypatch.context() as patch, pytest.raises(Unavailable):
            patch.setattr(at.rooms.store.tables, "append", store_and_fail)
            await Seat(at, room, "ben").move("first", version, 1)
        await Seat(at, room, "ben").move("first", version, 1)
        assert (room.table.version, room.table.game.round.bids) == (version + 1, (None, 1))


async def test_a_clock_that_is_set_back_freezes_nothing(file, clock):
    async with service_on(file) as at:
        room = await two_people(at, clock=30)
        await Seat(at, room, "ann").ask("POST", "/reactions", reaction="wow")
        await room.see(digest("ann"))
        clock.now -= 3600
        await room.see(digest("ben"))
        await settle(at)
        assert room.view(None).clock.left == 30 and not room.view(None).reactions
        clock.now += 30
        await room.see(digest("ben"))
        await settle(at)
        assert [(seat.away, seat.late_moves) for seat in room.view(None).seats] == [(True, 0), (False, 1)]


async def test_a_table_paused_at_the_limit_of_its_log_can_be_resumed(file, monkeypatch):
    async with service_on(file) as at:
        room = await two_people(at)
        ann = Seat(at, room, "ann")
        await ann.change_table(paused=True)
        monkeypatch.setattr("grasshopper.service.room.MAX_EVENTS", room.table.revision)
        assert not (await ann.change_table(paused=False)).paused
        for paused in (True, False):
            with pytest.raises(TooMany):
                await ann.change_table(paused=paused)
        await Seat(at, room, "ben").move("first", room.table.version, 1)
