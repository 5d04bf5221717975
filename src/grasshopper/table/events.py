"""What happens at a table. `_changes` says what each event does to it."""

import secrets
from dataclasses import field, replace
from functools import reduce
from typing import Any, Literal, TypedDict

from grasshopper.data import with_fields
from grasshopper.eventlog import LogKind, StoredEvent
from grasshopper.rules import Deal, Game, Rules, plain_move
from grasshopper.table.credit import moves_of, next_move
from grasshopper.table.state import Caveat, ClubInvitation, Earlier, News, Pace, Player, Proposal, Table

# How long a clock waits for a page that is still showing what happened before its turn.
CATCH_UP_SECONDS = 45


class Event(StoredEvent):
    def apply(self, table: Table, at: float) -> Table:
        after = _changed(table, _changes(self, table, at) | {"revision": table.revision + 1})
        if news := _news(table, after):
            after = with_fields(after, {"news": News(news, after.revision, at)})
        return _changed(after, _outcome(after, after.proposal, at)) if after.proposal else after


class Opened(Event, stored_as="opened"):
    """The first entry of every log. The service fills in `id` and `code`."""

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
    pace: Pace = "live"
    club: str | None = field(default=None, repr=False)
    evening: str | None = None
    inherited: tuple[Caveat, ...] = ()
    left_to_bots: tuple[int, ...] = ()

    def table(self) -> Table:
        return Table(**vars(self), next_player_id=max(player.id for player in self.players) + 1)


class Seated(Event, stored_as="seated"):
    player: Player


class Unseated(Event, stored_as="unseated"):
    player: int
    host: int


class TableChanges(TypedDict, total=False):
    rules: Rules
    order: list[int]
    youngest: int | None
    clock: int | None
    paused: bool
    last_round: int | None
    pace: Pace


class TableChanged(Event, stored_as="table-changed"):
    changes: TableChanges


class PlayerChanges(TypedDict, total=False):
    name: str
    bot: str
    hints: bool
    stand_in: bool
    left: bool
    program: bool


class PlayerChanged(Event, stored_as="player-changed"):
    player: int
    changes: PlayerChanges
    host: int
    # A bot stands in for somebody who has not answered the open proposal, which therefore lapses.
    declines: bool = False


class LinkReissued(Event, stored_as="link-reissued"):
    player: int
    token_hash: str = field(repr=False)


class WrittenDeal(TypedDict):
    hands: list[str]
    trump: str


class Started(Event, stored_as="started"):
    """`moves` are those that an arranged table begins with."""

    first_dealer: int
    deals: list[WrittenDeal] = field(repr=False)
    moves: list[int | str]

    @staticmethod
    def of(game: Game) -> "Started":
        deals = [
            WrittenDeal(hands=[" ".join(map(str, hand)) for hand in deal.hands], trump=str(deal.trump_card))
            for deal in game.deals
        ]
        moves = [plain_move(move) for round_ in game.rounds for move in round_.moves()]
        return Started(game.first_dealer, deals, moves)

    def game(self, table: Table) -> Game:
        deals = [Deal.named(map(str.split, deal["hands"]), deal["trump"]) for deal in self.deals]
        game = Game.start([player.name for player in table.players], table.rules, deals, self.first_dealer)
        return reduce(Game.after, self.moves, game)


class Moved(Event, stored_as="moved"):
    seat: int
    move: int | str


class TimedOut(Event, stored_as="timed-out"):
    """A bot makes the move of a person whose clock has run out."""

    seat: int
    move: int | str


class TurnShown(Event, stored_as="turn-shown"):
    """The mover's page shows the turn, or is still on its way there."""

    shown: bool


class TakeBackProposed(Event, stored_as="take-back-proposed"):
    player: int


class TakeOverProposed(Event, stored_as="take-over-proposed"):
    player: int
    name: str
    token_hash: str = field(repr=False)


class Answered(Event, stored_as="answered"):
    player: int
    agrees: bool


class TakenBack(Event, stored_as="taken-back"):
    pass


class Hinted(Event, stored_as="hinted"):
    """A player has been given their first hint."""

    player: int


class ClockRestarted(Event, stored_as="clock-restarted"):
    pass


class HostPassed(Event, stored_as="host-passed"):
    host: int


class RematchOpened(Event, stored_as="rematch-opened"):
    code: str = field(repr=False)


class ClubFounded(Event, stored_as="club-founded"):
    invitation: ClubInvitation


TABLE_LOG = LogKind[Table](
    "store-table-damaged", Event, lambda table, event, at: event.apply(table, at) if table else event.table()
)


