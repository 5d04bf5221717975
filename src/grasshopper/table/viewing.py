"""Building the view: what everybody may see from a spectator's `View`, and then one seat's own part."""

from collections.abc import Mapping, Sequence, Set
from typing import Any, NamedTuple, cast

from grasshopper.data import with_fields
from grasshopper.rules import Card, IllegalMove, Round, Score, View, bidding_order, plain_move, winning_card
from grasshopper.rules.moves import check_move
from grasshopper.rules.scoring import winners
from grasshopper.table.credit import made_by_bots
from grasshopper.table.presence import Attendance
from grasshopper.table.state import Player, Table
from grasshopper.table.view import (
    BotName,
    ClockView,
    MovePlace,
    PlayView,
    ProposalView,
    ReactionName,
    ReactionView,
    RoundView,
    SeatView,
    SheetLine,
    TableView,
    TrickView,
)

_OF_PAST_ROUNDS = ("previous", "sheet", "points", "grasshoppers", "totals")


class Public(NamedTuple):
    """What everybody sees of `table`. The next one takes over the parts that have not changed."""

    table: Table
    attendance: Attendance
    view: TableView


def public_view(table: Table, attendance: Attendance, before: Public | None = None) -> Public:
    if before and before.table is table and before.attendance is attendance:
        return before
    here = attendance.here if table.pace == "live" else {player.id for player in table.players}
    seat_of = {player.id: seat for seat, player in enumerate(table.players)}
    view = TableView(
        code=table.code,
        id=table.id,
        kind=table.kind,
        version=table.version,
        revision=table.revision,
        rules=table.rules.plain(),
        hand_sizes=table.rules.hands,
        seats=before.view.seats
        if before and _seating(before.table, before.attendance) == _seating(table, attendance)
        else _seats(table.players, table.host, table.owner, here, table.late_moves),
        played_at=table.played_at,
        pace=table.pace,
        turn_since=table.turn_since,
        paused=table.paused,
        ending=table.ends_early,
        practice=table.practice,
        caveats=table.caveats,
        rematch=table.rematch,
        proposal=_proposal(table),
        by_bots=_by_bots(table),
        credited=_credited(table, before),
        reactions=[
            ReactionView(each.id, seat_of[each.player], cast(ReactionName, each.name))
            for each in attendance.reactions
            if each.player in seat_of
        ],
        **(_play(table.game.view(None), table.finished, before) if table.game else _lobby(table)),
    )
    return Public(table, attendance, view)


def seat_view(public: Public, seat: int | None, now: float) -> TableView:
    table, view = public.table, public.view
    own: dict[str, Any] = {"seat": seat}
    if table.club and seat is not None and table.players[seat].member:
        own |= {"club": table.club, "evening": table.evening}
    if table.club_founded and seat is not None:
        own["club_founded"] = table.club_founded
    if table.clock is not None:
        deadline = table.deadline
        left = None if deadline is None else round(max(0.0, deadline - now), 1)
        own["clock"] = ClockView(table.clock, deadline, left)
    if seat is not None and table.game and view.to_move is not None:
        may_move = seat == view.to_move and not table.paused and not table.players[seat].stand_in
        own |= _hand(table.game.view(seat), may_move and not table.plays_last_card)
        own["can_take_back"] = bool(table.earlier) and not table.paused and table.kind != "challenge"
        own["can_propose_take_back"] = table.may_propose_take_back(table.players[seat])
    return with_fields(view, own)


def lesson_view(seen: View, bots: Sequence[str | None], kind: str, may_move: bool = True) -> TableView:
    """A game that is at no table. `bots` holds the others' levels, by seat."""
    players = [
        Player(seat, name, None if seat == seen.seat else level, hints=False)
        for seat, (name, level) in enumerate(zip(seen.players, bots, strict=True))
    ]
    moves, seat = sum(len(each.moves()) for each in seen.rounds), seen.seat or 0
    return TableView(
        id=kind,
        kind=kind,
        version=moves,
        revision=moves,
        rules=seen.rules.plain(),
        hand_sizes=seen.rules.hands,
        seats=_seats(players, seat, seat, {seat}, {}),
        practice=True,
        seat=seat,
        **_play(seen, seen.finished),
        **_hand(seen, may_move),
    )


def _by_bots(table: Table) -> Sequence[MovePlace]:
    if not (table.game and table.bots_have_helped):
        return ()
    shown = table.game.rounds[: table.round_number][-2:]
    return [MovePlace(each.number, at) for each in shown for at in made_by_bots(each, table.moves_by_bots)]


def _credited(table: Table, before: Public | None) -> Sequence[str | None]:
    if not table.finished:
        return ()
    known = before and before.table.game is table.game and before.view.credited
    return known or table.levels_credited()


