"""Puzzles and the daily deal. A puzzle or a day is worked out once for everybody."""

import asyncio
from collections.abc import Callable
from datetime import date
from typing import TypeVar

from grasshopper.bots.champion import fingerprint
from grasshopper.coach import daily, puzzles
from grasshopper.coach.daily import Day
from grasshopper.data import Data
from grasshopper.errors import NotFound
from grasshopper.service import cache
from grasshopper.service.interfaces import Cache
from grasshopper.service.jobs import Admit, Jobs

T = TypeVar("T")


class Daily(Data):
    day: str
    rounds: int
    opponents: list[str]
    champion: int | None
    """The total of `champion` in the player's seat. Null while it is playing: ask again."""
    judge: str


class Coach:
    def __init__(self, values: Cache, background: Jobs) -> None:
        self._values = values
        self._background = background

    async def puzzle(self, kind: puzzles.Kind, number: int, admit: Admit) -> puzzles.Puzzle:
        key = cache.result_key("puzzle", f"{kind}-{number}")
        if cached := await cache.load(self._values, key, puzzles.Puzzle):
            return cached
        admit()
        return await asyncio.shield(self._work_out(key, puzzles.generate, kind, number))

    async def daily(self, asked: str) -> Daily:
        name, day = await self.day(asked)
        key = cache.result_key("champion", name)
        score = await cache.load(self._values, key, int)
        if score is None:
            self._work_out(key, daily.champions_score, day)
        return Daily(
            name, len(day.trump_cards), [opponent for opponent, _ in day.opponents], score, fingerprint()
        )

    def _work_out(self, key: str, work: Callable[..., T], *arguments: object) -> asyncio.Task[T]:
        async def job() -> T:
            return await cache.save(self._values, key, await self._background.step(work, *arguments))

        return self._background.start(key, job)

    async def day(self, asked: str) -> tuple[str, Day]:
        today = date.today()
        try:
            when = today if asked == "today" else date.fromisoformat(asked)
        except ValueError:
            raise NotFound("coach-no-such-day") from None
        # Days that a server has shuffled and stored keep their cards.
        stored = await cache.load(self._values, f"coach-day-1-{when}", Day)
        if stored is None and not daily.is_playable(when, today):
            raise NotFound("coach-no-such-day")
        return str(when), stored or daily.day_of(when)
