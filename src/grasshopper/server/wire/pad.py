"""What the score pad sends and gets."""

from typing import Annotated, Literal

from pydantic import Field

from grasshopper.rules import MAX_HAND, MIN_PLAYERS
from grasshopper.scorepad.sheet import MAX_NAMES, MAX_START
from grasshopper.server.wire.requests import Model

MAX_SEASON_GAMES = 5_000
MAX_MERGES = 500

Text = Annotated[str, Field(max_length=200)]
BySeat = Annotated[list[Annotated[int, Field(ge=0, le=MAX_HAND)] | None], Field(max_length=MAX_NAMES)]
Start = Annotated[int, Field(ge=-MAX_START, le=MAX_START)]
Encoding = Literal[
    "windows-1250", "windows-1252", "windows-1251", "macintosh", "mac-latin2", "cp850", "cp852"
]


class PadRound(Model):
    """Both are null for whoever was not there, and the bid alone for a missed one that nobody wrote down."""

    bids: BySeat
    tricks: BySeat


class SeasonGame(Model):
    id: Text | None = None
    played_at: Text | None = None
    """ISO 8601."""
    players: list[Text] = Field(min_length=MIN_PLAYERS, max_length=MAX_NAMES)
    max_hand: int = Field(ge=1, le=MAX_HAND)
    ended_early: bool = False
    rounds: list[PadRound] = Field(max_length=2 * MAX_HAND)
    """The finished ones."""
    start: list[Start] | None = Field(None, max_length=MAX_NAMES)
    """By seat, the points that each started on."""
    bots: list[Text | None] | None = Field(None, max_length=MAX_NAMES)
    """By seat, a bot's level."""
    on_screen: bool | None = None
    """In such a game without `bots`, they are told by their names."""


class NameMerge(Model):
    spelling: Text
    name: Text


class SeasonQuestion(Model):
    games: list[SeasonGame] = Field(max_length=MAX_SEASON_GAMES)
    merges: list[NameMerge] = Field([], max_length=MAX_MERGES)
    bots: bool = False
    """Whether bots have rows and records."""


class SeasonRow(Model):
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


class SeasonRecord(Model):
    kind: str
    name: str
    value: int
    date: str | None


class SeasonLine(Model):
    name: str
    ratings: list[int | None]


class SeasonChart(Model):
    games: list[int]
    """After which of the table's games each point stands, counted from 1."""
    dates: list[str | None]
    lines: list[SeasonLine]


class SeasonTable(Model):
    games: int
    players: list[SeasonRow]
    records: list[SeasonRecord]
    chart: SeasonChart


class SeasonClash(Model):
    """A game in which two merged names sat at one table, and count as two people."""

    id: str | None
    date: str | None
    players: list[str]
    totals: list[int]
    one: str
    other: str


class Season(Model):
    """What `grasshopper season --json` prints."""

    everybody: SeasonTable
    companies: list[SeasonTable]
    left_out: dict[str, int]
    clashes: list[SeasonClash] | None = None
