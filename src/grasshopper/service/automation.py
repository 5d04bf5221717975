"""What a table does by itself: bots move, clocks run out, and the host's role passes on."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

from grasshopper import bots
from grasshopper.rules import Move, View, plain_move
from grasshopper.service.interfaces import Lane, Workers
from grasshopper.service.room import Room
from grasshopper.table.events import CATCH_UP_SECONDS, ClockRestarted, Event, HostPassed, Moved, TimedOut
from grasshopper.table.state import STAND_IN_LEVEL, Table

log = logging.getLogger(__name__)
HOST_MISSED_FOR = 90.0
# A clock that ran out longer ago did so with nobody watching, or while the server was down.
CLOCK_SLACK = 3.0
Action = Callable[[], Awaitable[None]]


def bot_action(room: Room, workers: Workers) -> Action | None:
    level = room.table.awaited_bot
    return partial(_move, room, room.table, workers, level, Moved) if level and room.moves_bots else None


def timed_action(room: Room, workers: Workers, now: float) -> Action | None:
    table = room.table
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
