"""What the server answers, apart from the view."""

from typing import Literal

from grasshopper.server.wire.requests import Model
from grasshopper.table.state import Caveat
from grasshopper.table.view import TableRules, TableView


class RecordedRound(Model):
    hands: list[list[str]]
    trump: str
    bids: list[int | None]
    plays: list[str]


class TableRecord(Model):
    format: Literal["grasshopper-game"]
    version: int
    id: str
    played_at: str
    practice: bool
    ended_early: bool
    bots: list[str | None]
    """By seat, a bot's level."""
    caveats: list[Caveat]
    hinted: list[int]
    """The seats that were given a hint."""
    players: list[str]
    rules: TableRules
    first_dealer: int
    rounds: list[RecordedRound]


class ServerInfo(Model):
    url: str | None
    """The address to put in links, ending in `/`. Null: use the page's own."""
    reachable: bool
    """Whether other devices can reach this server."""
    can_invite: bool
    """The caller sits at the server's own machine, and may open it to the home network."""


class Health(Model):
    status: Literal["ok"]


class ErrorDetail(Model):
    code: str
    message: str


class ErrorAnswer(Model):
    error: ErrorDetail


class MoveAnswer(Model):
    id: str | int | None
    """Null if the move was too malformed to tell."""
    status: int | None = None
    """With `error`, for a move that was refused: the status that the route would have given."""
    error: ErrorDetail | None = None


class LiveMessage(Model):
    """What a socket sends: exactly one of these fields."""

    view: TableView | None = None
    moved: MoveAnswer | None = None
    pong: Literal[True] | None = None
    error: ErrorDetail | None = None
    """The socket then closes with 4000 plus the HTTP status, such as 4401."""
