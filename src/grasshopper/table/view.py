"""A table as one seat, or a spectator, sees it. Lists "by seat" follow `seats`, which run clockwise."""

from collections.abc import Sequence
from dataclasses import field
from typing import Literal

from grasshopper.data import Data
from grasshopper.plain_rules import PlainRules
from grasshopper.rules import Colour
from grasshopper.table.state import Caveat, ClubInvitation, Pace

BotName = Literal["random", "zero", "beginner", "casual", "expert", "champion"]
ReactionName = Literal["hello", "well-played", "wow", "oops", "laugh", "thanks"]


class SeatView(Data):
    id: int
    """The player's id in routes. Unlike the seat's number, it stays the same when seats are reordered."""
    name: str
    bot: BotName | None
    host: bool
    away: bool
    stand_in: bool
    """A bot plays this person's cards until they take the seat back."""
    left: bool
    hints: bool
    links_reissued: int
    """How often the host has issued a new link to this seat."""
    owner: bool
    """The host in their own right. While they are away, somebody else may be `host`."""
    member: bool
    """A club's member sits here. The seat has no link of its own."""
    program: bool
    """Somebody's own program plays this seat, by its own word."""
    late_moves: int
    """How often a bot has moved for this player because the clock ran out."""


class PlayView(Data):
    seat: int
    card: str
    winning: int
    """The seat whose card was the best once this one lay on the table."""


class TrickView(Data):
    leader: int
    plays: Sequence[PlayView]
    winner: int


class RoundView(Data):
    number: int
    hand_size: int
    blind: bool
    dealer: int
    trump_card: str
    trump: Colour
    bid_order: Sequence[int]
    bids: Sequence[int | None]
    """By seat."""
    forbidden_bid: int | None
    """With uneven bids, while the dealer is to bid: the one that would make them add up."""
    leader: int
    """Who leads the trick in play. During the bidding, who would if no higher bid came."""
    tricks: Sequence[TrickView]
    """The finished ones."""
    on_table: Sequence[PlayView]
    """The trick in play. Its last entry names the present winner."""
    taken: Sequence[int]
    """Tricks by seat."""
    finished: bool


class SheetLine(Data):
    """One finished round, by seat."""

    bids: Sequence[int]
    tricks: Sequence[int]
    points: Sequence[int]
    grasshoppers: Sequence[bool]
    totals: Sequence[int]
    """After this round, net of grasshoppers."""


class ClockView(Data):
    seconds: int
    """For each move. When they run out, a bot makes that one move."""
    deadline: float | None
    """In seconds since 1970; null while the clock does not run."""
    left: float | None
    """Seconds until the deadline when this view was sent, for devices whose time is wrong."""


class ReactionView(Data):
    id: str
    """Show each id once: a reaction stays in the view for some seconds."""
    seat: int
    reaction: ReactionName


class MovePlace(Data):
    round: int
    place: int
    """From 0, among the round's bids and then its cards."""


class ProposalView(Data):
    id: int
    kind: Literal["take-back", "take-over"]
    seat: int
    """Whose move would be taken back, or the bot's that the latecomer would get."""
    name: str
    """Who asks."""
    move: int | str | None
    """The bid or the card that would be taken back, with all that came after it."""
    undecided: Sequence[int]
    """The seats whose consent is lacking."""


class TableView(Data, kw_only=True):
    code: str = ""
    id: str
    """The game's id, as in its record."""
    kind: str
    """`game`, or the label of an arranged table such as `tutorial`."""
    version: int
    """Send it with a move. It grows with every move and take-back, with the start, and in the lobby."""
    revision: int
    """Grows with every stored change. Drop a view whose revision is lower than one already seen."""
    phase: Literal["lobby", "bidding", "playing", "finished"]
    rules: PlainRules
    hand_sizes: Sequence[int]
    """Of every round. The last is blind, unless `rules.blind` is false."""
    seats: Sequence[SeatView]
    first_dealer: int | None
    """Null in a lobby that will draw by lot."""
    played_at: str | None = None
    to_move: int | None
    round: int
    """From 1, and 1 in the lobby."""
    current: RoundView | None
    """The round in play; after the game, its last round. Null in the lobby."""
    previous: RoundView | None
    """The round before `current`, in full."""
    sheet: Sequence[SheetLine]
    points: Sequence[int]
    """By seat, before the grasshoppers are taken off."""
    grasshoppers: Sequence[int]
    totals: Sequence[int]
    winners: Sequence[int]
    """Empty until the phase is `finished`."""
    clock: ClockView | None = None
    pace: Pace = "live"
    turn_since: float = 0
    """When this turn began, in seconds since 1970."""
    paused: bool = False
    ending: bool = False
    """The host ends the game after this round. With the phase `finished`: it ended early."""
    practice: bool
    caveats: Sequence[Caveat] = ()
    """Why the game is no full result. `hints`: somebody was allowed them, at any time."""
    rematch: str | None = None
    """The code of the next table. Every token of this table works there too."""
    reactions: Sequence[ReactionView] = ()
    proposal: ProposalView | None = None
    by_bots: Sequence[MovePlace] = ()
    """Once a bot has moved for a person: the moves of `previous` and `current` that any bot has made."""
    credited: Sequence[str | None] = ()
    """Once finished, by seat: the bot whose game it counts as. A person must make half of their choices."""

    seat: int | None = None
    """Null for a spectator."""
    club: str | None = None
    """Like `evening` an id, and only in a member's own view."""
    evening: str | None = None
    club_founded: ClubInvitation | None = None
    """By one of this table's players, for the others to join. Spectators do not get it."""
    hand: Sequence[str] = ()
    """From weakest to strongest. Empty for a spectator and in the blind round."""
    legal_moves: Sequence[int | str] = ()
    """Empty unless this seat may move now."""
    why_not: dict[str, str] = field(default_factory=dict)
    """On this seat's turn, each card that it may not play, with the id of the message that says why."""
    can_take_back: bool = False
    can_propose_take_back: bool = False
    """In company, where the others must agree."""
