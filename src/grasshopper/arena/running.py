"""Playing a whole match, wherever its games run."""

import time
from collections.abc import Callable, Generator
from contextlib import closing
from math import ceil
from pathlib import Path

from grasshopper.arena import executors
from grasshopper.arena.entrants import factory_for
from grasshopper.arena.journal import read_journal, write_journal
from grasshopper.arena.match import Match, Outcome, play_games
from grasshopper.arena.standings import Standing, standings

_MOST_BATCHES = 2000
_SECONDS_BETWEEN_SAVES = 5


def run(
    match: Match,
    *,
    jobs: int = 1,
    scheduler: str | None = None,
    journal: Path | None = None,
    on_progress: Callable[[int], None] = lambda _: None,
) -> list[Standing]:
    """Each bot's figures, in the order named. They are the same wherever the games are played.

    Games that `journal` holds are not played again, and new ones are added to it.
    """
    folder = str(Path.cwd())
    for name in match.bots:
        factory_for(name, folder)
    outcomes = read_journal(journal, match) if journal else []

    def save() -> float:
        if journal:
            write_journal(journal, match, outcomes)
        return time.monotonic()

    saved = save()
    try:
        with closing(_played(match, range(len(outcomes), match.games), folder, jobs, scheduler)) as batches:
            for batch in batches:
                outcomes += batch
                on_progress(len(outcomes))
                if time.monotonic() - saved > _SECONDS_BETWEEN_SAVES:
                    saved = save()
    finally:
        save()
    return standings(match, outcomes[: match.games])


def _played(
    match: Match, numbers: range, folder: str, jobs: int, scheduler: str | None
) -> Generator[list[Outcome], None, None]:
    """In the order of the games, so that a failure, too, is the same one in every run."""
    size = ceil(match.games / _MOST_BATCHES)
    batches = [numbers[start : start + size] for start in range(0, len(numbers), size)]
    jobs = min(jobs, len(batches))
    if scheduler is None and jobs <= 1:
        yield from (play_games(match, batch, folder) for batch in batches)
        return
    with executors.processes(jobs) if scheduler is None else executors.cluster(scheduler) as executor:
        for future in [executor.submit(play_games, match, batch, folder) for batch in batches]:
            yield future.result()
