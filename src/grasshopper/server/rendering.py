"""A table as the JSON of `wire.view.TableView`.

What everybody may see is written once for each change, from a spectator's view, and each seat's own
part is added to it. What a move leaves alone is not written again, so late rounds cost no more.
"""

import operator
import time
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from pydantic_core import to_json

from grasshopper.rules import (
    DECK,
    Card,
    Colour,
    Game,
    IllegalMove,
    Round,
    Score,
    Trick,
    View,
    bidding_order,
    scoring,
    winning_card,
)
from grasshopper.rules.moves import check_move
from grasshopper.server.wire.view import TableView
from grasshopper.table.commands.opening import arranged_table
from grasshopper.table.events import fold
from grasshopper.table.presence import Attendance
from grasshopper.table.records import played_at
from grasshopper.table.room import Room
from grasshopper.table.state import Player, Table

T = TypeVar("T")
_NAMES = {card: str(card) for card in DECK}


def view_json(room: Room, seat: int | None) -> str:
    if room.rendering is None:
        room.rendering = Rendering()
    rendering: Rendering = room.rendering
    return rendering.view(room.table, room.attendance, seat)


def unstored_view(game: Game, seat: int, bots: Sequence[str | None], kind: str) -> TableView:
    """What `seat` sees of a game that is at no table. `bots` holds the others' levels, by seat."""
    opened, started = arranged_table(game, seat, "", bots, kind=kind, hints=False)
    table = fold([opened | {"id": kind, "code": ""}, started | {"at": 0.0}])
    here = Attendance(here=frozenset([seat]))
    view = TableView.model_validate_json(Rendering().view(table, here, seat))
    moves = len(started["moves"])
    return view.model_copy(update={"version": moves, "revision": moves, "played_at": None})


class _Kept(Generic[T]):
    """The last result, for as long as the arguments are the very same objects."""

    __slots__ = ("_arguments", "_make", "_result")

    def __init__(self, make: Callable[..., T]) -> None:
        self._make = make
        self._arguments: tuple[object, ...] = ()

    def __call__(self, *arguments: object) -> T:
        if not self._arguments or not all(map(operator.is_, arguments, self._arguments)):
            self._result = self._make(*arguments)
            self._arguments = arguments
        return self._result


class Rendering:
    def __init__(self) -> None:
        self._public = _Kept(self._write_public)
        self._seats = _Kept(_seats)
        self._tricks = _Kept(_tricks)
        self._previous = _Kept(lambda round_: _round(round_, _tricks(round_.tricks, round_.trump)))
        self._sheet = _Kept(_sheet)

    def view(self, table: Table, attendance: Attendance, seat: int | None) -> str:
        public, to_move = self._public(table, attendance)
        return f"{{{public},{_clock(table)},{_own(table, seat, to_move)}}}"

    def _write_public(self, table: Table, attendance: Attendance) -> tuple[str, int | None]:
        seen, to_move, finished = table.game and table.game.view(None), table.to_move, table.finished
        current = previous = "null"
        number, phase = 1, "lobby"
        if seen:
            # A game that ends early stops before the round that has been dealt meanwhile.
            number = len(seen.scores) if finished else seen.round.number
            round_ = seen.rounds[number - 1]
            current = _round(round_, self._tricks(round_.tricks, round_.trump))
            previous = self._previous(seen.rounds[number - 2]) if number > 1 else "null"
            phase = "finished" if finished else seen.phase
        sheet, totals = self._sheet(seen.scores if seen else (), len(table.players))
        about = {
            "version": table.version,
            "revision": table.revision,
            "phase": phase,
            "round": number,
            "to_move": to_move,
            "code": table.code,
            "id": table.id,
            "kind": table.kind,
            "rules": {"lead": table.rules.lead, "max_hand": table.rules.max_hand},
            "hand_sizes": table.rules.hand_sizes,
            "first_dealer": seen.first_dealer if seen else _youngest_seat(table),
            "played_at": played_at(table),
            "winners": scoring.winners(totals) if finished else (),
            "paused": table.paused,
            "ending": table.ends_early,
            "practice": table.practice,
            "rematch": table.rematch,
        }
        seats = self._seats(table.players, table.host, attendance)
        return f'{_fields(about)},{seats},"current":{current},"previous":{previous},{sheet}', to_move


