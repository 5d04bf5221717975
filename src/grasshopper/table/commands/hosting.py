"""What the host decides for the whole table."""

from grasshopper.errors import Conflict
from grasshopper.table.commands.checks import game_in_play, must_be_host, must_be_lobby
from grasshopper.table.commands.opening import dealt
from grasshopper.table.events import Event, TableChanged, TableChanges
from grasshopper.table.state import Player, Table


def start(table: Table, asker: Player) -> Event:
    must_be_host(table, asker)
    must_be_lobby(table)
    return dealt(table.players, table.rules, table.youngest)


def change_table(
    table: Table, asker: Player, wishes: TableChanges, ending: bool | None = None
) -> Event | None:
    must_be_host(table, asker)
    changes = wishes.copy()
    if changes.keys() & {"rules", "order", "youngest"}:
        must_be_lobby(table)
    if "paused" in changes or ending is not None:
        game = game_in_play(table)
        if ending is not None:
            changes["last_round"] = game.round.number if ending else None
    if "order" in changes and sorted(changes["order"]) != sorted(player.id for player in table.players):
        raise Conflict("table-order-outdated")
    if (youngest := changes.get("youngest")) is not None:
        table.player(youngest)
    return TableChanged(changes) if changes else None
