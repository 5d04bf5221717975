"""How `champion` plays a reviewed seat's cards. A request plays one round, so nothing runs for nobody."""

import asyncio
from collections.abc import Mapping
from functools import reduce
from typing import Any

from grasshopper.coach.replay import Line, lines_of, played_on
from grasshopper.coach.review import check_seat
from grasshopper.data import Data
from grasshopper.record import from_record, to_record
from grasshopper.rules import Game
from grasshopper.service import cache
from grasshopper.service.interfaces import Cache
from grasshopper.service.jobs import Admit, Jobs
from grasshopper.table.view import BotName

Record = Mapping[str, Any]
# For a person, and for a bot that the record does not name.
_OTHERWISE: BotName = "expert"


class Replay(Data):
    complete: bool
    """If not, ask again."""
    opponents: list[BotName]
    own: list[Line]
    """The finished rounds, as they were played."""
    champion: list[Line]
    """Those that it has played so far."""
    record: dict[str, Any]
    """Of those rounds."""


class Replays:
    def __init__(self, values: Cache, background: Jobs) -> None:
        self._values = values
        self._background = background

    async def go_on(self, record: Record, seat: int, admit: Admit) -> Replay:
        check_seat(seat, len(record["players"]))
        key = cache.result_key("replay", cache.digest([record, seat]))
        so_far = await cache.load(self._values, key, Replay)
        if so_far and so_far.complete:
            return so_far
        admit()

        async def job() -> Replay:
            further = await self._background.step(_one_more, record, seat, so_far)
            return await cache.save(self._values, key, further)

        return await asyncio.shield(self._background.start(key, job))


def _one_more(record: Record, seat: int, so_far: Replay | None) -> Replay:
    played, seed = from_record(record), int(record.get("bot_seed", 0))
    levels: list[BotName] = [
        level or _OTHERWISE for level in record.get("bots", [None] * len(played.players))
    ]
    levels[seat] = "champion"
    game = Game.start(played.players, played.rules, played.deals, played.first_dealer)
    for round_ in from_record(so_far.record).rounds if so_far else ():
        game = reduce(Game.after, round_.moves(), game)
    game = played_on(game, levels, seed, min(len(game.scores) + 1, len(played.scores)))
    return Replay(
        len(game.scores) == len(played.scores),
        [level for other, level in enumerate(levels) if other != seat],
        lines_of(played.scores, seat),
        lines_of(game.scores, seat),
        to_record(game, finished_rounds_only=True),
    )
