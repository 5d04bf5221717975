"""The one shape in which a game's score is stored on a device, and travels to a season or a club."""

from dataclasses import field
from operator import not_
from typing import Annotated

from annotated_types import Ge, Le, MaxLen, MinLen, Predicate

from grasshopper.data import Data, converter
from grasshopper.errors import Problem
from grasshopper.history.copies import lasting_id, revision_of
from grasshopper.history.revisions import is_revision
from grasshopper.names import stored_name
from grasshopper.plain_rules import HandSize, House
from grasshopper.rules import MAX_HAND, MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS, Lead, Rules
from grasshopper.scorepad.bots import bots_by_name, stated_bots
from grasshopper.scorepad.reading.dates import moment_of
from grasshopper.scorepad.sheet import MAX_NAMES, MAX_START, Sheet, SheetRound

Text = Annotated[str, MaxLen(200)]
BySeat = Annotated[list[Annotated[int, Ge(0), Le(MAX_HAND)] | None], MaxLen(MAX_NAMES)]


class PlayedRound(Data):
    """Both are null for whoever was not there, and the bid alone for a missed one that nobody wrote down."""

    bids: BySeat
    tricks: BySeat


class PlayedGame(Data, kw_only=True):
    id: Text | None = None
    revision: Annotated[str, Predicate(is_revision)] | None = None
    played_at: Text | None = None
    """ISO 8601."""
    players: Annotated[list[Text], MinLen(MIN_PLAYERS), MaxLen(MAX_NAMES)]
    max_hand: HandSize
    lead: Lead = "bidder"
    house: House | None = field(default=None, metadata={"exclude_if": not_})
    """Absent for the rulebook."""
    first_dealer: Annotated[int, Ge(0), Le(MAX_NAMES - 1)] = 0
    ended_early: bool = False
    rounds: Annotated[list[PlayedRound], MaxLen(MAX_ROUNDS)]
    """The finished ones."""
    start: Annotated[list[Annotated[int, Ge(-MAX_START), Le(MAX_START)]], MaxLen(MAX_NAMES)] | None = None
    """By seat, the points that each started on."""
    bots: Annotated[list[Text | None], MaxLen(MAX_NAMES)] | None = None
    """By seat, a bot's level."""
    on_screen: bool | None = None
    """In such a game without `bots`, they are told by their names."""
    apart: Annotated[list[Text], MaxLen(100)] = field(default_factory=list)
    """The ids of games that look like this one, and that somebody has said are others."""

    def __post_init__(self) -> None:
        # What is written is `vars`. The class still answers with None.
        if not self.house:
            del self.house


converter.register_unstructure_hook(PlayedGame, lambda game: converter.unstructure(vars(game)))


def played_game(sheet: Sheet) -> PlayedGame:
    seats = len(sheet.players)
    return PlayedGame(
        id=lasting_id(sheet),
        revision=revision_of(sheet),
        played_at=sheet.played_at.isoformat() if sheet.played_at else None,
        players=list(sheet.players),
        max_hand=sheet.rules.max_hand,
        lead=sheet.rules.lead,
        house=sheet.rules.house(),
        first_dealer=sheet.first_dealer,
        ended_early=sheet.ended_early,
        rounds=[PlayedRound(list(each.bids), list(each.tricks)) for each in sheet.scores],
        start=list(sheet.start or (0,) * seats),
        bots=list(sheet.bots or (None,) * seats),
        apart=list(sheet.apart),
    )


def sheet_of(game: PlayedGame, number: int) -> Sheet:
    """Refuses what cannot have been played, and then calls the game by its `number`."""
    rules = Rules.from_plain({"lead": game.lead, "max_hand": game.max_hand, **(game.house or {})})
    players = tuple(map(stored_name, game.players))
    scores = tuple(SheetRound(tuple(line.bids), tuple(line.tricks)) for line in game.rounds)
    start = tuple(game.start or (0,) * len(players))
    if len(start) != len(players) or game.first_dealer >= len(players):
        raise Problem("season-impossible-round", game=number, round=1)
    left: set[int] = set()
    before: set[int] = set()
    for index, (score, size) in enumerate(zip(scores, (*rules.hands, -1), strict=False)):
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
        game.first_dealer,
        id=game.id,
        played_at=played_at,
        ended_early=game.ended_early,
        start=start if any(start) else (),
        bots=bots_by_name(players) if says_nothing else stated_bots(game.bots, len(players)),
        revision=game.revision or "",
        apart=tuple(game.apart),
    )


def _is_possible(score: SheetRound, size: int, present: set[int], seats: int) -> bool:
    return (
        len(score.bids) == len(score.tricks) == seats
        and MIN_PLAYERS <= len(present) <= MAX_PLAYERS
        and sum(filter(None, score.tricks)) == size
        and all(bid is None or (seat in present and bid <= size) for seat, bid in enumerate(score.bids))
    )
