"""Playing a whole match, wherever its games run."""

import time
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from functools import partial
from itertools import chain
from math import ceil
from pathlib import Path

from grasshopper.arena import executors
from grasshopper.arena.entrants import factory_for
from grasshopper.arena.fingerprints import fingerprint
from grasshopper.arena.journal import read_journal, write_journal
from grasshopper.arena.match import Match, Outcome, play_games
from grasshopper.arena.standings import Standing, standings
from grasshopper.errors import Problem

_MOST_BATCHES = 2000
_SECONDS_BETWEEN_SAVES = 5
_REPLAYED, _REPLAYED_WITHOUT_CODE = 4, 20


def run(
    match: Match,
    *,
    jobs: int = 1,
    scheduler: str | None = None,
    journal: Path | None = None,
    on_progress: Callable[[int], None] = lambda _: None,
) -> list[Standing]:
    """Each bot's figures, in the order named. They are the same wherever the games are played.

    Games that `journal` holds count, and new ones are added to it, unless a bot has changed since.
    """
    folder = str(Path.cwd())
    for name in match.bots:
        factory_for(name, folder)
    played = partial(_played, match, folder=folder, jobs=jobs, scheduler=scheduler)
    code = list(map(fingerprint, match.bots)) if journal else []
    outcomes, known_code = read_journal(journal, match, code) if journal else ([], code)
    if known_code is None and len(outcomes) >= match.games:
        # Nothing is added, so the file stays as an earlier release wrote it.
        return standings(match, outcomes[: match.games])
    if outcomes and _play_otherwise(outcomes, _REPLAYED if known_code else _REPLAYED_WITHOUT_CODE, played):
        raise Problem("arena-journal-other-play", path=str(journal))

    def save() -> float:
        if journal:
            write_journal(journal, match, code, outcomes)
        return time.monotonic()

    saved = save()
    try:
        with closing(played(range(len(outcomes), match.games))) as batches:
            for batch in batches:
                outcomes += batch
                on_progress(len(outcomes))
                if time.monotonic() - saved > _SECONDS_BETWEEN_SAVES:
                    saved = save()
    finally:
        save()
    return standings(match, outcomes[: match.games])


def _play_otherwise(
    outcomes: list[Outcome], count: int, played: Callable[[range], Iterable[list[Outcome]]]
) -> bool:
    """The last games again show what the code does not: other weights, or another version of a library."""
    numbers = range(len(outcomes))[-count:]
    again = list(chain(*played(numbers)))
    # A bot that ignores its seed never plays the same twice, and then this shows nothing.
    return again != outcomes[-count:] and again == list(chain(*played(numbers)))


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
