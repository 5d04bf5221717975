"""What the score pad sends and gets."""

from typing import Annotated

from pydantic import Field

from grasshopper.rules import MAX_HAND, MAX_PLAYERS, MIN_PLAYERS
from grasshopper.server.wire.requests import Model

MAX_SEASON_GAMES = 5_000
MAX_MERGES = 500

Text = Annotated[str, Field(max_length=200)]
BySeat = Annotated[list[Annotated[int, Field(ge=0, le=MAX_HAND)]], Field(max_length=MAX_PLAYERS)]


class PadRound(Model):
    bids: BySeat
    tricks: BySeat


class SeasonGame(Model):
    id: Text | None = None
    played_at: Text | None = None
    """ISO 8601."""
    players: list[Text] = Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)
    max_hand: int = Field(ge=1, le=MAX_HAND)
    ended_early: bool = False
    rounds: list[PadRound] = Field(max_length=2 * MAX_HAND)
    """The finished ones."""


class NameMerge(Model):
    spelling: Text
    name: Text


class SeasonQuestion(Model):
    games: list[SeasonGame] = Field(max_length=MAX_SEASON_GAMES)
    merges: list[NameMerge] = Field([], max_length=MAX_MERGES)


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


class Season(Model):
    """What `grasshopper season --json` prints."""

    everybody: SeasonTable
    companies: list[SeasonTable]
    left_out: dict[str, int]
