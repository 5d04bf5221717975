"""What the host decides for the whole table."""

from collections.abc import Mapping
from typing import Any

from grasshopper.errors import Conflict
from grasshopper.table.commands.checks import game_in_play, must_be_host, must_be_lobby
from grasshopper.table.commands.opening import dealt
from grasshopper.table.events import Event
from grasshopper.table.state import Player, Table


def start(table: Table, asker: Player) -> Event:
    must_be_host(table, asker)
    must_be_lobby(table)
    return dealt(table.players, table.rules, table.youngest)


def change_table(table: Table, asker: Player, wishes: Mapping[str, Any]) -> Event | None:
    """`wishes` may hold rules, order, youngest, clock, paused and ending."""
    must_be_host(table, asker)
    changes = dict(wishes)
    if changes.keys() & {"rules", "order", "youngest"}:
        must_be_lobby(table)
    if changes.keys() & {"paused", "ending"}:
        game = game_in_play(table)
        if "ending" in changes:
            changes["last_round"] = game.round.number if changes.pop("ending") else None
    if "order" in changes and sorted(changes["order"]) != sorted(player.id for player in table.players):
        raise Conflict("table-order-outdated")
    if changes.get("youngest") is not None:
        table.player(changes["youngest"])
    return {"type": "table-changed", "changes": changes} if changes else None
