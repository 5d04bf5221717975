"""What outcomes are worth to the mover. `bots/champion/utility.py` sets the terms."""

from numpy import float64
from numpy.typing import NDArray

from grasshopper.kernel.compiling import compiled
from grasshopper.kernel.intrinsics import Floats, Ints
from grasshopper.kernel.portable_math import exp


@compiled
def value_outcomes(
    outcomes: Floats,
    totals: Ints,
    rivals: NDArray[float64],
    temperature: float,
    for_the_lead: float,
    for_a_win: float,
    out: NDArray[float64],
) -> None:
    """Blends the lead over the weighted `rivals` with the chance of winning, a softmax over the totals."""
    for row in range(len(outcomes)):
        points = outcomes[row]
        lead, top = float64(points[0]), totals[0] + float64(points[0])
        for seat in range(1, len(totals)):
            lead -= rivals[seat - 1] * points[seat]
            top = max(top, totals[seat] + float64(points[seat]))
        odds = 0.0
        for seat in range(len(totals)):
            odds += exp((totals[seat] + points[seat] - top) / temperature)
        winning = exp((totals[0] + points[0] - top) / temperature) / odds
        out[row] = for_the_lead * lead + for_a_win * winning
