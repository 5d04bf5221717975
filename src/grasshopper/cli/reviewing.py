"""`grasshopper review`: the lines as they are worked out, with a progress bar, or JSON."""

import json
from contextlib import closing
from dataclasses import asdict

from rich.console import Console

from grasshopper.bots.champion import fingerprint
from grasshopper.cli.progress_bar import progress_bar
from grasshopper.coach.review import check_seat, summarise
from grasshopper.locales import say
from grasshopper.rules import Game
from grasshopper.terminal.review import round_lines, rounds_of, summary_lines
from grasshopper.workers import Pools


async def print_review(game: Game, seat: int, as_json: bool) -> None:
    check_seat(seat, len(game.players))
    console = Console(highlight=False, markup=False, emoji=False)
    progress, task = progress_bar(say("coach-reviewing"), len(game.rounds))
    rounds = []
    with closing(Pools()) as pools, progress:
        async for round_ in rounds_of(game, seat, pools):
            rounds.append(round_)
            progress.advance(task)
            if not as_json and round_.decisions:
                # The bar and the results share the screen, so the bar steps aside.
                progress.stop()
                console.print(*round_lines(game, seat, round_), sep="\n")
                progress.start()
    summary = summarise(rounds)
    if as_json:
        decisions = [asdict(decision) for round_ in rounds for decision in round_.decisions]
        print(json.dumps({"decisions": decisions, "seat": seat, "judge": fingerprint(), **asdict(summary)}))
    else:
        console.print(*summary_lines(game, seat, summary), sep="\n")
