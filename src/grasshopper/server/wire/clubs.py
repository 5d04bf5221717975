"""What clients send to clubs, and to subscribe to notifications."""

from typing import Annotated

from pydantic import Field

from grasshopper.rules import MAX_PLAYERS, MIN_PLAYERS
from grasshopper.server.wire.requests import ChosenRules, ClockSeconds, Model, Secret
from grasshopper.table.state import Pace
from grasshopper.table.view import BotName

_Short = Annotated[str, Field(max_length=100)]
_Games = Annotated[int, Field(ge=1, le=30)]
MAX_AT_AN_EVENING = 60


class NewClub(Model):
    name: str
    member: str
    """The caller's name."""
    id: Secret | None = None
    """A random secret, chosen by the client. The same one gets the same answer again."""


class NewMember(Model):
    invite: _Short
    name: str
    id: Secret | None = None
    claim: _Short | None = None
    """The id of a member without a device, who the caller is."""


class TypedCode(Model):
    code: _Short
    id: Secret | None = None


class ClubChange(Model):
    name: str


class MemberChange(Model):
    name: str | None = None
    organiser: bool | None = None
    merge_into: _Short | None = None
    """This member's games and devices become that one's. It cannot be undone."""


class NewClubTable(Model):
    members: list[_Short] = Field(min_length=1, max_length=MAX_PLAYERS)
    bots: list[BotName] | None = Field(None, max_length=MAX_PLAYERS - 1)
    rules: ChosenRules | None = None
    pace: Pace = "live"
    clock: ClockSeconds | None = None
    start: bool | None = None
    """Skip the lobby."""
    id: Secret | None = None


class PlayedDay(Model):
    day: _Short
    total: int = Field(ge=-1_000, le=1_000)


class NewEvening(Model):
    members: list[_Short] = Field(min_length=4, max_length=MAX_AT_AN_EVENING)
    games: _Games
    rules: ChosenRules | None = None
    table_size: int = Field(4, ge=MIN_PLAYERS, le=MAX_PLAYERS)
    id: Secret | None = None


class EveningChange(Model):
    members: list[_Short] | None = Field(None, max_length=MAX_AT_AN_EVENING)
    games: _Games | None = None


class MovingOn(Model):
    everybody: bool = False
    seat: int | None = None
    """The one that is waited for. If the table has gone on from it, nothing happens."""


class PushKeys(Model):
    p256dh: str = Field(pattern=r"^[\w-]{87}=?$")
    auth: str = Field(pattern=r"^[\w-]{22}={0,2}$")


class PushAddress(Model):
    endpoint: str = Field(max_length=2_000)


class PushSubscription(PushAddress):
    keys: PushKeys


class Subscribing(Model):
    subscription: PushSubscription
    language: _Short = "en"


class PushInfo(Model):
    key: str | None
    """The server's public key, in Base64 for addresses. Null if it cannot push."""
