"""What a club's routes answer. Every `member` is an id."""

from typing import Literal

from grasshopper.data import Data
from grasshopper.history.game import PlayedGame
from grasshopper.plain_rules import House, PlainRules
from grasshopper.scorepad.sheet import SheetRound
from grasshopper.table.state import Pace
from grasshopper.table.waiting import Duty

Standing = Literal["counts", "differs", "taken-out", "looks-like", "refused"]
Mark = Literal["hints", "substitute"]


class Membership(Data):
    club: str
    member: str
    token: str


class Founded(Data):
    club: str
    invite: str
    member: str
    token: str
    recovery: str
    """A code to keep. Redeemed, it lets this organiser back in, any number of times."""


class Recovery(Data):
    code: str


class MemberView(Data):
    id: str
    name: str
    former: list[str]
    organiser: bool
    devices: int
    """How many tokens are theirs. With none, whoever has the invitation may claim the name."""


class Invitation(Data):
    club: str
    name: str
    invite: str
    unclaimed: list[MemberView]


class Redeemed(Data):
    """One of the two, by the kind of the code."""

    invitation: Invitation | None = None
    membership: Membership | None = None


class DeviceCode(Data):
    code: str
    seconds: int
    """It works once, within this time."""


class ClubTable(Data):
    code: str
    phase: Literal["lobby", "bidding", "playing", "finished"]
    your_turn: bool
    waits: Duty | None
    """As in `POST /api/waiting`."""
    rules: PlainRules
    yours: bool
    members: list[str | None]
    """By seat, with null for a bot or a guest."""
    players: list[str]
    pace: Pace
    round: int
    rounds: int
    evening: str | None


class ClubStanding(Data):
    member: str
    place: int | None
    """Null with too few games."""
    games: int
    wins: int
    rating: int
    average: float | None
    """Under the club's `house`; null with no such game."""
    rounds: int
    exact_bids: int
    grasshoppers: int


class ClubRecord(Data):
    kind: str
    """As in a season."""
    member: str
    value: int
    date: str | None


class ClubAverage(Data):
    member: str
    games: int
    average: float


class ClubFigures(Data):
    """Of the games under one set of rules."""

    house: House | None
    games: int
    players: list[ClubAverage]
    """The best first."""
    records: list[ClubRecord]


class Duel(Data):
    """How often one member has finished above, below and level with `member`."""

    member: str
    won: int
    lost: int
    drawn: int


class GameSummary(Data):
    id: str
    played_at: str | None
    players: list[str]
    """By seat, with the members' present names."""
    members: list[str | None]
    """Null where a seat counts for nobody."""
    house: House | None
    """Null for the rulebook."""
    bots: list[str | None]
    """A bot's level, also where one made most of a person's choices."""
    totals: list[int]
    winners: list[int]
    seen_by_server: bool
    """Nothing replaces such a game."""
    has_record: bool
    corrected_by: str | None
    earlier_totals: list[int] | None
    """Before the last correction."""
    caveats: list[Mark]
    """Somebody took a hint, or a seat passed between a person and a bot."""
    taken_out: bool
    taken_out_by: str | None


class GameSheet(Data):
    game: GameSummary
    rules: PlainRules
    first_dealer: int
    rounds: list[SheetRound]
    start: list[int]


class Placed(Data):
    """What has become of a game in the club."""

    id: str
    standing: Standing
    """`differs`: the club's copy was changed independently. `looks-like`: it seems to be `copy` again."""
    note: str | None
    copy: PlayedGame | None
    """The club's own, where that may be news to the sender."""


class Amendments(Data):
    games: list[Placed]
    until: int
    """Ask again from here, until this is the club's `amended`."""


class DailyResult(Data):
    day: str
    member: str
    total: int


class EveningSummary(Data):
    id: str
    began_at: str
    finished: bool
    called_off: bool


class ClubView(Data):
    id: str
    name: str
    you: str
    invite: str
    members: list[MemberView]
    removed: list[MemberView]
    """For an organiser. A new link lets one back in."""
    has_recovery: bool
    """Whether the caller has a recovery code."""
    sharing: list[str]
    """The members who are known to be on the caller's device, the caller too."""
    tables: list[ClubTable]
    """All that are unfinished."""
    standings: list[ClubStanding]
    records: list[ClubRecord]
    house: House | None
    """The rules of most games, which the averages and `records` are of. Null is the rulebook."""
    other_rules: list[ClubFigures]
    rules: PlainRules
    """Those that the club has played by last."""
    game_count: int
    games: list[GameSummary]
    """The latest, first. `games?skip=N` has more."""
    taken_out: list[GameSummary]
    """Those that were taken out last, which count nowhere."""
    amended: int
    """Grows when a game is corrected, taken out or put back."""
    daily: list[DailyResult]
    """Of the last days."""
    evenings: list[EveningSummary]
    """The latest first."""


class OpenedTable(Data):
    code: str


class Added(Data):
    added: int
    replaced: int
    notes: list[str]
    """Why a game of the file did not count, or did not replace its earlier copy."""


class OpenedEvening(Data):
    evening: str


class EveningTable(Data):
    code: str
    game: int
    members: list[str | None]
    """By seat, with null for a bot."""
    players: list[str]
    finished: bool
    round: int
    waiting_for: int | None
    """A seat."""
    waiting_seconds: int


class EveningStanding(Data):
    member: str
    name: str
    score: float
    games: int
    """That count for them."""
    left: bool = False
    place: int | None = None
    """Null for whoever has left, or has no game."""


class EveningView(Data):
    id: str
    club: str
    """The club's name."""
    finished: bool
    game: int
    games: int
    rounds: int
    members: list[str]
    """Who plays in the next game."""
    tables: list[EveningTable]
    """Of all games so far."""
    standings: list[EveningStanding]
    """Over the games that have ended at all tables, the best first."""
    projector: str | None
    """For the organiser: a token that can only read this."""
    began_at: str = ""
    called_off: bool = False
    rules: PlainRules | None = None
    """Null only for an evening that came in a file without them."""
