"""What a table does by itself: bots move, clocks run out, and the host's role passes on."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from grasshopper import bots
from grasshopper.errors import Problem
from grasshopper.rules import Move, View, plain_move
from grasshopper.service.interfaces import Lane, Workers
from grasshopper.service.room import Room
from grasshopper.service.rooms import Rooms
from grasshopper.service.tasks import Tasks
from grasshopper.table.events import CATCH_UP_SECONDS, ClockRestarted, Event, HostPassed, Moved, TimedOut
from grasshopper.table.state import STAND_IN_LEVEL, Table

log = logging.getLogger(__name__)
HOST_MISSED_FOR = 90.0
# A clock that ran out longer ago did so with nobody watching, or while the server was down.
CLOCK_SLACK = 3.0
_ROOMS_BETWEEN_PAUSES = 50
Action = Callable[[], Awaitable[None]]


class Automation:
    def __init__(self, rooms: Rooms, workers: Workers, tasks: Tasks) -> None:
        self._rooms = rooms
        self._workers = workers
        self._tasks = tasks
        self.acting: dict[Room, asyncio.Task[None]] = {}
        rooms.observers.changed.append(lambda room: self._begin(room, _bot_action(room, workers)))

    async def tick(self) -> None:
        """Notice who has gone away, and what is due."""
        for count, room in enumerate(list(self._rooms.loaded.values()), 1):
            if room.presence.may_lapse(room.local_attendance):
                await room.update_attendance()
            if room not in self.acting and not room.deleted:
                self._begin(room, _bot_action(room, self._workers) or _timed_action(room, self._workers))
            if room.listeners or room.local_attendance.here or room in self.acting:
                room.last_used = time.monotonic()
            if count % _ROOMS_BETWEEN_PAUSES == 0:
                await asyncio.sleep(0.001)
        self._rooms.drop_idle()

    async def take_over_due_tables(self) -> None:
        for code in await self._rooms.store.tables.claim_due(time.time()):
            with suppress(Problem):
                room = await self._rooms.find(code)
                await room.refresh()
                room.moves_bots = True
                self._begin(room, _bot_action(room, self._workers))

    def _begin(self, room: Room, action: Action | None) -> None:
        if action and room not in self.acting:
            self.acting[room] = self._tasks.spawn(self._act(room, action))

    async def _act(self, room: Room, action: Action | None) -> None:
        """After a failure, the next tick tries again."""
        try:
            while action:
                await action()
                action = _bot_action(room, self._workers)
        finally:
            del self.acting[room]


def _bot_action(room: Room, workers: Workers) -> Action | None:
    level = room.table.awaited_bot
    return partial(_move, room, room.table, workers, level, Moved) if level and room.moves_bots else None


def _timed_action(room: Room, workers: Workers) -> Action | None:
    table, now = room.table, time.time()
    if table.pace == "slow":
        due = table.deadline is not None and now >= table.deadline
        return partial(_move, room, table, workers, STAND_IN_LEVEL, TimedOut) if due else None
    successor = None if table.evening else _successor(room, now)
    if successor is not None and not room.log_is_full:
        return partial(_store, room, table, HostPassed(successor))
    deadline = table.deadline
    latest_start = now + CLOCK_SLACK + (CATCH_UP_SECONDS if table.turn_shown is False else 0)
    if deadline is not None and table.turn_since > latest_start:
        # The machine's clock has been set back.
        return partial(_store, room, table, ClockRestarted())
    if deadline is None or now < deadline or not room.attendance.here:
        return None
    if now > deadline + CLOCK_SLACK:
        return partial(_store, room, table, ClockRestarted())
    return partial(_move, room, table, workers, STAND_IN_LEVEL, TimedOut)


def _successor(room: Room, now: float) -> int | None:
    """Who takes the role, once they have waited long enough for the host. It returns with its owner."""
    table, attendance = room.table, room.attendance
    if table.absent_host in attendance.here:
        return table.absent_host
    successor = None
    if table.host not in attendance.here and not table.finished:
        successor = next(
            (each.id for each in table.people if each.id in attendance.attending and not each.left), None
        )
    if successor is None:
        room.host_missed_since = None
    elif room.host_missed_since is None or room.host_missed_since > now:
        room.host_missed_since = now
    elif now - room.host_missed_since >= HOST_MISSED_FOR:
        return successor
    return None


async def _store(room: Room, seen: Table, event: Event) -> None:
    """Nothing if the table has changed meanwhile: the next tick then looks again."""
    await room.change(lambda table: event if table.revision == seen.revision else None)


async def _move(room: Room, seen: Table, workers: Workers, level: str, kind: type[Moved | TimedOut]) -> None:
    assert seen.game and seen.to_move is not None
    move = await _think(workers, seen, level, seen.game.view(seen.to_move))
    await _store(room, seen, kind(seen.to_move, plain_move(move)))


async def _think(workers: Workers, table: Table, level: str, view: View) -> Move:
    """A strong bot that fails twice is replaced for this move, so that the table goes on."""
    if level in ("expert", "champion"):
        # A table with a champion waits for that lane anyway, and so needs no second process.
        lane: Lane = "champion" if any(each.bot == "champion" for each in table.players) else "expert"
        for _ in range(2):
            try:
                return await workers.run(lane, bots.choose, level, table.bot_seed, view)
            except Exception as error:
                log.error("bot failed", extra={"bot": level, "error": type(error).__name__})
        level = STAND_IN_LEVEL
    return await workers.run("simple-bots", bots.choose, level, table.bot_seed, view)
