"""A table as one seat, or a spectator, sees it. Lists "by seat" follow `seats`, which run clockwise."""

from typing import Literal

from grasshopper.rules import Colour, Lead
from grasshopper.server.wire.base import BotName, Model, ReactionName


class TableRules(Model):
    lead: Lead
    max_hand: int


class SeatView(Model):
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


class PlayView(Model):
    seat: int
    card: str
    winning: int
    """The seat whose card was the best once this one lay on the table."""


class TrickView(Model):
    leader: int
    plays: list[PlayView]
    winner: int


class RoundView(Model):
    number: int
    hand_size: int
    blind: bool
    dealer: int
    trump_card: str
    trump: Colour
    bid_order: list[int]
    bids: list[int | None]
    """By seat."""
    leader: int
    """Who leads the trick in play. During the bidding, who would if no higher bid came."""
    tricks: list[TrickView]
    """The finished ones."""
    on_table: list[PlayView]
    """The trick in play. Its last entry names the present winner."""
    taken: list[int]
    """Tricks by seat."""
    finished: bool


class SheetLine(Model):
    """One finished round, by seat."""

    bids: list[int]
    tricks: list[int]
    points: list[int]
    grasshoppers: list[bool]
    totals: list[int]
    """After this round, net of grasshoppers."""


class ClockView(Model):
    seconds: int
    """For each move. When they run out, a bot makes that one move."""
    deadline: float | None
    """In seconds since 1970; null while the clock does not run."""
    left: float | None
    """Seconds until the deadline when this view was sent, for devices whose time is wrong."""


class ReactionView(Model):
    id: str
    """Show each id once: a reaction stays in the view for some seconds."""
    seat: int
    reaction: ReactionName


class TableView(Model):
    code: str
    id: str
    """The game's id, as in its record."""
    kind: str
    """`game`, or the label of an arranged table such as `tutorial`."""
    version: int
    """Send it with a move. It grows with every move and take-back, with the start, and in the lobby."""
    revision: int
    """Grows with every stored change. Drop a view whose revision is lower than one already seen."""
    phase: Literal["lobby", "bidding", "playing", "finished"]
    rules: TableRules
    hand_sizes: list[int]
    """Of every round; the last is the blind one."""
    seats: list[SeatView]
    first_dealer: int | None
    """Null in a lobby that will draw by lot."""
    played_at: str | None
    to_move: int | None
    round: int
    """From 1, and 1 in the lobby."""
    current: RoundView | None
    """The round in play; after the game, its last round. Null in the lobby."""
    previous: RoundView | None
    """The round before `current`, in full."""
    sheet: list[SheetLine]
    points: list[int]
    """By seat, before the grasshoppers are taken off."""
    grasshoppers: list[int]
    totals: list[int]
    winners: list[int]
    """Empty until the phase is `finished`."""
    clock: ClockView | None
    paused: bool
    ending: bool
    """The host ends the game after this round. With the phase `finished`: it ended early."""
    practice: bool
    rematch: str | None
    """The code of the next table. Every token of this table works there too."""
    reactions: list[ReactionView]

    seat: int | None
    """Null for a spectator."""
    hand: list[str]
    """From weakest to strongest. Empty for a spectator and in the blind round."""
    legal_moves: list[int | str]
    """Empty unless this seat may move now."""
    why_not: dict[str, str]
    """On this seat's turn, each card that it may not play, with the id of the message that says why."""
    can_take_back: bool