def _fields(fields: dict[str, Any]) -> str:
    return to_json(fields)[1:-1].decode()


def _seats(players: Sequence[Player], host: int, attendance: Attendance) -> str:
    numbers = {player.id: seat for seat, player in enumerate(players)}
    seats = [
        {
            "id": player.id,
            "name": player.name,
            "bot": player.bot,
            "host": player.id == host,
            "away": player.bot is None and player.id not in attendance.here,
            "stand_in": player.stand_in,
            "left": player.left,
            "hints": player.may_have_hints(players),
            "links_reissued": player.links_reissued,
        }
        for player in players
    ]
    reactions = [
        {"id": each.id, "seat": numbers[each.player], "reaction": each.name}
        for each in attendance.reactions
        if each.player in numbers
    ]
    return _fields({"seats": seats, "reactions": reactions})


def _youngest_seat(table: Table) -> int | None:
    return None if table.youngest is None else table.seat_of(table.youngest)


def _plays(leader: int, cards: Sequence[Card], trump: Colour, seats: int) -> list[dict[str, Any]]:
    plays, best = [], 0
    for step, card in enumerate(cards):
        if step and winning_card((cards[best], card), trump) is card:
            best = step
        plays.append(
            {"seat": (leader + step) % seats, "card": _NAMES[card], "winning": (leader + best) % seats}
        )
    return plays


def _tricks(tricks: Sequence[Trick], trump: Colour) -> str:
    written = [
        {
            "leader": each.leader,
            "plays": _plays(each.leader, each.cards, trump, len(each.cards)),
            "winner": each.winner,
        }
        for each in tricks
    ]
    return _fields({"tricks": written})


def _round(round_: Round, tricks: str) -> str:
    leader = round_.leader
    fields = {
        "number": round_.number,
        "hand_size": round_.hand_size,
        "blind": round_.blind,
        "dealer": round_.dealer,
        "trump_card": str(round_.trump_card),
        "trump": round_.trump.value,
        "bid_order": bidding_order(round_.dealer, round_.seats),
        "bids": round_.bids,
        "leader": leader,
        "on_table": _plays(leader, round_.on_table, round_.trump, round_.seats),
        "taken": round_.taken,
        "finished": round_.finished,
    }
    return f"{{{_fields(fields)},{tricks}}}"


def _sheet(scores: Sequence[Score], seats: int) -> tuple[str, Sequence[int]]:
    lines: list[dict[str, Any]] = []
    totals = [0] * seats
    for score in scores:
        totals = [total + net for total, net in zip(totals, score.net, strict=True)]
        marks = {"points": score.points, "grasshoppers": score.grasshoppers, "totals": totals}
        lines.append({"bids": score.bids, "tricks": score.tricks} | marks)
    sums = {
        name: [sum(line[name][seat] for line in lines) for seat in range(seats)]
        for name in ("points", "grasshoppers")
    }
    return _fields({"sheet": lines, "totals": totals} | sums), totals


def _clock(table: Table) -> str:
    if table.clock is None:
        return '"clock":null'
    deadline = table.deadline
    left = None if deadline is None else round(max(0.0, deadline - time.time()), 1)
    return _fields({"clock": {"seconds": table.clock, "deadline": deadline, "left": left}})


def _own(table: Table, seat: int | None, to_move: int | None) -> str:
    if seat is None or to_move is None or table.game is None:
        return _fields({"seat": seat, "hand": (), "legal_moves": (), "why_not": {}, "can_take_back": False})
    view = table.game.view(seat)
    may_move = seat == to_move and not table.paused and not table.players[seat].stand_in
    legal = view.legal_moves if may_move else []
    return _fields(
        {
            "seat": seat,
            "hand": [_NAMES[card] for card in view.hand],
            "legal_moves": [move if isinstance(move, int) else _NAMES[move] for move in legal],
            "why_not": {_NAMES[card]: _why_not(view, card) for card in view.hand if card not in legal}
            if legal
            else {},
            "can_take_back": table.earlier is not None and not table.paused,
        }
    )


def _why_not(view: View, card: Card) -> str:
    try:
        check_move(view.round, view.hand, card)
    except IllegalMove as rule:
        return rule.code
    raise AssertionError("a card that is not legal breaks a rule")
