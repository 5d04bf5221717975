"""A club at one point of its log. It is changed in place, since it can hold many thousand games."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from cattrs.gen import make_dict_structure_fn

from grasshopper.club.view import EveningView, Mark
from grasshopper.data import Data, converter
from grasshopper.errors import NoSeat, NotFound
from grasshopper.history.likeness import LikenessIndex
from grasshopper.history.people import People, Person
from grasshopper.rules import Rules
from grasshopper.scorepad.sheet import Sheet, SheetRound
from grasshopper.table.events import Started
from grasshopper.table.state import Player


@dataclass
class Member:
    id: str
    name: str
    organiser: bool = False
    removed: bool = False
    token_hashes: list[str] = field(default_factory=list, repr=False)
    # The hash of a code that adds a device, and when it runs out.
    device_code: tuple[str, float] = field(default=("", 0), repr=False)
    former: list[str] = field(default_factory=list)
    # Of the code that always lets an organiser back in.
    recovery_hash: str | None = field(default=None, repr=False)
    # For somebody who is only a name in added games, how many of those count. With none it was a slip.
    named_in: int | None = None


class ClubGame(Data):
    """`members` goes by seat, with None for a bot or a guest. A round is its bids and then its tricks."""

    id: str
    played_at: str | None
    players: tuple[str, ...]
    members: tuple[str | None, ...]
    rules: Rules
    first_dealer: int
    rounds: list[list[int | None]]
    start: tuple[int, ...]
    has_record: bool
    # A game that the server saw has nobody here.
    added_by: str | None
    # Version 2 of the database has none of these.
    revision: str = ""
    bots: tuple[str | None, ...] = ()
    apart: tuple[str, ...] = ()
    caveats: tuple[Mark, ...] = ()

    @cached_property
    def totals(self) -> tuple[int, ...]:
        return self.sheet.totals

    @cached_property
    def sheet(self) -> Sheet:
        seats = len(self.players)
        scores = tuple(SheetRound(tuple(line[:seats]), tuple(line[seats:])) for line in self.rounds)
        played_at = datetime.fromisoformat(self.played_at) if self.played_at else None
        ended_early = len(scores) < self.rules.round_count
        return Sheet(
            self.players,
            self.rules,
            scores,
            self.first_dealer,
            id=self.id,
            played_at=played_at,
            ended_early=ended_early,
            start=self.start,
            bots=self.bots,
            apart=self.apart,
        )


@dataclass
class StoredGame:
    game: ClubGame
    # The place in the log where its record is.
    seq: int
    revision: str
    # Who added its first copy.
    added_by: str | None
    # Before its last correction.
    earlier_totals: Sequence[int] | None = None
    taken_out: bool = False
    taken_out_by: str | None = None


class MovedMember(Data):
    id: str
    name: str
    former: list[str]
    removed: bool


class MovedGame(Data):
    game: ClubGame
    added_by: str | None
    earlier_totals: list[int] | None
    taken_out: bool
    taken_out_by: str | None


class PlannedTable(Data):
    id: str
    code: str = field(repr=False)
    players: tuple[Player, ...]


# Version 2 of the database has a further key in an evening's deals, which is always null.
converter.register_structure_hook(
    Started, make_dict_structure_fn(Started, converter, _cattrs_forbid_extra_keys=False)
)


class EveningGame(Data):
    """It is logged before its tables are made, so that whichever process makes them makes the same."""

    tables: list[PlannedTable]
    deals: Started = field(repr=False)
    bot_seed: int = field(repr=False)


@dataclass
class Evening:
    id: str
    began_at: str
    members: list[str]
    game_count: int
    rules: Rules
    table_size: int
    projector: str = field(repr=False)
    games: list[EveningGame]
    # How many of them have ended at all tables.
    games_over: int = 0
    called_off: bool = False
    # Of the game in play. A table's result waits here, with its entry's place, until all have one.
    tables_made: bool = False
    ended: dict[str, tuple[ClubGame | None, int]] = field(default_factory=dict, repr=False)
    # The codes of the tables that it was called off at, by id, until this process has seen them deleted.
    abandoned: dict[str, str] = field(default_factory=dict, repr=False)

    @property
    def game_in_play(self) -> EveningGame | None:
        return self.games[-1] if self.games_over < len(self.games) and not self.called_off else None


@dataclass
class Club:
    id: str
    name: str = ""
    invite: str = field(default="", repr=False)
    revision: int = -1
    # Those who were removed too, since their games remain.
    members: dict[str, Member] = field(default_factory=dict)
    merged_into: dict[str, str] = field(default_factory=dict)
    by_token_hash: dict[str, Member] = field(default_factory=dict, repr=False)
    # The hashes of tokens that once worked.
    revoked: set[str] = field(default_factory=set, repr=False)
    games: dict[str, StoredGame] = field(default_factory=dict, repr=False)
    alike: LikenessIndex[str] = field(default_factory=LikenessIndex, repr=False)
    # By id, the entry that last corrected a game, took it out or put it back. The latest come last.
    amended: dict[str, int] = field(default_factory=dict, repr=False)
    # Grows whenever the standings may change.
    history_version: int = 0
    # The codes of unfinished tables and of all others, by id. An evening knows its own.
    open_tables: dict[str, str] = field(default_factory=dict, repr=False)
    closed_tables: dict[str, str] = field(default_factory=dict, repr=False)
    evenings: dict[str, Evening] = field(default_factory=dict)
    past_evenings: dict[str, EveningView] = field(default_factory=dict)
    # By the hash of a token, those that are on one device with it.
    shared_devices: dict[str, list[str]] = field(default_factory=dict, repr=False)
    # Of the latest table or evening.
    rules: Rules | None = None
    # By day and member.
    daily: dict[str, dict[str, int]] = field(default_factory=dict)

    @property
    def active_members(self) -> list[Member]:
        return [member for member in self.members.values() if not member.removed and member.named_in != 0]

    @property
    def counted_games(self) -> list[ClubGame]:
        return [stored.game for stored in self.games.values() if not stored.taken_out]

    def people(self) -> People:
        """Those who have left too, since a game may still name them."""
        members = sorted(self.members.values(), key=lambda each: (each.removed, each.named_in == 0))
        return People(Person(each.id, each.name, each.former) for each in members)

    def sharing_with(self, member: Member) -> set[str]:
        """The ids of the members who have a device in common with this one, and its own."""
        tokens = (other for own in member.token_hashes for other in self.shared_devices.get(own, ()))
        return {member.id, *(self.by_token_hash[each].id for each in tokens if each in self.by_token_hash)}

    def all_tables(self) -> dict[str, str]:
        """The codes of all that it has ever had, an evening's too, by id."""
        games = (game for evening in self.evenings.values() for game in evening.games)
        planned = {table.id: table.code for game in games for table in game.tables}
        return planned | self.closed_tables | self.open_tables

    def present_id(self, member: str) -> str:
        while member in self.merged_into:
            member = self.merged_into[member]
        return member

    def present_ids(self, members: Iterable[str | None]) -> list[str | None]:
        return [each and self.present_id(each) for each in members]

    def member(self, member_id: str) -> Member:
        return self.unmerged_member(self.present_id(member_id))

    def unmerged_member(self, member_id: str, even_if_removed: bool = False) -> Member:
        """For a change, which must not hit whoever the member has been merged into since it was asked for."""
        found = self.members.get(member_id)
        if found is None or (found.removed and not even_if_removed):
            raise NotFound("club-no-such-member")
        return found

    def holder(self, token_hash: str | None) -> Member:
        if token_hash is None or token_hash not in self.by_token_hash:
            raise NoSeat("club-link-revoked" if token_hash in self.revoked else "club-token-needed")
        return self.by_token_hash[token_hash]

    def evening(self, evening_id: str) -> Evening:
        if evening_id not in self.evenings:
            raise NotFound("club-no-such-evening")
        return self.evenings[evening_id]

    def stored_game(self, game_id: str) -> StoredGame:
        if game_id not in self.games:
            raise NotFound("club-no-such-game")
        return self.games[game_id]
