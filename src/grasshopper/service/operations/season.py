"""Adding up the score pad's season. Nothing is stored."""

from typing import Annotated, Any

from annotated_types import Ge, Le, MaxLen, MinLen

from grasshopper.data import Data
from grasshopper.errors import Problem
from grasshopper.names import stored_name
from grasshopper.rules import MAX_HAND, MAX_PLAYERS, MIN_PLAYERS, Rules
from grasshopper.scorepad.bots import bots_by_name, stated_bots
from grasshopper.scorepad.sheet import MAX_NAMES, MAX_START, Sheet, SheetRound
from grasshopper.service.call import Call
from grasshopper.service.callers import ANYBODY
from grasshopper.service.checking import checked, parse_body
from grasshopper.service.inputs import HandSize
from grasshopper.service.operation import operation
from grasshopper.service.rates import PAD

Text = Annotated[str, MaxLen(200)]
BySeat = Annotated[list[Annotated[int, Ge(0), Le(MAX_HAND)] | None], MaxLen(MAX_NAMES)]


class PadRound(Data):
    """Both are null for whoever was not there, and the bid alone for a missed one that nobody wrote down."""

    bids: BySeat
    tricks: BySeat


class SeasonGame(Data, kw_only=True):
    id: Text | None = None
    played_at: Text | None = None
    """ISO 8601."""
    players: Annotated[list[Text], MinLen(MIN_PLAYERS), MaxLen(MAX_NAMES)]
    max_hand: HandSize
    ended_early: bool = False
    rounds: Annotated[list[PadRound], MaxLen(2 * MAX_HAND)]
    """The finished ones."""
    start: list[Annotated[int, Ge(-MAX_START), Le(MAX_START)]] | None = None
    """By seat, the points that each started on."""
    bots: Annotated[list[Text | None], MaxLen(MAX_NAMES)] | None = None
    """By seat, a bot's level."""
    on_screen: bool | None = None
    """In such a game without `bots`, they are told by their names."""


class NameMerge(Data):
    spelling: Text
    name: Text


class SeasonQuestion(Data):
    games: Annotated[list[SeasonGame], MaxLen(5_000)]
    merges: Annotated[list[NameMerge], MaxLen(500)] | None = None
    bots: bool = False
    """Whether bots have rows and records."""


class SeasonRow(Data):
    name: str
    games: int
    wins: int
    average: float
    round_average: float
    rounds: int
    exact_bids: int
    zero_bids: int
    kept_zeros: int
    grasshoppers: int
    rating: int
    place: int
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


class SeasonTable(Data):
    games: int
    players: list[SeasonRow]
    records: list[SeasonRecord]
    chart: SeasonChart


class SeasonClash(Data):
    """A game in which two merged names sat at one table, and count as two people."""

    id: str | None
    date: str | None
    players: list[str]
    totals: list[int]
    one: str
    other: str


class Season(Data):
    """What `grasshopper season --json` prints."""

    everybody: SeasonTable
    companies: list[SeasonTable]
    left_out: dict[str, int]
    clashes: list[SeasonClash]


@operation(
    "POST", "pad/season", who=ANYBODY, rate=PAD, max_bytes=5_000_000, takes=SeasonQuestion, gives=Season
)
async def season(call: Call, body: bytes) -> dict[str, Any]:
    """These games added up, as `grasshopper season` does it."""
    # A worker reads it too: parsed, it takes forty times the room.
    return await call.service.files.run(_season, body)


def _season(body: bytes) -> dict[str, Any]:
    from grasshopper.standings.season import season_of

    asked = checked(SeasonQuestion, parse_body(body))
    names = {merge.spelling: stored_name(merge.name) for merge in asked.merges or ()}
    return season_of([_sheet(game, number) for number, game in enumerate(asked.games, 1)], names, asked.bots)


def _sheet(game: SeasonGame, number: int) -> Sheet:
    from grasshopper.scorepad.reading.dates import moment_of

    rules, players = Rules(max_hand=game.max_hand), tuple(map(stored_name, game.players))
    scores = tuple(SheetRound(tuple(line.bids), tuple(line.tricks)) for line in game.rounds)
    start = tuple(game.start or (0,) * len(players))
    if len(start) != len(players):
        raise Problem("season-impossible-round", game=number, round=1)
    left: set[int] = set()
    before: set[int] = set()
    for index, (score, size) in enumerate(zip(scores, (*rules.hand_sizes, -1), strict=False)):
        present = {seat for seat, taken in enumerate(score.tricks) if taken is not None}
        left |= before - present
        if present & left or not _is_possible(score, size, present, len(players)):
            raise Problem("season-impossible-round", game=number, round=index + 1)
        before = present
    played_at = moment_of(game.played_at)
    if game.played_at is not None and played_at is None:
        raise Problem("sheet-not-a-date", found=game.played_at[:40])
    says_nothing = game.on_screen and game.bots is None
    return Sheet(
        players,
        rules,
        scores,
        id=game.id,
        played_at=played_at,
        ended_early=game.ended_early,
        start=start if any(start) else (),
        bots=bots_by_name(players) if says_nothing else stated_bots(game.bots, len(players)),
    )


def _is_possible(score: SheetRound, size: int, present: set[int], seats: int) -> bool:
    return (
        len(score.bids) == len(score.tricks) == seats
        and MIN_PLAYERS <= len(present) <= MAX_PLAYERS
        and sum(filter(None, score.tricks)) == size
        and all(bid is None or (seat in present and bid <= size) for seat, bid in enumerate(score.bids))
    )
