"""A review in the terminal: round by round as it is worked out, and then what mattered most."""

import json
from contextlib import closing
from dataclasses import asdict

from rich.console import Console
from rich.text import Text

from grasshopper.bots.champion import fingerprint
from grasshopper.cli.progress import progress_bar
from grasshopper.coach.positions import open_positions
from grasshopper.coach.review import Decision, RoundReview, Summary, check_seat, summarise
from grasshopper.files.cache import FolderCache
from grasshopper.files.folders import data_folder
from grasshopper.locales import say
from grasshopper.names import printable
from grasshopper.record import to_record
from grasshopper.rules import Game
from grasshopper.service.jobs import Jobs
from grasshopper.service.reviews import reviewed_rounds
from grasshopper.terminal.words import reason_line
from grasshopper.workers import Pools

_BAR_WIDTH = 20
_STYLES = {"slip": "yellow", "mistake": "red", "blunder": "bold red"}


async def print_review(game: Game, seat: int, as_json: bool) -> None:
    check_seat(seat, len(game.players))
    console = Console(highlight=False, markup=False, emoji=False)
    progress, task = progress_bar(say("coach-reviewing"), len(game.rounds))
    rounds, cache = [], FolderCache(data_folder() / "reviews")
    with closing(Pools()) as pools, progress:
        async for round_ in reviewed_rounds(cache, Jobs(pools, "hints"), to_record(game), seat):
            rounds.append(round_)
            progress.advance(task)
            if not as_json and round_.decisions:
                # The bar and the results share the screen, so the bar steps aside.
                progress.stop()
                _print_round(console, game, seat, round_)
                progress.start()
    summary = summarise(rounds)
    if as_json:
        decisions = [asdict(decision) for round_ in rounds for decision in round_.decisions]
        print(json.dumps({"decisions": decisions, "seat": seat, "judge": fingerprint(), **asdict(summary)}))
    else:
        _print_summary(console, game, seat, summary)


def _print_round(console: Console, game: Game, seat: int, review: RoundReview) -> None:
    round_, positions = game.rounds[review.round - 1], open_positions(game, review.round)
    hand = next(place.hand for place in positions[0].places if place.seat == seat) or []
    cards = "?" if round_.blind else " ".join(hand)
    console.print(
        say("coach-round", round=round_.number, trump=str(round_.trump_card), hand=cards), style="bold"
    )
    for decision in review.decisions:
        position = positions[decision.trick or 0]
        moves = (
            (place.seat, place.bid if decision.trick is None else place.played) for place in position.places
        )
        table = " ".join(f"[{move}]" if who == seat else str(move) for who, move in moves if move is not None)
        line = Text(f"  {_place(decision):<13} {table:<{4 * round_.seats + 2}} ")
        console.print(line.append(_verdict(decision), _STYLES.get(decision.verdict)))
    console.print()


def _print_summary(console: Console, game: Game, seat: int, summary: Summary) -> None:
    name = printable(game.players[seat])
    console.print(say("coach-good-choices", name=name, good=summary.good_choices, choices=summary.choices))
    if not game.finished:
        console.print(say("review-unfinished"))
    if summary.costliest:
        console.print(f"\n{say('review-costliest')}", style="bold")
    for decision in summary.costliest:
        moment = say("coach-moment", round=decision.round, place=_place(decision), move=str(decision.move))
        console.print(f"  {moment} {_verdict(decision)}")
        if decision.reason:
            console.print(f"    {reason_line(decision.reason)}")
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
    console.print(f"\n{say('review-luck-and-skill')}", style="bold")
    for label, points in rows.items():
        bar = ("+" if points > 0 else "-") * round(_BAR_WIDTH * abs(points) / longest)
        console.print(f"  {label:<{widest}} {round(points):5} {bar}".rstrip())


def _place(decision: Decision) -> str:
    return say("coach-at-bid") if decision.trick is None else say("coach-at-trick", trick=decision.trick)


def _verdict(decision: Decision) -> str:
    verdict = say(f"verdict-{decision.verdict}")
    if not decision.loss:
        return verdict
    return say("coach-loss", verdict=verdict, best=str(decision.best), loss=round(decision.loss, 1))
