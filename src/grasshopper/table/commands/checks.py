"""The conditions that several commands share."""

from collections.abc import Iterable

from grasshopper.errors import Conflict, NotAllowed, Problem
from grasshopper.names import clean_name, name_key
from grasshopper.rules import Game
from grasshopper.table.state import Pace, Player, Table

LONGEST_LIVE_CLOCK = 3600


def must_be_host(table: Table, player: Player) -> None:
    if player.id not in (table.host, table.owner):
        raise NotAllowed("table-host-only")


def must_be_owner(table: Table, player: Player) -> None:
    """Whoever holds the role for an absent host runs the game, but can take nothing from them."""
    must_be_host(table, player)
    if player.id != table.owner:
        raise NotAllowed("table-owner-only", name=table.player(table.owner).name)


def must_be_no_evening(table: Table) -> None:
    if table.evening:
        raise NotAllowed("club-not-at-an-evening")


def check_clock(clock: int | None, pace: Pace) -> None:
    if pace == "live" and clock and clock > LONGEST_LIVE_CLOCK:
        raise Problem("server-field-too-high", field="clock", bound=str(LONGEST_LIVE_CLOCK))


def must_be_lobby(table: Table) -> None:
    if table.game is not None:
        raise Conflict("table-started")


def game_in_play(table: Table) -> Game:
    if table.game is None:
        raise Conflict("table-not-started")
    if table.finished:
        raise Conflict("table-finished")
    return table.game


def check_moment(table: Table, version: int) -> None:
    game_in_play(table)
    if table.paused:
        raise Conflict("table-on-pause")
    if version != table.version:
        raise Conflict("table-stale")


def free_name(typed: str, others: Iterable[Player]) -> str:
    name = clean_name(typed)
    if any(name_key(other.name) == name_key(name) for other in others):
        raise Conflict("table-name-taken", name=name)
    return name
