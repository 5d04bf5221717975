"""Moves, and taking them back."""

import json
from collections.abc import Mapping

from grasshopper.errors import Conflict
from grasshopper.rules import Move, card_named
from grasshopper.table.commands.checks import game_in_play
from grasshopper.table.events import Event
from grasshopper.table.state import Player, Table


def move(
    table: Table,
    asker: Player,
    move_id: str | int,
    version: int,
    move: int | str,
    made: Mapping[str, int | str],
) -> Event | None:
    """`made` holds the moves so far by command. Whether the move is legal shows when the event is applied."""
    command = f"{asker.id}:{json.dumps(move_id)}"
    if isinstance(move, str):
        move = str(card_named(move) or move)
    if command in made:
        if made[command] != move:
            raise Conflict("table-id-used")
        return None
    _check_moment(table, version)
    seat = table.seat_of(asker.id)
    if seat != table.to_move:
        raise Conflict("table-not-your-turn")
    if asker.stand_in:
        raise Conflict("table-stand-in-plays")
    return {"type": "moved", "seat": seat, "move": move, "command": command}


def bot_move(table: Table, thought_about: Table, move: Move) -> Event | None:
    """Nothing if the table has changed meanwhile: the bot then looks again."""
    if table.revision != thought_about.revision:
        return None
    return {"type": "moved", "seat": table.to_move, "move": move if isinstance(move, int) else str(move)}


def take_back(table: Table, _asker: Player, version: int) -> Event:
    _check_moment(table, version)
    if not table.against_bots_alone:
        raise Conflict("table-take-back-in-company")
    if table.earlier is None:
        raise Conflict("table-nothing-to-take-back")
    return {"type": "taken-back"}


def _check_moment(table: Table, version: int) -> None:
    game_in_play(table)
    if table.paused:
        raise Conflict("table-on-pause")
    if version != table.version:
        raise Conflict("table-stale")
