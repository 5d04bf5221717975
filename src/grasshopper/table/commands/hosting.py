"""What the host decides for the whole table."""

from grasshopper.errors import Conflict
from grasshopper.rules import Game
from grasshopper.table.commands.checks import check_clock, game_in_play, must_be_host, must_be_lobby
from grasshopper.table.commands.opening import dealt
from grasshopper.table.events import Event, TableChanged, TableChanges
from grasshopper.table.state import Player, Table


def start(table: Table, asker: Player) -> Event:
    must_be_host(table, asker)
    must_be_lobby(table)
    return dealt(table.players, table.rules, table.youngest)


def change_table(
    table: Table, asker: Player, wishes: TableChanges, ending: bool | None = None, seen: int | None = None
) -> Event | None:
    """`seen` is the round on the asker's screen. Any player may end a pause."""
    if wishes != {"paused": False} or ending is not None:
        must_be_host(table, asker)
    changes = wishes.copy()
    if changes.keys() & {"rules", "order", "youngest", "pace"}:
        must_be_lobby(table)
    if changes.get("pace", table.pace) != table.pace:
        changes.setdefault("clock", None)
    check_clock(changes.get("clock"), changes.get("pace", table.pace))
    if "paused" in changes or ending is not None:
        game = game_in_play(table)
        if ending is not None:
            changes["last_round"] = _last_round(game, seen) if ending else None
    if "order" in changes and sorted(changes["order"]) != sorted(player.id for player in table.players):
        raise Conflict("table-order-outdated")
    if (youngest := changes.get("youngest")) is not None:
        table.player(youngest)
    return TableChanged(changes) if changes else None


def _last_round(game: Game, seen: int | None) -> int:
    """A round is dealt while people still look at the one before. Until a card is played it can go."""
    now = game.round
    if seen is None or seen >= now.number:
        return now.number
    if seen == now.number - 1 > 0 and not (now.tricks or now.on_table):
        return seen
    raise Conflict("table-round-passed", round=seen)
