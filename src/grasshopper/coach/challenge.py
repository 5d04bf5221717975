"""A challenge: a game against bots with its sender's result, and the text that a link carries it as."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Annotated, Any

from annotated_types import Ge, Le, MaxLen, Predicate

from grasshopper import bots
from grasshopper.checking import checked, parse_body
from grasshopper.coach.replay import Line, lines_of
from grasshopper.data import Data, to_json
from grasshopper.errors import Problem
from grasshopper.names import clean_name
from grasshopper.rules import MAX_HAND, MAX_PLAYERS, Deal, Game, Rules
from grasshopper.rules.cards import CARDS_BY_NAME

VERSION = 1
# Far above the longest game for seven.
MAX_LENGTH = 10_000
# A card is one character, from "(" on, in this order.
_CARDS = [CARDS_BY_NAME[f"{colour}{number}"] for colour in "RYGB" for number in range(1, 21)]
_LETTERS = {card: chr(ord("(") + place) for place, card in enumerate(_CARDS)}
_CARD_OF = dict(zip(_LETTERS.values(), _CARDS, strict=True))
# A message may end its sentence right after the link.
_TEXT = re.compile(r"(\d{1,4})\.([\w-]*)", re.ASCII)

Day = Annotated[str, Predicate(lambda text: re.fullmatch(r"\d{4}-\d\d-\d\d", text, re.ASCII) is not None)]
_Counts = list[Annotated[int, Ge(0), Le(MAX_HAND)]]


class _Packed(Data):
    players: Annotated[list[str], MaxLen(MAX_PLAYERS)]
    bots: list[str | None]
    rules: dict[str, Any]
    first_dealer: int
    deals: list[str]
    """For each round, the trump card and then the hands, by seat."""
    bot_seed: Annotated[int, Ge(0), Le(10**19)]
    bids: _Counts
    tricks: _Counts
    helped: bool
    day: Day | None


@dataclass(frozen=True)
class Challenge:
    # Before its first bid.
    game: Game
    # By seat, with None in the sender's.
    bots: Sequence[str | None]
    bot_seed: int
    lines: Sequence[Line]
    # By a hint, a take-back, a stand-in, or knowing the cards.
    helped: bool = False
    # Whose daily deal it is.
    day: str | None = None

    def __post_init__(self) -> None:
        if len(self.bots) != len(self.game.players) or self.bots.count(None) != 1:
            raise Problem("challenge-needs-bots")
        if not all(level is None or level in bots.NAMES for level in self.bots):
            raise Problem("challenge-needs-bots")

    @property
    def seat(self) -> int:
        return self.bots.index(None)

    @property
    def cards(self) -> str:
        """Equal for all who have played this seat of these deals, however far."""
        beginning = [self.seat, self.bot_seed, _spelt(self.game.deals[0])]
        return sha256(to_json(beginning).encode()).hexdigest()[:24]

    def game_for(self, name: str) -> Game:
        players = [name if seat == self.seat else each for seat, each in enumerate(self.game.players)]
        return replace(self.game, players=tuple(players))

    def sent_by(self, name: str) -> "Challenge":
        return replace(self, game=self.game_for(name))


def challenge_from(
    played: Game, levels: Sequence[str | None], bot_seed: int, helped: bool = False, day: str | None = None
) -> Challenge:
    """Of the finished rounds, which may be fewer than the rules have."""
    count, rules = len(played.scores), played.rules
    if not count:
        raise Problem("coach-nothing-played")
    if count < rules.round_count:
        rules = Rules(rules.lead, hands=rules.hands[:count], bids=rules.bids, scoring=rules.scoring)
    game = Game.start(list(map(clean_name, played.players)), rules, played.deals[:count], played.first_dealer)
    challenge = Challenge(game, levels, bot_seed, (), helped, day)
    return replace(challenge, lines=lines_of(played.scores, challenge.seat))


def pack(challenge: Challenge) -> str:
    game = challenge.game
    fields = _Packed(
        list(game.players),
        list(challenge.bots),
        game.rules.plain(),
        game.first_dealer,
        list(map(_spelt, game.deals)),
        challenge.bot_seed,
        [line.bid for line in challenge.lines],
        [line.tricks for line in challenge.lines],
        challenge.helped,
        challenge.day,
    )
    # With a last byte of 0 it ends in a letter. A chat would leave a last "-" or "_" out of the link.
    content = zlib.compress(json.dumps(vars(fields), separators=(",", ":")).encode(), 9) + b"\0"
    return f"{VERSION}.{urlsafe_b64encode(content).decode().rstrip('=')}"


def unpack(text: str) -> Challenge:
    found = _TEXT.match(text)
    if found is None:
        raise Problem("challenge-cut" if text.isdigit() else "challenge-damaged")
    if int(found[1]) > VERSION:
        raise Problem("challenge-newer")
    letters, inflating = found[2], zlib.decompressobj()
    try:
        # One letter too many holds no whole byte.
        whole = letters[:-1] if len(letters) % 4 == 1 else letters
        content = inflating.decompress(urlsafe_b64decode(whole + "=="), MAX_LENGTH)
    except zlib.error:
        raise Problem("challenge-damaged") from None
    if not inflating.eof:
        raise Problem("challenge-damaged" if inflating.unconsumed_tail else "challenge-cut")
    try:
        return _challenge_in(checked(_Packed, parse_body(content)))
    except (Problem, ValueError, KeyError):
        raise Problem("challenge-damaged") from None


def _challenge_in(fields: _Packed) -> Challenge:
    rules, players = Rules.from_plain(fields.rules), list(map(clean_name, fields.players))
    deals = [_deal(letters, size) for letters, size in zip(fields.deals, rules.hands, strict=True)]
    lines = []
    for bid, tricks, size in zip(fields.bids, fields.tricks, rules.hands, strict=True):
        if max(bid, tricks) > size:
            raise ValueError("more than the hand holds")
        lines.append(Line(bid, tricks, rules.scoring.net_points(bid, tricks)))
    game = Game.start(players, rules, deals, fields.first_dealer)
    return Challenge(game, fields.bots, fields.bot_seed, lines, fields.helped, fields.day)


def _spelt(deal: Deal) -> str:
    hands = ("".join(sorted(_LETTERS[card] for card in hand)) for hand in deal.hands)
    return _LETTERS[deal.trump_card] + "".join(hands)


def _deal(letters: str, size: int) -> Deal:
    trump_card, *cards = (_CARD_OF[letter] for letter in letters)
    return Deal(tuple(tuple(cards[start : start + size]) for start in range(0, len(cards), size)), trump_card)
