"""A table at one point of its log. It never changes: each event gives the next one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from grasshopper.data import Data
from grasshopper.errors import NoSeat, NotFound
from grasshopper.rules import Game, Rules
from grasshopper.table.credit import seats_left_to_bots

STAND_IN_LEVEL = "casual"
# Why a game is no full result. `substitute`: a seat has passed from a person to a bot, or the other way.
Caveat = Literal["practice", "hints", "substitute", "ended-early"]
Pace = Literal["live", "slow"]
# In a slow game, the others may seat a stand-in for somebody who has kept them waiting this long.
OVERDUE_SECONDS = 2 * 24 * 3600
NO_HOST = -1
# In place of a token's hash: the club says at each request which tokens are this member's.
_MEMBER = "member:"


def member_key(member: str) -> str:
    return _MEMBER + member


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    name: str
    bot: str | None = None
    token_hash: str | None = field(default=None, repr=False)
    hints: bool | None = None  # None until the host decides
    stand_in: bool = False
    left: bool = False
    links_reissued: int = 0
    program: bool = False

    @property
    def member(self) -> str | None:
        is_member = self.token_hash and self.token_hash.startswith(_MEMBER)
        return self.token_hash[len(_MEMBER) :] if self.token_hash and is_member else None

    def may_have_hints(self, company: Sequence["Player"]) -> bool:
        """Unless the host says otherwise: when alone against bots."""
        if self.hints is None:
            return len(company) > 1 and [each for each in company if each.bot is None] == [self]
        return self.hints


@dataclass(frozen=True, slots=True)
class Earlier:
    """The game before a person's last move, and so on back to their first."""

    game: Game
    earlier: "Earlier | None" = field(repr=False)


@dataclass(frozen=True, slots=True)
class Proposal:
    """What needs the others' consent: `player` takes a move back, or a latecomer gets that bot's seat."""

    id: int
    kind: Literal["take-back", "take-over"]
    player: int
    name: str
    token_hash: str | None = field(default=None, repr=False)
    agreed: frozenset[int] = frozenset()


class News(NamedTuple):
    """The last turning point of a table."""

    kind: Literal["started", "resumed", "ended", "rematch"]
    revision: int
    at: float


class ClubInvitation(Data):
    club: str
    name: str
    invite: str = field(repr=False)


