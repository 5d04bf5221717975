"""Adding up the score pad's season. Nothing is stored."""

from dataclasses import replace
from typing import Annotated, Any

from annotated_types import MaxLen

from grasshopper.checking import checked, parse_body
from grasshopper.data import Data
from grasshopper.history.game import PlayedGame, Text, sheet_of
from grasshopper.history.people import Person, merged
from grasshopper.names import stored_name
from grasshopper.plain_rules import House
from grasshopper.scorepad.sheet import Sheet
from grasshopper.service.call import Call
from grasshopper.service.callers import ANYBODY
from grasshopper.service.inputs import Persons
from grasshopper.service.operation import LARGE_BODY_BYTES, operation
from grasshopper.service.rates import PAD


class NameMerge(Data):
    spelling: Text
    name: Text


class Played(Data):
    games: Annotated[list[PlayedGame], MaxLen(10_000)]
    people: Persons | None = None
    merges: Annotated[list[NameMerge], MaxLen(500)] | None = None

    def sheets(self) -> list[Sheet]:
        return [sheet_of(game, number) for number, game in enumerate(self.games, 1)]

    def persons(self) -> list[Person]:
        merges = [(each.spelling, stored_name(each.name)) for each in self.merges or ()]
        return [*merged(merges), *(replace(each, name=stored_name(each.name)) for each in self.people or ())]


class SeasonQuestion(Played):
    bots: bool = False
    """Whether bots have rows and records."""


class SeasonRow(Data):
    name: str
    games: int
    wins: int
    average: float | None
    """Like `round_average`, under the table's `house`; null with no such game."""
    round_average: float | None
    rounds: int
    exact_bids: int
    zero_bids: int
    kept_zeros: int
    grasshoppers: int
    rating: int
    place: int | None
    """Null with too few games."""
    bot: bool


class SeasonRecord(Data):
    kind: str
    name: str
    value: int
    date: str | None


class SeasonLine(Data):
    name: str
    ratings: list[int | None]


class SeasonChart(Data):
    games: list[int]
    """After which of the table's games each point stands, counted from 1."""
    dates: list[str | None]
    lines: list[SeasonLine]


class SeasonAverage(Data):
    name: str
    games: int
    average: float
    round_average: float


class SeasonFigures(Data):
    """Of the games under one set of rules."""

    house: House | None
    games: int
    players: list[SeasonAverage]
    """The best first."""
    records: list[SeasonRecord]


class SeasonTable(Data):
    games: int
    house: House | None
    """The rules of most games, which the averages and `records` are of. Null is the rulebook."""
    players: list[SeasonRow]
    records: list[SeasonRecord]
    other_rules: list[SeasonFigures]
    chart: SeasonChart


class NamedGame(Data):
    id: str | None
    date: str | None
    players: list[str]
    totals: list[int]


class SeasonClash(NamedGame):
    """A game in which two merged names sat at one table, and count as two people."""

    one: str
    other: str


class Season(Data):
    """What `grasshopper season --json` prints."""

    everybody: SeasonTable
    companies: list[SeasonTable]
    left_out: dict[str, int]
    clashes: list[SeasonClash]
    disputed: list[NamedGame]
    """The copy that counts, of each game whose copies were changed independently."""
    likely_copies: list[list[NamedGame]]
    """Pairs that look like one evening. Both count."""


@operation(
    "POST",
    "pad/season",
    who=ANYBODY,
    rate=PAD,
    max_bytes=LARGE_BODY_BYTES,
    takes=SeasonQuestion,
    gives=Season,
)
async def season(call: Call, body: bytes) -> dict[str, Any]:
    """These games added up, as `grasshopper season` does it."""
    # A worker reads it too: parsed, it takes forty times the room.
    return await call.service.files.run(_season, body)


def _season(body: bytes) -> dict[str, Any]:
    from grasshopper.standings.season import season_of

    asked = checked(SeasonQuestion, parse_body(body))
    return season_of(asked.sheets(), asked.persons(), asked.bots)