def _changes(event: Event, table: Table, at: float) -> dict[str, Any]:
    """The fields of the table that the event changes."""
    now = _new_turn(at)
    match event:
        case Moved(seat, move) if table.game:
            mover = table.players[seat]
            return now | _moved(table, table.game, mover, move, by_a_bot=bool(mover.bot or mover.stand_in))
        case TimedOut(seat, move) if table.game:
            late = table.players[seat]
            counts = {**table.late_moves, late.id: table.late_moves.get(late.id, 0) + 1}
            return now | _moved(table, table.game, late, move, by_a_bot=True) | {"late_moves": counts}
        case TakenBack() if table.earlier:
            return now | {"game": table.earlier.game, "earlier": table.earlier.earlier, "practice": True}
        case Started():
            hints = any(player.may_have_hints(table.players) for player in table.people)
            game = event.game(table)
            by_bots = moves_of(game, table.left_to_bots) if table.left_to_bots else 0
            return now | {"game": game, "started_at": at, "had_hints": hints, "moves_by_bots": by_bots}
        case Seated(player):
            return {"players": (*table.players, player), "next_player_id": player.id + 1}
        case Unseated(gone, host):
            return {
                "players": tuple(player for player in table.players if player.id != gone),
                **_role(table, host, gone),
                "youngest": None if table.youngest == gone else table.youngest,
                "removed": table.removed | {table.player(gone).token_hash},
            }
        case TableChanged(wishes):
            changes: dict[str, Any] = dict(wishes)
            if "order" in changes:
                changes["players"] = tuple(map(table.player, changes.pop("order")))
            return changes | now if changes.keys() & {"clock", "paused"} else changes
        case PlayerChanged(changed, fields, host, declines):
            changes = _role(table, host, changed if fields.get("left") else None)
            changes |= _no_consent(table.proposal, now) if declines and table.proposal else {}
            changes["players"] = _with_player(table, changed, **fields)
            if table.to_move is not None:
                changes["had_hints"] = table.had_hints or fields.get("hints", False)
                changes["had_substitute"] = table.had_substitute or fields.get("stand_in", False)
            new_turn = "stand_in" in fields and table.awaited in (None, table.player(changed))
            return changes | now if new_turn else changes
        case LinkReissued(owner, token_hash):
            count = table.player(owner).links_reissued + 1
            players = _with_player(table, owner, token_hash=token_hash, links_reissued=count)
            return {"players": players, "replaced": {**table.replaced, table.player(owner).token_hash: owner}}
        case Hinted(asker):
            return {"hinted": table.hinted | {asker}}
        case ClockRestarted():
            return now
        case HostPassed(host):
            return {"host": host, "absent_host": None if host == table.owner else table.owner}
        case TurnShown(shown):
            return {"turn_since": at if shown else at + CATCH_UP_SECONDS, "turn_shown": shown}
        case TakeBackProposed(asker):
            return {"proposal": Proposal(table.revision + 1, "take-back", asker, table.player(asker).name)}
        case TakeOverProposed(bot, name, token_hash):
            return {"proposal": Proposal(table.revision + 1, "take-over", bot, name, token_hash)}
        case Answered(player_id, True) if table.proposal:
            return {"proposal": replace(table.proposal, agreed=table.proposal.agreed | {player_id})}
        case Answered() if table.proposal:
            return _no_consent(table.proposal, now)
        case RematchOpened(code):
            return {"rematch": code}
        case ClubFounded(invitation):
            return {"club_founded": invitation}
    raise ValueError(f"{event.type} cannot happen at this point of a log")


def _changed(table: Table, changes: dict[str, Any]) -> Table:
    if table.game is None or "game" in changes:
        changes["version"] = table.version + 1
    return with_fields(table, changes)


def _news(before: Table, after: Table) -> Literal["started", "resumed", "ended", "rematch"] | None:
    if after.finished:
        return "ended" if not before.finished else "rematch" if after.rematch != before.rematch else None
    return (
        "started" if after.game and not before.game else "resumed" if before.paused > after.paused else None
    )


def _new_turn(at: float) -> dict[str, Any]:
    return {"turn_since": at, "turn_shown": None}


def _moved(table: Table, game: Game, player: Player, move: int | str, by_a_bot: bool) -> dict[str, Any]:
    after = game.after(move)
    changes: dict[str, Any] = {"game": after}
    if by_a_bot or table.moves_by_bots:
        # After a take-back, the same move may be somebody else's.
        bit = next_move(game)
        changes["moves_by_bots"] = table.moves_by_bots | bit if by_a_bot else table.moves_by_bots & ~bit
    if table.evening:
        return changes
    chose = player.bot is None and not table.plays_last_card
    if chose and table.against_bots_alone:
        changes["earlier"] = Earlier(game, table.earlier)
    elif after.scores is not game.scores:
        changes["before_move"] = {}
    elif chose:
        changes["before_move"] = {**table.before_move, player.id: game}
    # Playing on says no, so that a program which never answers holds nobody up.
    if table.proposal and table.proposal.kind == "take-back":
        changes["proposal"] = None
    return changes


def _outcome(table: Table, proposal: Proposal, at: float) -> dict[str, Any]:
    """A proposal is carried out as soon as nobody's consent is lacking, and lapses with the game."""
    if table.game is None or table.finished:
        return {"proposal": None}
    if table.undecided or (proposal.kind == "take-over" and not proposal.agreed):
        return {}
    done: dict[str, Any] = {"proposal": None, "before_move": {}, "earlier": None}
    if proposal.kind == "take-back":
        return done | _new_turn(at) | {"game": table.before_move[proposal.player], "practice": True}
    players = _with_player(
        table, proposal.player, name=proposal.name, bot=None, token_hash=proposal.token_hash
    )
    game = replace(table.game, players=tuple(player.name for player in players))
    their_turn = table.to_move == table.seat_of(proposal.player)
    done |= {"players": players, "game": game, "had_substitute": True}
    return done | (_new_turn(at) if their_turn else {})


def _no_consent(proposal: Proposal, new_turn: dict[str, Any]) -> dict[str, Any]:
    return {"proposal": None} | (new_turn if proposal.kind == "take-back" else {})


def _role(table: Table, host: int, gone: int | None) -> dict[str, Any]:
    """An absent host's claim ends once they have the role again, or leave."""
    return {"host": host, "absent_host": None if table.absent_host in (host, gone) else table.absent_host}


def _with_player(table: Table, changed: int, **fields: Any) -> tuple[Player, ...]:
    return tuple(replace(player, **fields) if player.id == changed else player for player in table.players)