@dataclass(frozen=True)
class Table:
    """`players` are in the order of their seats. `host` and `youngest` are players' ids."""

    id: str
    code: str = field(repr=False)
    kind: str
    bot_seed: int = field(repr=False)
    rules: Rules
    players: tuple[Player, ...]
    host: int
    next_player_id: int
    youngest: int | None = None
    clock: int | None = None
    practice: bool = False
    pace: Pace = "live"
    club: str | None = field(default=None, repr=False)
    evening: str | None = None
    inherited: tuple[Caveat, ...] = ()  # from the table whose game this one carries on
    left_to_bots: tuple[int, ...] = ()  # the people's seats that a bot had mostly played there

    revision: int = 0
    version: int = 0
    game: Game | None = None
    earlier: Earlier | None = None
    # In company: by player, the game before their last move of this round.
    before_move: Mapping[int, Game] = field(default_factory=dict, repr=False)
    proposal: Proposal | None = None
    absent_host: int | None = None  # whose role `host` holds until they are back
    started_at: float | None = None
    turn_since: float = 0.0
    turn_shown: bool | None = None  # what the mover's page has last said of this turn
    late_moves: Mapping[int, int] = field(default_factory=dict)  # by player
    had_hints: bool = False
    hinted: frozenset[int] = frozenset()  # the players who were given one
    had_substitute: bool = False
    moves_by_bots: int = field(default=0, repr=False)  # see `credit`
    club_founded: ClubInvitation | None = None
    news: News | None = None
    paused: bool = False
    last_round: int | None = None  # when the host ends the game early
    rematch: str | None = field(default=None, repr=False)
    # The hashes of tokens that once worked. A replaced one leads to its player's id.
    replaced: Mapping[str, int] = field(default_factory=dict, repr=False)
    removed: frozenset[str | None] = field(default=frozenset(), repr=False)

    @property
    def finished(self) -> bool:
        return self.game is not None and len(self.game.scores) >= (self.last_round or self.rules.round_count)

    @property
    def phase(self) -> Literal["lobby", "bidding", "playing", "finished"]:
        return "finished" if self.finished else self.game.phase if self.game else "lobby"

    @property
    def round_number(self) -> int:
        return 1 if self.game is None else len(self.game.scores) if self.finished else self.game.round.number

    @property
    def ends_early(self) -> bool:
        return self.last_round is not None and self.last_round < self.rules.round_count

    @property
    def caveats(self) -> list[Caveat]:
        """Without any, the game counts as a full result."""
        found: dict[Caveat, bool] = {
            "practice": self.practice,
            "hints": self.had_hints,
            "substitute": self.had_substitute,
            "ended-early": self.finished and self.ends_early,
        }
        return [caveat for caveat, applies in found.items() if applies or caveat in self.inherited]

    @property
    def bots_have_helped(self) -> bool:
        earlier = self.had_substitute or self.late_moves or self.left_to_bots
        return bool(earlier) or any(each.stand_in for each in self.players)

    def levels_credited(self) -> list[str | None]:
        """By seat, the bot whose game it counts as, or None if it is the person's."""
        helped = self.bots_have_helped
        theirs = seats_left_to_bots(self.game, self.moves_by_bots) if self.game and helped else ()
        return [
            each.bot or (STAND_IN_LEVEL if seat in theirs else None) for seat, each in enumerate(self.players)
        ]

    @property
    def to_move(self) -> int | None:
        return None if self.game is None or self.finished else self.game.to_move

    @property
    def played_at(self) -> str | None:
        if self.started_at is None:
            return None
        return datetime.fromtimestamp(self.started_at, UTC).isoformat(timespec="seconds")

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if player.bot is None]

    @property
    def against_bots_alone(self) -> bool:
        return len(self.people) == 1 < len(self.players)

    @property
    def owner(self) -> int:
        """The host in their own right."""
        return self.host if self.absent_host is None else self.absent_host

    @property
    def undecided(self) -> list[Player]:
        """Whose consent the proposal still lacks. Somebody for whom a bot stands in is not asked."""
        if self.proposal is None:
            return []
        done = self.proposal.agreed | {self.proposal.player}
        return [each for each in self.people if not each.stand_in and each.id not in done]

    @property
    def awaited(self) -> Player | None:
        """Whose move it is, unless the table rests: bots never play on with nobody in a seat."""
        seat = self.to_move
        if seat is None or self.paused:
            return None
        # An evening's other tables are waiting for this one.
        if not self.evening and all(each.bot or each.stand_in for each in self.players):
            return None
        return None if self.proposal and self.proposal.kind == "take-back" else self.players[seat]

    @property
    def awaited_bot(self) -> str | None:
        """The level of the bot that is to move."""
        if self.plays_last_card:
            return "zero"
        player = self.awaited if any(each.bot or each.stand_in for each in self.players) else None
        return None if player is None else STAND_IN_LEVEL if player.stand_in else player.bot

    @property
    def plays_last_card(self) -> bool:
        """A slow game does that by itself. It plays no other forced card, which would betray a lone trump."""
        if self.pace != "slow" or self.game is None or self.awaited is None:
            return False
        round_ = self.game.round
        return not round_.bidding and len(round_.tricks) == round_.hand_size - 1

    @property
    def deadline(self) -> float | None:
        if self.clock is None or self.awaited is None or self.awaited_bot:
            return None
        return self.turn_since + self.clock

    def may_propose_take_back(self, player: Player) -> bool:
        return player.id in self.before_move and not (self.paused or self.proposal or player.stand_in)

    def seat_of(self, player_id: int) -> int:
        for seat, player in enumerate(self.players):
            if player.id == player_id:
                return seat
        raise NotFound("table-no-such-player")

    def player(self, player_id: int) -> Player:
        return self.players[self.seat_of(player_id)]

    def is_seated(self, token_hash: str) -> bool:
        return any(player.token_hash == token_hash for player in self.players)

    def holder(self, token_hash: str) -> Player:
        for player in self.players:
            if player.token_hash == token_hash:
                return player
        if token_hash in self.replaced:
            raise NoSeat("table-link-replaced")
        raise NoSeat("table-seat-removed" if token_hash in self.removed else "table-wrong-token")
