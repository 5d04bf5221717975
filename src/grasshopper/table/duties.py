"""What a table does by itself: bots move, clocks run out, and the host's role passes on."""

from collections.abc import Awaitable, Callable
from functools import partial

from grasshopper.table.commands.playing import bot_move
from grasshopper.table.events import Event
from grasshopper.table.room import Room
from grasshopper.table.state import STAND_IN_LEVEL, Table
from grasshopper.table.thinking import Thinkers

HOST_MISSED_FOR = 90.0
# A clock that ran out longer ago did so with nobody watching, or while the server was down.
CLOCK_SLACK = 3.0
Duty = Callable[[], Awaitable[None]]


def bot_duty(room: Room, thinkers: Thinkers) -> Duty | None:
    level = room.table.awaited_bot
    return partial(_move, room, room.table, thinkers, level) if level and room.moves_bots else None


def timed_duty(room: Room, thinkers: Thinkers, now: float) -> Duty | None:
    table = room.table
    heir = _heir(room, now)
    if heir is not None:
        return partial(_store, room, table, {"type": "host-passed", "host": heir})
    deadline = table.deadline
    if deadline is None or now < deadline or not room.attendance.here:
        return None
    if now > deadline + CLOCK_SLACK:
        return partial(_store, room, table, {"type": "clock-restarted"})
    return partial(_move, room, table, thinkers, STAND_IN_LEVEL)


def _heir(room: Room, now: float) -> int | None:
    """Who takes the role, once they have waited long enough for the host."""
    table, attendance = room.table, room.attendance
    heir = None
    if table.host not in attendance.here and not table.finished:
        heir = next(
            (each.id for each in table.people if each.id in attendance.attending and not each.left), None
        )
    if heir is None:
        room.host_missed_since = None
    elif room.host_missed_since is None:
        room.host_missed_since = now
    elif now - room.host_missed_since >= HOST_MISSED_FOR:
        return heir
    return None


async def _store(room: Room, seen: Table, event: Event) -> None:
    await room.change(lambda table: event if table.revision == seen.revision else None)


async def _move(room: Room, seen: Table, thinkers: Thinkers, level: str) -> None:
    assert seen.game is not None
    company = {player.bot for player in seen.players}
    move = await thinkers.choose(level, seen.bot_seed, seen.game.view(seen.to_move), company)
    await room.change(partial(bot_move, thought_about=seen, move=move))
