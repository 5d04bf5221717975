"""What the table looks like at one moment, and the moments that one move passes through."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from grasshopper.locales import say
from grasshopper.rules import Card, Round, View
from grasshopper.terminal import words


@dataclass(frozen=True)
class Scene:
    """A finished trick still lies in `round.on_table`. `beats` is how long the scene should be seen."""

    round: Round
    hand: tuple[Card, ...]
    totals: list[int]
    news: str = ""
    beats: float = 1
    turn: int | None = None
    scored: bool = False


def present(view: View) -> Scene:
    return Scene(view.round, view.hand, view.totals, turn=view.to_move)


def after_move(before: View, after: View) -> Iterator[Scene]:
    was, now, names = before.round, after.rounds[before.round.number - 1], before.players
    scene = Scene(replace(was, bids=now.bids), () if now.finished else after.hand, before.totals)
    if was.bidding:
        seat = was.to_move or 0
        yield replace(scene, news=say("terminal-bids", name=names[seat], bid=now.bids[seat] or 0))
        if not now.bidding:
            yield replace(scene, news=words.bids_closed(now, names), beats=2)
    # One card, or the whole blind trick, turned over slowly.
    for seat, card in list(now.plays())[len(list(was.plays())) :]:
        scene = replace(scene, round=replace(scene.round, on_table=(*scene.round.on_table, card)))
        news = say("terminal-plays", name=names[seat], card=str(card))
        yield replace(scene, news=news, beats=2 if now.blind else 1)
    if len(now.tricks) > len(was.tricks):
        taker = now.tricks[-1].winner
        news = say("terminal-takes", name=names[taker], card=str(now.tricks[-1].card_of(taker)))
        yield replace(scene, news=news, beats=2.5)
    if now.finished:
        yield Scene(now, (), after.totals, scored=True)
