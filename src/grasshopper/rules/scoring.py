"""Points, grasshoppers and winners."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

KEPT_ZERO = 20
EXACT_BONUS = 10
GRASSHOPPER_COST = 5


def points(bid: int, tricks: int) -> int:
    if tricks != bid:
        return tricks
    return KEPT_ZERO if bid == 0 else EXACT_BONUS + bid


def net_points(bid: int, tricks: int) -> int:
    """What a round adds to the final total: its points, less the grasshopper for a missed bid."""
    return points(bid, tricks) - (GRASSHOPPER_COST if tricks != bid else 0)


@dataclass(frozen=True, slots=True)
class Score:
    """One line of the score sheet, by seat."""

    bids: tuple[int, ...]
    tricks: tuple[int, ...]

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(map(points, self.bids, self.tricks))

    @property
    def grasshoppers(self) -> tuple[bool, ...]:
        return tuple(bid != tricks for bid, tricks in zip(self.bids, self.tricks, strict=True))

    @property
    def net(self) -> tuple[int, ...]:
        return tuple(map(net_points, self.bids, self.tricks))


def totals(scores: Iterable[Score], seats: int) -> tuple[int, ...]:
    """By seat, net of grasshoppers."""
    return tuple(map(sum, zip((0,) * seats, *(score.net for score in scores), strict=True)))


def winners(totals: Sequence[int]) -> tuple[int, ...]:
    """The seats with the highest total: equal totals share the win."""
    best = max(totals)
    return tuple(seat for seat, total in enumerate(totals) if total == best)
