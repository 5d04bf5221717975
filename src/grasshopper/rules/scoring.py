"""Points, grasshoppers and winners."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass

from grasshopper.rules.illegal import check_number

MAX_POINTS = 100


@dataclass(frozen=True, slots=True)
class Scoring:
    """The six numbers of a scoring, which are the rulebook's unless they are given."""

    zero: int = 20
    kept: int = 10
    per_trick: int = 1
    missed_per_trick: int = 1
    per_trick_off: int = 0
    grasshopper: int = 5

    def __post_init__(self) -> None:
        for name, value in asdict(self).items():
            check_number(f"scoring.{name}", value, 0, MAX_POINTS)

    def points(self, bid: int, tricks: int) -> int:
        """What the sheet shows for the round."""
        if tricks != bid:
            return tricks * self.missed_per_trick - abs(tricks - bid) * self.per_trick_off
        return self.kept + bid * self.per_trick if bid else self.zero

    def net_points(self, bid: int, tricks: int) -> int:
        """What the round adds to the final total: its points, less the grasshopper for a missed bid."""
        return self.points(bid, tricks) - (self.grasshopper if tricks != bid else 0)


RULEBOOK_SCORING = Scoring()
SCORING_PRESETS = {
    "rulebook": RULEBOOK_SCORING,
    "ten-and-one": Scoring(zero=10, grasshopper=0),
    "ten-and-two": Scoring(zero=10, per_trick=2, missed_per_trick=0, per_trick_off=2, grasshopper=0),
}


@dataclass(frozen=True, slots=True)
class Score:
    """One line of the score sheet, by seat."""

    bids: tuple[int, ...]
    tricks: tuple[int, ...]
    scoring: Scoring

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(map(self.scoring.points, self.bids, self.tricks))

    @property
    def grasshoppers(self) -> tuple[bool, ...]:
        """Every missed bid, whatever it costs."""
        return tuple(bid != tricks for bid, tricks in zip(self.bids, self.tricks, strict=True))

    @property
    def net(self) -> tuple[int, ...]:
        return tuple(map(self.scoring.net_points, self.bids, self.tricks))


def totals(scores: Iterable[Score], seats: int) -> tuple[int, ...]:
    """By seat, net of grasshoppers."""
    return tuple(map(sum, zip((0,) * seats, *(score.net for score in scores), strict=True)))


def winners(totals: Sequence[int]) -> tuple[int, ...]:
    """The seats with the highest total: equal totals share the win."""
    best = max(totals)
    return tuple(seat for seat, total in enumerate(totals) if total == best)
