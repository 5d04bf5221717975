"""What happens at a table, as it is stored. Every later release must go on reading these events."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from grasshopper.errors import Unavailable
from grasshopper.rules import Deal, Game, Rules
from grasshopper.rules.cards import CARDS_BY_NAME
from grasshopper.table.state import Earlier, Player, Table

# Plain JSON data with a "type". The room adds "at", in seconds since 1970.
Event = dict[str, Any]


def apply(table: Table | None, event: Event) -> Table:
    """The table after `event`. A log starts from None."""
    if table is None:
        return _opened(event)
    if event["type"] not in _EFFECTS:
        raise Unavailable("store-newer")
    changes = _EFFECTS[event["type"]](table, event)
    if table.game is None or "game" in changes:
        changes["version"] = table.version + 1
    return replace(table, revision=table.revision + 1, **changes)


def fold(events: Sequence[Event]) -> Table:
    table = apply(None, events[0])
    for event in events[1:]:
        table = apply(table, event)
    return table


def written_deal(deal: Deal) -> Event:
    return {"hands": [" ".join(map(str, hand)) for hand in deal.hands], "trump": str(deal.trump_card)}


def _read_deal(written: Event) -> Deal:
    hands = (tuple(CARDS_BY_NAME[name] for name in hand.split()) for hand in written["hands"])
    return Deal(tuple(hands), CARDS_BY_NAME[written["trump"]])


def _opened(event: Event) -> Table:
    players = tuple(Player(**fields) for fields in event["players"])
    return Table(
        id=event["id"],
        code=event["code"],
        kind=event["kind"],
        bot_seed=event["bot_seed"],
        rules=Rules(**event["rules"]),
        players=players,
        host=event["host"],
        next_player_id=max(player.id for player in players) + 1,
        youngest=event["youngest"],
        clock=event["clock"],
        practice=event["practice"],
    )


# Each of the following gives the fields of the table that its event changes.
Changes = dict[str, Any]


def _seated(table: Table, event: Event) -> Changes:
    player = Player(**event["player"])
    return {"players": (*table.players, player), "next_player_id": player.id + 1}


def _unseated(table: Table, event: Event) -> Changes:
    gone = table.player(event["player"])
    return {
        "players": tuple(player for player in table.players if player is not gone),
        "host": event["host"],
        "youngest": None if table.youngest == gone.id else table.youngest,
        "revoked": _revoked(table, gone, "table-seat-removed"),
    }


def _table_changed(table: Table, event: Event) -> Changes:
    changes: Changes = dict(event["changes"])
    if "rules" in changes:
        changes["rules"] = Rules(**changes["rules"])
    if "order" in changes:
        changes["players"] = tuple(map(table.player, changes.pop("order")))
    if "clock" in changes or "paused" in changes:
        changes["turn_since"] = event["at"]
    return changes


def _player_changed(table: Table, event: Event) -> Changes:
    player = table.player(event["player"])
    changes = {"players": _with_player(table, player, **event["changes"]), "host": event["host"]}
    if "stand_in" in event["changes"] and table.awaited in (None, player):
        changes["turn_since"] = event["at"]
    return changes


def _link_reissued(table: Table, event: Event) -> Changes:
    player = table.player(event["player"])
    count = player.links_reissued + 1
    return {
        "players": _with_player(table, player, token_hash=event["token_hash"], links_reissued=count),
        "revoked": _revoked(table, player, "table-link-replaced"),
    }


def _started(table: Table, event: Event) -> Changes:
    names = [player.name for player in table.players]
    game = Game.start(names, table.rules, list(map(_read_deal, event["deals"])), event["first_dealer"])
    for move in event["moves"]:
        game = game.after(move)
    return {"game": game, "started_at": event["at"], "turn_since": event["at"]}


def _moved(table: Table, event: Event) -> Changes:
    assert table.game is not None
    changes = {"game": table.game.after(event["move"]), "turn_since": event["at"]}
    if table.players[event["seat"]].bot is None and table.against_bots_alone:
        changes["earlier"] = Earlier(table.game, table.earlier)
    return changes


def _taken_back(table: Table, event: Event) -> Changes:
    assert table.earlier is not None
    back = table.earlier
    return {"game": back.game, "earlier": back.earlier, "practice": True, "turn_since": event["at"]}


def _with_player(table: Table, changed: Player, **fields: Any) -> tuple[Player, ...]:
    return tuple(replace(player, **fields) if player is changed else player for player in table.players)


def _revoked(table: Table, player: Player, why: str) -> tuple[tuple[str, str], ...]:
    return (*table.revoked, (player.token_hash, why)) if player.token_hash else table.revoked


_EFFECTS: dict[str, Callable[[Table, Event], Changes]] = {
    "seated": _seated,
    "unseated": _unseated,
    "table-changed": _table_changed,
    "player-changed": _player_changed,
    "link-reissued": _link_reissued,
    "started": _started,
    "moved": _moved,
    "taken-back": _taken_back,
    "clock-restarted": lambda _, event: {"turn_since": event["at"]},
    "host-passed": lambda _, event: {"host": event["host"]},
    "rematch-opened": lambda _, event: {"rematch": event["code"]},
}
