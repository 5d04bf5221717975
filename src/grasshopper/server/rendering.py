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
from grasshopper.table.state import Table

T = TypeVar("T")
_NO_CARDS = '"hand":[],"legal_moves":[],"why_not":{}'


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
        self._tricks = _Kept(_tricks)
        self._previous = _Kept(lambda round_: _round(round_, _tricks(round_.tricks, round_.trump)))
        self._sheet = _Kept(_sheet)

    def view(self, table: Table, attendance: Attendance, seat: int | None) -> str:
        return f"{{{self._public(table, attendance)},{_clock(table)},{_own(table, seat)}}}"

    def _write_public(self, table: Table, attendance: Attendance) -> str:
        seen = table.game and table.game.view(None)
        current = previous = "null"
        number, scores, phase = 1, (), "lobby"
        if seen:
            # A game that ends early stops before the round that has been dealt meanwhile.
            number = len(seen.scores) if table.finished else seen.round.number
            round_ = seen.rounds[number - 1]
            current = _round(round_, self._tricks(round_.tricks, round_.trump))
            previous = self._previous(seen.rounds[number - 2]) if number > 1 else "null"
            phase = "finished" if table.finished else seen.phase
        sheet, totals = self._sheet(seen.scores if seen else scores, len(table.players))
        about = _fields(
            _about(table, attendance)
            | {
                "phase": phase,
                "round": number,
                "first_dealer": seen.first_dealer if seen else _youngest_seat(table),
                "winners": scoring.winners(totals) if table.finished else (),
            }
        )
        return f'{about},"current":{current},"previous":{previous},{sheet}'


def _fields(fields: dict[str, Any]) -> str:
    return to_json(fields)[1:-1].decode()


def _about(table: Table, attendance: Attendance) -> dict[str, Any]:
    seats = {player.id: seat for seat, player in enumerate(table.players)}
    return {
        "code": table.code,
        "id": table.id,
        "kind": table.kind,
        "version": table.version,
        "revision": table.revision,
        "to_move": table.to_move,
        "rules": {"lead": table.rules.lead, "max_hand": table.rules.max_hand},
        "hand_sizes": table.rules.hand_sizes,
        "seats": [
            {
                "id": player.id,
                "name": player.name,
                "bot": player.bot,
                "host": player.id == table.host,
                "away": player.bot is None and player.id not in attendance.here,
                "stand_in": player.stand_in,
                "left": player.left,
                "hints": table.may_have_hints(player),
                "links_reissued": player.links_reissued,
            }
            for player in table.players
        ],
        "played_at": played_at(table),
        "paused": table.paused,
        "ending": table.ends_early,
        "practice": table.practice,
        "rematch": table.rematch,
        "reactions": [
            {"id": each.id, "seat": seats[each.player], "reaction": each.name}
            for each in attendance.reactions
            if each.player in seats
        ],
    }


def _youngest_seat(table: Table) -> int | None:
    return None if table.youngest is None else table.seat_of(table.youngest)


def _plays(leader: int, cards: Sequence[Card], trump: Colour, seats: int) -> list[dict[str, Any]]:
    return [
        {
            "seat": (leader + step) % seats,
            "card": str(card),
            "winning": (leader + cards.index(winning_card(cards[: step + 1], trump))) % seats,
        }
        for step, card in enumerate(cards)
    ]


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


def _own(table: Table, seat: int | None) -> str:
    if seat is None or table.game is None or table.finished:
        return f'"seat":{to_json(seat).decode()},{_NO_CARDS},"can_take_back":false'
    view = table.game.view(seat)
    player = table.players[seat]
    legal = view.legal_moves if not table.paused and not player.stand_in else []
    return _fields(
        {
            "seat": seat,
            "hand": list(map(str, view.hand)),
            "legal_moves": [move if isinstance(move, int) else str(move) for move in legal],
            "why_not": {str(card): _why_not(view, card) for card in view.hand if legal and card not in legal},
            "can_take_back": table.earlier is not None and not table.paused,
        }
    )


def _why_not(view: View, card: Card) -> str:
    try:
        check_move(view.round, view.hand, card)
    except IllegalMove as rule:
        return rule.code
    raise AssertionError("a card that is not legal breaks a rule")
