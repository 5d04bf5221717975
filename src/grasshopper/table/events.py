"""What happens at a table. Each event says which fields of the table it changes.

An event's name and fields are its stored form, which every later release must go on reading.
"""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, TypedDict

from grasshopper.rules import Card, Deal, Game, Rules, plain_move
from grasshopper.rules.cards import CARDS_BY_NAME
from grasshopper.table.state import Earlier, Player, Table

Changes = dict[str, Any]


@dataclass(frozen=True)
class Opened:
    """The first entry of every log. The service fills in `id` and `code`."""

    type: ClassVar = "opened"
    players: tuple[Player, ...]
    host: int
    rules: Rules
    kind: str = "game"
    youngest: int | None = None
    clock: int | None = None
    practice: bool = False
    bot_seed: int = field(default_factory=lambda: secrets.randbits(62), repr=False)
    id: str = ""
    code: str = field(default="", repr=False)

    def table(self) -> Table:
        return Table(**vars(self), next_player_id=max(player.id for player in self.players) + 1)


@dataclass(frozen=True)
class Event:
    """Any later entry. `at` is when it was stored, in seconds since 1970."""

    type: ClassVar[str]
    # A client sends a move again after a lost answer, and this key shows that it is the same one.
    idempotency_key: str | None = field(default=None, kw_only=True)

    def effect(self, table: Table, at: float) -> Changes:
        raise NotImplementedError

    def apply(self, table: Table, at: float) -> Table:
        changes = self.effect(table, at)
        if table.game is None or "game" in changes:
            changes["version"] = table.version + 1
        return replace(table, revision=table.revision + 1, **changes)


@dataclass(frozen=True)
class Seated(Event):
    type = "seated"
    player: Player

    def effect(self, table: Table, at: float) -> Changes:
        return {"players": (*table.players, self.player), "next_player_id": self.player.id + 1}


@dataclass(frozen=True)
class Unseated(Event):
    type = "unseated"
    player: int
    host: int

    def effect(self, table: Table, at: float) -> Changes:
        gone = table.player(self.player)
        return {
            "players": tuple(player for player in table.players if player is not gone),
            "host": self.host,
            "youngest": None if table.youngest == gone.id else table.youngest,
            "revoked": _revoked(table, gone, "table-seat-removed"),
        }


class TableChanges(TypedDict, total=False):
    rules: Rules
    order: list[int]
    youngest: int | None
    clock: int | None
    paused: bool
    last_round: int | None


@dataclass(frozen=True)
class TableChanged(Event):
    type = "table-changed"
    changes: TableChanges

    def effect(self, table: Table, at: float) -> Changes:
        changes: Changes = dict(self.changes)
        if "order" in changes:
            changes["players"] = tuple(map(table.player, changes.pop("order")))
        if "clock" in changes or "paused" in changes:
            changes["turn_since"] = at
        return changes


class PlayerChanges(TypedDict, total=False):
    name: str
    bot: str
    hints: bool
    stand_in: bool
    left: bool


@dataclass(frozen=True)
class PlayerChanged(Event):
    type = "player-changed"
    player: int
    changes: PlayerChanges
    host: int

    def effect(self, table: Table, at: float) -> Changes:
        player = table.player(self.player)
        changes = {"players": _with_player(table, player, **self.changes), "host": self.host}
        if "stand_in" in self.changes and table.awaited in (None, player):
            changes["turn_since"] = at
        return changes


@dataclass(frozen=True)
class LinkReissued(Event):
    type = "link-reissued"
    player: int
    token_hash: str = field(repr=False)

    def effect(self, table: Table, at: float) -> Changes:
        player = table.player(self.player)
        count = player.links_reissued + 1
        return {
            "players": _with_player(table, player, token_hash=self.token_hash, links_reissued=count),
            "revoked": _revoked(table, player, "table-link-replaced"),
        }


class WrittenDeal(TypedDict):
    hands: list[str]
    trump: str


@dataclass(frozen=True)
class Started(Event):
    """`moves` are those that an arranged table begins with."""

    type = "started"
    first_dealer: int
    deals: list[WrittenDeal] = field(repr=False)
    moves: list[int | str]

    @staticmethod
    def of(game: Game) -> "Started":
        deals = [
            WrittenDeal(hands=[" ".join(map(str, hand)) for hand in deal.hands], trump=str(deal.trump_card))
            for deal in game.deals
        ]
        return Started(
            game.first_dealer, deals, [plain_move(m) for each in game.rounds for m in each.moves()]
        )

    def effect(self, table: Table, at: float) -> Changes:
        deals = [Deal(_hands(deal["hands"]), CARDS_BY_NAME[deal["trump"]]) for deal in self.deals]
        game = Game.start([player.name for player in table.players], table.rules, deals, self.first_dealer)
        for move in self.moves:
            game = game.after(move)
        return {"game": game, "started_at": at, "turn_since": at}


@dataclass(frozen=True)
class Moved(Event):
    type = "moved"
    seat: int
    move: int | str

    def effect(self, table: Table, at: float) -> Changes:
        assert table.game is not None
        changes = {"game": table.game.after(self.move), "turn_since": at}
        if self.idempotency_key is not None:
            changes["moves_by_key"] = {**table.moves_by_key, self.idempotency_key: self.move}
        if table.players[self.seat].bot is None and table.against_bots_alone:
            changes["earlier"] = Earlier(table.game, table.earlier)
        return changes


@dataclass(frozen=True)
class TakenBack(Event):
    type = "taken-back"

    def effect(self, table: Table, at: float) -> Changes:
        back = table.earlier
        assert back is not None
        return {"game": back.game, "earlier": back.earlier, "practice": True, "turn_since": at}


@dataclass(frozen=True)
class ClockRestarted(Event):
    type = "clock-restarted"

    def effect(self, table: Table, at: float) -> Changes:
        return {"turn_since": at}


@dataclass(frozen=True)
class HostPassed(Event):
    type = "host-passed"
    host: int

    def effect(self, table: Table, at: float) -> Changes:
        return {"host": self.host}


@dataclass(frozen=True)
class RematchOpened(Event):
    type = "rematch-opened"
    code: str = field(repr=False)

    def effect(self, table: Table, at: float) -> Changes:
        return {"rematch": self.code}


def _hands(written: Sequence[str]) -> tuple[tuple[Card, ...], ...]:
    return tuple(tuple(CARDS_BY_NAME[name] for name in hand.split()) for hand in written)


def _with_player(table: Table, changed: Player, **fields: Any) -> tuple[Player, ...]:
    return tuple(replace(player, **fields) if player is changed else player for player in table.players)


def _revoked(table: Table, player: Player, why: str) -> tuple[tuple[str, str], ...]:
    return (*table.revoked, (player.token_hash, why)) if player.token_hash else table.revoked
