"""The rules' own `View`, from what a server tells one seat."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from grasshopper.names import printable
from grasshopper.rules import Card, Round, Rules, Trick, View, as_move, strength

Sent = Mapping[str, Any]


def _card(name: str) -> Card:
    return cast(Card, as_move(name))


def round_of(sent: Sent, rules: Rules) -> Round:
    def cards(plays: Sequence[Sent]) -> tuple[Card, ...]:
        return tuple(_card(play["card"]) for play in plays)

    opening = sent["number"], sent["hand_size"], sent["blind"], sent["dealer"]
    tricks = tuple(Trick(each["leader"], cards(each["plays"]), each["winner"]) for each in sent["tricks"])
    return Round(
        *opening, rules, _card(sent["trump_card"]), tuple(sent["bids"]), tricks, cards(sent["on_table"])
    )


def view_of(sent: Sent, earlier: Sequence[Round]) -> View:
    """`earlier` holds the rounds before the current one."""
    rules = Rules.from_plain(sent["rules"])
    rounds = (*earlier, round_of(sent["current"], rules))
    names = tuple(printable(seat["name"]) for seat in sent["seats"])
    scores = tuple(each.score for each in rounds if each.finished)
    return View(names, rules, rounds, scores, sent["seat"], tuple(map(_card, sent["hand"])))


def moves_made(view: View) -> int:
    return sum(len(each.moves()) for each in view.rounds)


def rewound(view: View, count: int) -> View:
    """What the same seat saw when `count` moves had been made."""
    index = 0
    while index + 1 < len(view.rounds) and count >= len(view.rounds[index].moves()):
        count -= len(view.rounds[index].moves())
        index += 1
    whole = round_ = view.rounds[index]
    if count < len(whole.moves()):
        round_ = replace(whole, bids=(None,) * whole.seats, tricks=(), on_table=())
        for move in whole.moves()[:count]:
            round_ = (
                round_.with_card(move)
                if isinstance(move, Card)
                else round_.with_bid(round_.to_move or 0, move)
            )
    later = [] if whole.blind else list(whole.plays())[len(list(round_.plays())) :]
    cards = [card for seat, card in later if seat == view.seat] + list(
        view.hand if whole is view.round else ()
    )
    hand = tuple(sorted(cards, key=lambda card: (strength(card, whole.trump), card)))
    rounds = (*view.rounds[:index], round_)
    return replace(view, rounds=rounds, scores=view.scores[: index + round_.finished], hand=hand)


def from_seat_0(view: View) -> View:
    """The same table, with the seats counted from the viewer's."""
    own, seats = view.seat or 0, len(view.players)

    def turned(round_: Round) -> Round:
        tricks = (Trick((t.leader - own) % seats, t.cards, (t.winner - own) % seats) for t in round_.tricks)
        bids = round_.bids[own:] + round_.bids[:own]
        return replace(round_, dealer=(round_.dealer - own) % seats, bids=bids, tricks=tuple(tricks))

    rounds = tuple(map(turned, view.rounds))
    scores = tuple(each.score for each in rounds if each.finished)
    return View(view.players[own:] + view.players[:own], view.rules, rounds, scores, 0, view.hand)
