"""Moves, and taking them back."""

from grasshopper.errors import Conflict
from grasshopper.table.commands.checks import check_moment, must_be_no_evening
from grasshopper.table.events import Event, Hinted, Moved, TakenBack, TurnShown
from grasshopper.table.state import Player, Table


def move(table: Table, asker: Player, version: int, move: int | str) -> Event:
    """Applying the event checks that the move is legal."""
    check_moment(table, version)
    seat = table.seat_of(asker.id)
    if seat != table.to_move:
        raise Conflict("table-not-your-turn")
    if asker.stand_in:
        raise Conflict("table-stand-in-plays")
    return Moved(seat, move)


def take_back(table: Table, _asker: Player, version: int) -> Event:
    must_be_no_evening(table)
    if table.kind == "challenge":
        raise Conflict("challenge-no-take-back")
    check_moment(table, version)
    if not table.against_bots_alone:
        raise Conflict("table-take-back-in-company")
    if table.earlier is None:
        raise Conflict("table-nothing-to-take-back")
    return TakenBack()


def note_hint(table: Table, asker: Player) -> Event | None:
    return None if asker.id in table.hinted else Hinted(asker.id)


def show_turn(table: Table, asker: Player, version: int, shown: bool) -> Event | None:
    """The clock waits once for a page that is behind, and starts afresh once when the page has caught up."""
    runs = (
        table.pace == "live"
        and version == table.version
        and table.deadline is not None
        and table.awaited is asker
    )
    return TurnShown(shown) if runs and table.turn_shown not in (True, shown) else None
