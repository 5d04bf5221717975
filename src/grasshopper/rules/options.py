"""What a table agrees on before it starts: who leads, the deals, the bids and the scoring."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any, Literal, get_args

from grasshopper.errors import Problem
from grasshopper.rules.illegal import UnknownRule, check_choice, check_number
from grasshopper.rules.scoring import MAX_POINTS, RULEBOOK_SCORING, Scoring

Lead = Literal["bidder", "winner"]
Bids = Literal["free", "uneven"]
LEADS: tuple[Lead, Lead] = get_args(Lead)
MIN_PLAYERS = 2
MAX_PLAYERS = 7
MAX_HAND = 10
MAX_ROUNDS = 40
# Above zero or below, under any scoring.
MAX_TOTAL = MAX_ROUNDS * MAX_POINTS * (MAX_HAND + 1)


def rulebook_hands(max_hand: int) -> tuple[int, ...]:
    """Up to `max_hand`, back down to 1, and then the blind round."""
    return (*range(1, max_hand), *range(max_hand, 0, -1), 1)


@dataclass(frozen=True, slots=True, init=False)
class Rules:
    """What is left out is the rulebook's. Rules that make the same game are equal, however they were given.

    `hands` takes the place of `max_hand`, which is then its largest, and has no blind round unless `blind`.
    """

    lead: Lead
    hands: tuple[int, ...]
    blind: bool
    bids: Bids
    scoring: Scoring

    def __init__(
        self,
        lead: Lead = "bidder",
        max_hand: int = MAX_HAND,
        hands: Sequence[int] | None = None,
        blind: bool | None = None,
        bids: Bids = "free",
        scoring: Scoring | Mapping[str, int] | None = None,
    ) -> None:
        check_choice("lead", lead, LEADS)
        check_number("max_hand", max_hand, 1, MAX_HAND)
        check_choice("bids", bids, get_args(Bids))
        sizes = rulebook_hands(max_hand) if hands is None else _checked_hands(hands)
        blind = hands is None if blind is None else blind
        if type(blind) is not bool:
            raise Problem("rules-choice", field="blind", one="true", other="false")
        if blind and sizes[-1] != 1:
            raise Problem("rules-blind-size", size=sizes[-1])
        if not isinstance(scoring, Scoring):
            names = [each.name for each in fields(Scoring)]
            scoring = RULEBOOK_SCORING if scoring is None else Scoring(**_known(scoring, names, "scoring"))
        for name, value in zip(self.__slots__, (lead, sizes, blind, bids, scoring), strict=True):
            object.__setattr__(self, name, value)

    @staticmethod
    def from_plain(given: object) -> "Rules":
        """From the JSON object that records, requests, logs and `--rules` share."""
        return Rules(**_known(given, ("max_hand", *Rules.__slots__), "rules"))

    def plain(self) -> dict[str, Any]:
        """The JSON object: `lead`, `max_hand`, and what is not the rulebook's."""
        return {"lead": self.lead, "max_hand": self.max_hand, **self.house()}

    def house(self) -> dict[str, Any]:
        """The part of `plain` that is not the rulebook's. Hashes depend on its order."""
        house: dict[str, Any] = {}
        if not self.deals_by_the_book:
            house |= {"hands": list(self.hands), "blind": self.blind}
        if self.bids != "free":
            house["bids"] = self.bids
        if self.scoring != RULEBOOK_SCORING:
            house["scoring"] = asdict(self.scoring)
        return house

    @property
    def max_hand(self) -> int:
        return max(self.hands)

    @property
    def round_count(self) -> int:
        return len(self.hands)

    @property
    def deals_by_the_book(self) -> bool:
        return self.blind and self.hands == rulebook_hands(self.max_hand)

    @property
    def has_house_rules(self) -> bool:
        """A shorter game, and either lead, count as the rulebook's."""
        return bool(self.house())

    def is_blind(self, number: int) -> bool:
        """Of the round with this number, counted from 1."""
        return self.blind and number == self.round_count

    def forbidden_bid(self, hand_size: int, others: int) -> int | None:
        """What the dealer may not bid, when the others' bids add up to `others`."""
        return hand_size - others if self.bids == "uneven" and others <= hand_size else None


def _checked_hands(hands: object) -> tuple[int, ...]:
    if not isinstance(hands, list | tuple | range) or not 1 <= len(hands) <= MAX_ROUNDS:
        raise Problem("rules-hands-list", highest=MAX_ROUNDS)
    for index, size in enumerate(hands):
        check_number(f"hands[{index}]", size, 1, MAX_HAND)
    return tuple(hands)


def _known(given: object, names: Collection[str], field: str) -> Mapping[str, Any]:
    if not isinstance(given, Mapping):
        raise Problem("rules-not-an-object", field=field)
    for name in given:
        if name not in names:
            raise UnknownRule("rules-unknown", found=repr(str(name)[:40]).replace("'", '"'))
    return given


def check_player_count(count: int) -> None:
    if not MIN_PLAYERS <= count <= MAX_PLAYERS:
        raise ValueError(f"a game takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {count}")
