import json
import os
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from grasshopper.cli.options import LargestHand, LeadOption, RulesOption, chosen_rules
from grasshopper.cli.results import AsJson
from grasshopper.errors import Problem
from grasshopper.locales import say
from grasshopper.rule_words import house_words

if TYPE_CHECKING:
    from grasshopper.arena import BotFailure, Match, Standing


def command(
    bots: Annotated[list[str], typer.Argument(help="One for each seat: a bot's name, or module:factory.")],
    games: Annotated[int, typer.Option(help="How many games to play.")] = 100,
    lead: LeadOption = None,
    max_hand: LargestHand = None,
    rules: RulesOption = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes; one per core if not given.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(help="Keep the games in this file, and go on from it.")
    ] = None,
    plot: Annotated[Path | None, typer.Option(help="Draw a chart into this PNG, SVG or PDF file.")] = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play the same deals with the seats rotated, and compare them."""
    from dataclasses import asdict

    from rich.console import Console

    from grasshopper.arena import Match, report

    match = Match(tuple(bots), games, chosen_rules(rules, lead, max_hand), seed)
    if plot:
        report.check_plot_path(plot)
    standings = _run(match, jobs or _cores(), scheduler, resume)
    if as_json:
        print(json.dumps({"games": games, "bots": list(map(asdict, standings))}))
    else:
        print(report.title(match))
        if match.rules.has_house_rules:
            print(house_words(match.rules))
        Console().print(report.table(standings))
        print(say("arena-legend"))
    if plot:
        report.plot(match, standings, plot)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _run(match: "Match", jobs: int, scheduler: str | None, journal: Path | None) -> "list[Standing]":
    from grasshopper.arena import BotFailure, run
    from grasshopper.cli.progress_bar import progress_bar

    bar, task = progress_bar(say("arena-progress"), match.games)
    try:
        # What a bot prints is no part of the result.
        with redirect_stdout(sys.stderr), bar:
            return run(
                match,
                jobs=jobs,
                scheduler=scheduler,
                journal=journal,
                on_progress=lambda played: bar.update(task, completed=played),
            )
    except BotFailure as failure:
        raise _with_record(failure) from None


def _with_record(failure: "BotFailure") -> Problem:
    import tempfile

    with tempfile.NamedTemporaryFile(
        "w", prefix="grasshopper-failure-", suffix=".json", delete=False
    ) as file:
        json.dump(failure.record, file)
    return Problem("arena-failure-record", failure=failure, path=file.name)
