"""95% intervals for a few games of unequal size."""

from collections.abc import Sequence
from math import fsum, sqrt
from typing import NamedTuple

_Z = 1.959964
# Student's 97.5% points for 1 to 4 degrees of freedom, where the series below is too rough.
_SMALL_T = (12.706, 4.303, 3.182, 2.776)


class Sample(NamedTuple):
    """Points given away in one game, and its size: both the mean and the variance grow with that."""

    points: float
    size: float


def student(freedom: int) -> float:
    """Student's t quantile, by Fisher's expansion."""
    if freedom <= len(_SMALL_T):
        return _SMALL_T[freedom - 1]
    return _Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3


def size_of(samples: Sequence[Sample]) -> float:
    return fsum(each.size for each in samples)


def rate(samples: Sequence[Sample]) -> float:
    """The ratio estimator: points for each unit of size."""
    return fsum(each.points for each in samples) / size_of(samples)


def spread(*groups: Sequence[Sample]) -> float:
    """Half the interval of a rate from one unit of size, pooled over groups with rates of their own."""
    freedom = sum(len(group) - 1 for group in groups)
    squares = 0.0
    for group in groups:
        usual = rate(group)
        squares += fsum((points - usual * size) ** 2 / size for points, size in group)
    return student(freedom) * sqrt(squares / freedom)


def margin(samples: Sequence[Sample]) -> float:
    """Half the interval of their rate."""
    return spread(samples) / sqrt(size_of(samples))
