"""Hints, puzzles and the daily deal. A puzzle or a day is worked out once for everybody."""

import asyncio
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TypeVar

from grasshopper.bots.champion import fingerprint
from grasshopper.coach import daily, hints, puzzles
from grasshopper.coach.daily import Day
from grasshopper.errors import Conflict, NotAllowed, NotFound
from grasshopper.names import clean_name
from grasshopper.serializing import Data
from grasshopper.service import cache
from grasshopper.service.interfaces import Cache
from grasshopper.service.jobs import Admit, Jobs
from grasshopper.service.seats import Opener, Seat
from grasshopper.table.commands.checks import game_in_play
from grasshopper.table.commands.opening import arranged_table

T = TypeVar("T")


class Daily(Data):
    day: str
    rounds: int
    opponents: list[str]
    champion: int | None
    """The total of `champion` in the player's seat. Null while it is playing: ask again."""
    judge: str


class Coach:
    def __init__(self, values: Cache, hints: Jobs, background: Jobs) -> None:
        self._values = values
        self._hints = hints
        self._background = background

    async def hint(self, seat: Seat, admit: Admit) -> hints.Hint:
        player, table = await seat.player(), seat.room.table
        view = game_in_play(table).view(table.seat_of(player.id))
        if not player.may_have_hints(table.players):
            raise NotAllowed("coach-no-hints")
        if not view.legal_moves:
            raise Conflict("coach-not-your-turn")
        admit()
        hint = await self._hints.run(hints.hint, view)
        await seat.note_hint()
        return hint

    async def puzzle(self, kind: puzzles.Kind, number: int, admit: Admit) -> puzzles.Puzzle:
        key = cache.result_key("puzzle", f"{kind}-{number}")
        if cached := await cache.load(self._values, key, puzzles.Puzzle):
            return cached
        admit()
        return await asyncio.shield(self._work_out(key, puzzles.generate, kind, number))

    async def daily(self, asked: str) -> Daily:
        name, day = await self._day(asked)
        key = cache.result_key("champion", name)
        score = await cache.load(self._values, key, int)
        if score is None:
            self._work_out(key, daily.champions_score, day)
        return Daily(
            name, len(day.trump_cards), [opponent for opponent, _ in day.opponents], score, fingerprint()
        )

    async def daily_table(self, asked: str, player: str) -> Opener:
        _, day = await self._day(asked)
        game, bots = day.game(clean_name(player)), [None, *(level for _, level in day.opponents)]
        return partial(
            arranged_table,
            game,
            daily.SEAT,
            bots=bots,
            kind="daily",
            bot_seed=day.bot_seed,
            hints=False,
            practice=False,
        )

    def _work_out(self, key: str, work: Callable[..., T], *arguments: object) -> asyncio.Task[T]:
        async def job() -> T:
            return await cache.save(self._values, key, await self._background.step(work, *arguments))

        return self._background.start(key, job)

    async def _day(self, asked: str) -> tuple[str, Day]:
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
