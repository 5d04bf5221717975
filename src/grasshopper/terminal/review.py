"""A review as lines of text: round by round as it is worked out, and then what mattered most."""

from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from typing import NamedTuple, TypeVar

from rich.text import Text

from grasshopper.coach.positions import open_positions
from grasshopper.coach.review import Decision, RoundReview, Summary, summarise
from grasshopper.files.cache import FolderCache
from grasshopper.files.folders import data_folder
from grasshopper.locales import say
from grasshopper.names import printable
from grasshopper.record import to_record
from grasshopper.rules import Game
from grasshopper.service.interfaces import Workers
from grasshopper.service.jobs import Jobs
from grasshopper.service.reviews import reviewed_rounds
from grasshopper.terminal.words import reason_line
from grasshopper.workers import in_daemon_thread

T = TypeVar("T")
_BAR_WIDTH = 20
_STYLES = {"slip": "yellow", "mistake": "red", "blunder": "bold red"}


class Part(NamedTuple):
    lines: list[Text]
    is_summary: bool = False


class _InThisProcess:
    """Like a hint. The full screen takes the standard streams away, and no process starts without them."""

    async def run(self, lane: str, work: Callable[..., T], *arguments: object) -> T:
        return await in_daemon_thread(partial(work, *arguments))


def rounds_of(game: Game, seat: int, workers: Workers) -> AsyncIterator[RoundReview]:
    cache = FolderCache(data_folder() / "reviews")
    return reviewed_rounds(cache, Jobs(workers, "hints"), to_record(game), seat)


async def parts_of(game: Game, seat: int) -> AsyncIterator[Part]:
    """Each round in which the seat had a choice, and last the summary."""
    rounds = []
    async for round_ in rounds_of(game, seat, _InThisProcess()):
        rounds.append(round_)
        if round_.decisions:
            yield Part(list(round_lines(game, seat, round_)))
    yield Part(list(summary_lines(game, seat, summarise(rounds))), is_summary=True)


def round_lines(game: Game, seat: int, review: RoundReview) -> Iterator[Text]:
    round_, positions = game.rounds[review.round - 1], open_positions(game, review.round)
    hand = next(place.hand for place in positions[0].places if place.seat == seat) or []
    cards = "?" if round_.blind else " ".join(hand)
    yield Text(say("coach-round", round=round_.number, trump=str(round_.trump_card), hand=cards), "bold")
    for decision in review.decisions:
        position = positions[decision.trick or 0]
        moves = (
            (place.seat, place.bid if decision.trick is None else place.played) for place in position.places
        )
        table = " ".join(f"[{move}]" if who == seat else str(move) for who, move in moves if move is not None)
        line = Text(f"  {_place(decision):<13} {table:<{4 * round_.seats + 2}} ")
        yield line.append(_verdict(decision), _STYLES.get(decision.verdict))
    yield Text()


def summary_lines(game: Game, seat: int, summary: Summary) -> Iterator[Text]:
    name = printable(game.players[seat])
    yield Text(say("coach-good-choices", name=name, good=summary.good_choices, choices=summary.choices))
    if not game.finished:
        yield Text(say("review-unfinished"))
    if summary.costliest:
        yield Text(f"\n{say('review-costliest')}", "bold")
    for decision in summary.costliest:
        moment = say("coach-moment", round=decision.round, place=_place(decision), move=str(decision.move))
        yield Text(f"  {moment} {_verdict(decision)}")
        if decision.reason:
            yield Text(f"    {reason_line(decision.reason)}")
    if not summary.accounts:
        return
    last = summary.accounts[-1]
    rows = {
        say("review-par"): last.par,
        say("review-luck"): last.luck,
        say("review-choices"): -last.loss,
        say("review-points"): last.points,
    }
    longest, widest = max(1, *map(abs, rows.values())), max(map(len, rows))
    yield Text(f"\n{say('review-luck-and-skill')}", "bold")
    for label, points in rows.items():
        bar = ("+" if points > 0 else "-") * round(_BAR_WIDTH * abs(points) / longest)
        yield Text(f"  {label:<{widest}} {round(points):5} {bar}".rstrip())


def _place(decision: Decision) -> str:
    return say("coach-at-bid") if decision.trick is None else say("coach-at-trick", trick=decision.trick)


def _verdict(decision: Decision) -> str:
    verdict = say(f"verdict-{decision.verdict}")
    if not decision.loss:
        return verdict
    return say("coach-loss", verdict=verdict, best=str(decision.best), loss=round(decision.loss, 1))