def _seating(table: Table, attendance: Attendance) -> tuple[object, ...]:
    """All that the seats' views depend on."""
    return table.players, table.host, table.owner, table.late_moves, table.pace, attendance.here


def _seats(
    players: Sequence[Player], host: int, owner: int, here: Set[int], late_moves: Mapping[int, int]
) -> list[SeatView]:
    return [
        SeatView(
            id=player.id,
            name=player.name,
            bot=cast("BotName | None", player.bot),
            host=player.id == host,
            away=player.bot is None and player.id not in here,
            stand_in=player.stand_in,
            left=player.left,
            hints=player.may_have_hints(players),
            links_reissued=player.links_reissued,
            owner=player.id == owner,
            member=player.member is not None,
            program=player.program,
            late_moves=late_moves.get(player.id, 0),
        )
        for player in players
    ]


def _proposal(table: Table) -> ProposalView | None:
    if (asked := table.proposal) is None:
        return None
    undecided = [table.seat_of(player.id) for player in table.undecided]
    move = None
    if asked.kind == "take-back" and table.game:
        move = plain_move(table.game.round.moves()[len(table.before_move[asked.player].round.moves())])
    return ProposalView(asked.id, asked.kind, table.seat_of(asked.player), asked.name, move, undecided)


def _lobby(table: Table) -> dict[str, Any]:
    dealer = None if table.youngest is None else table.seat_of(table.youngest)
    waiting = {"phase": "lobby", "round": 1, "first_dealer": dealer, "winners": ()}
    return waiting | dict.fromkeys(("to_move", "current", "previous")) | _score((), len(table.players))


def _play(seen: View, finished: bool, before: Public | None = None) -> dict[str, Any]:
    # A game that ends early stops before the round that has been dealt meanwhile.
    number = len(seen.scores) if finished else seen.round.number
    round_, tricks = seen.rounds[number - 1], None
    # Most moves leave the score and the finished tricks alone, so late rounds cost no more than early ones.
    if before and (game := before.table.game) and game.scores is seen.scores and before.view.round == number:
        past = {name: getattr(before.view, name) for name in _OF_PAST_ROUNDS}
        if before.view.current and game.rounds[number - 1].tricks is round_.tricks:
            tricks = before.view.current.tricks
    else:
        past = _score(seen.scores, len(seen.players))
        past["previous"] = _round(seen.rounds[number - 2]) if number > 1 else None
    return past | {
        "phase": "finished" if finished else seen.phase,
        "round": number,
        "to_move": None if finished else seen.to_move,
        "first_dealer": seen.first_dealer,
        "current": _round(round_, tricks),
        "winners": winners(past["totals"]) if finished else (),
    }


def _round(round_: Round, tricks: Sequence[TrickView] | None = None) -> RoundView:
    leader = round_.leader
    return RoundView(
        number=round_.number,
        hand_size=round_.hand_size,
        blind=round_.blind,
        dealer=round_.dealer,
        trump_card=str(round_.trump_card),
        trump=round_.trump,
        bid_order=bidding_order(round_.dealer, round_.seats),
        bids=round_.bids,
        forbidden_bid=round_.forbidden_bid,
        leader=leader,
        tricks=tricks
        or [TrickView(t.leader, _plays(round_, t.leader, t.cards), t.winner) for t in round_.tricks],
        on_table=_plays(round_, leader, round_.on_table),
        taken=round_.taken,
        finished=round_.finished,
    )


def _plays(round_: Round, leader: int, cards: Sequence[Card]) -> list[PlayView]:
    plays, best, trump, seats = [], 0, round_.trump, round_.seats
    for step, card in enumerate(cards):
        if step and winning_card((cards[best], card), trump) is card:
            best = step
        plays.append(PlayView((leader + step) % seats, str(card), (leader + best) % seats))
    return plays


def _score(scores: Sequence[Score], seats: int) -> dict[str, Any]:
    sheet, totals = [], [0] * seats
    for score in scores:
        totals = [total + net for total, net in zip(totals, score.net, strict=True)]
        sheet.append(SheetLine(score.bids, score.tricks, score.points, score.grasshoppers, totals))
    return {
        "sheet": sheet,
        "totals": totals,
        "points": [sum(line.points[seat] for line in sheet) for seat in range(seats)],
        "grasshoppers": [sum(line.grasshoppers[seat] for line in sheet) for seat in range(seats)],
    }


def _hand(seen: View, may_move: bool) -> dict[str, Any]:
    legal = seen.legal_moves if may_move else []
    why_not = {}
    for card in seen.hand if legal else ():
        try:
            if card not in legal:
                check_move(seen.round, seen.hand, card)
        except IllegalMove as rule:
            why_not[str(card)] = rule.code
    return {
        "hand": list(map(str, seen.hand)),
        "legal_moves": list(map(plain_move, legal)),
        "why_not": why_not,
    }
