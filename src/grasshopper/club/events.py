"""What happens in a club. `applying` says what each event does to it."""

from dataclasses import field

from grasshopper.club.state import ClubGame, EveningGame, MovedGame, MovedMember
from grasshopper.club.view import DailyResult, EveningView
from grasshopper.eventlog import StoredEvent
from grasshopper.rules import Rules


class Event(StoredEvent):
    pass


class Founded(Event, stored_as="founded"):
    name: str
    invite: str = field(repr=False)
    member: str
    member_name: str
    token_hash: str = field(repr=False)
    recovery_hash: str | None = field(default=None, repr=False)


class MovedIn(Event, stored_as="moved-in"):
    """It follows `Founded` for a club that comes from a file. Its games follow in turn."""

    members: list[MovedMember]
    daily: list[DailyResult]
    evenings: list[EveningView]


class GamesMovedIn(Event, stored_as="games-moved-in"):
    games: list[MovedGame]


class Lost(Event, stored_as="lost"):
    """In the place of a damaged entry that no backup had."""


class Renamed(Event, stored_as="renamed"):
    name: str


class InvitationRenewed(Event, stored_as="invitation-renewed"):
    invite: str = field(repr=False)


class Joined(Event, stored_as="joined"):
    member: str
    name: str
    token_hash: str = field(repr=False)


class DeviceCodeIssued(Event, stored_as="device-code-issued"):
    member: str
    code_hash: str = field(repr=False)
    until: float


class DeviceAdded(Event, stored_as="device-added"):
    member: str
    token_hash: str = field(repr=False)


class LinkReplaced(Event, stored_as="link-replaced"):
    member: str
    token_hash: str = field(repr=False)
    # One's own new link leaves the recovery code, so that losing it locks nobody out.
    own: bool = False


class RecoveryIssued(Event, stored_as="recovery-issued"):
    member: str
    code_hash: str = field(repr=False)


class DeviceShared(Event, stored_as="device-shared"):
    """These tokens are on one device, and no others are."""

    token_hashes: list[str] = field(repr=False)


class MemberChanged(Event, stored_as="member-changed"):
    member: str
    name: str
    organiser: bool


class MemberRemoved(Event, stored_as="member-removed"):
    member: str
    new_invite: str | None = field(default=None, repr=False)


class Merged(Event, stored_as="merged"):
    member: str
    into: str


class TableAdded(Event, stored_as="table-added"):
    table: str
    code: str = field(repr=False)
    rules: Rules | None = None


class TableClosed(Event, stored_as="table-closed"):
    """With no game if the table was deleted, or its game was practice."""

    table: str
    game: ClubGame | None


class GamesAdded(Event, stored_as="games-added"):
    """`names` are those of the new members, by id."""

    names: dict[str, str]
    games: list[ClubGame]
    # How many of them are corrections, and later revisions of games that say the same as before.
    replaced: int = 0
    revisions: dict[str, str] = field(default_factory=dict)


class GameRemoved(Event, stored_as="game-removed"):
    game: str
    by: str | None = None


class GamePutBack(Event, stored_as="game-put-back"):
    game: str


class DailyPlayed(Event, stored_as="daily-played"):
    day: str
    member: str
    total: int


class EveningBegun(Event, stored_as="evening-begun"):
    evening: str
    at: str
    members: list[str]
    game_count: int
    rules: Rules
    table_size: int
    projector: str = field(repr=False)
    first: EveningGame


class EveningChanged(Event, stored_as="evening-changed"):
    evening: str
    members: list[str]
    game_count: int


class EveningTablesMade(Event, stored_as="evening-tables-made"):
    evening: str


class EveningTableEnded(Event, stored_as="evening-table-ended"):
    """With no game if the table was deleted."""

    evening: str
    table: str
    game: ClubGame | None


class EveningCalledOff(Event, stored_as="evening-called-off"):
    evening: str


class EveningAdvanced(Event, stored_as="evening-advanced"):
    """A game has ended at all tables. Counting it and planning the next are one step, so both happen once."""

    evening: str
    # Only version 2 of the database has the results here, and not in `EveningTableEnded`.
    games: list[ClubGame]
    following: EveningGame | None
