"""What a table agrees on before it starts."""

from dataclasses import dataclass
from typing import Literal, get_args

Lead = Literal["bidder", "winner"]
LEADS: tuple[Lead, ...] = get_args(Lead)
MIN_PLAYERS = 2
MAX_PLAYERS = 7
MAX_HAND = 10


@dataclass(frozen=True, slots=True)
class Rules:
    """`lead` says who leads after the first trick; hands grow to `max_hand` cards."""

    lead: Lead = "bidder"
    max_hand: int = MAX_HAND

    def __post_init__(self) -> None:
        if self.lead not in LEADS:
            raise ValueError(f"lead must be 'bidder' or 'winner', not {self.lead!r}")
        if type(self.max_hand) is not int or not 1 <= self.max_hand <= MAX_HAND:
            raise ValueError(f"max_hand must be a whole number from 1 to {MAX_HAND}, not {self.max_hand!r}")

    @property
    def round_count(self) -> int:
        return 2 * self.max_hand

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """Up to `max_hand`, back down to 1, and then the blind round."""
        return (*range(1, self.max_hand), *range(self.max_hand, 0, -1), 1)


def check_player_count(count: int) -> None:
    if not MIN_PLAYERS <= count <= MAX_PLAYERS:
        raise ValueError(f"a game takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {count}")
