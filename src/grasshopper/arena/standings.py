"""From the games' outcomes to each bot's figures."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean

from grasshopper.arena.match import Match, Outcome
from grasshopper.coach.intervals import student
from grasshopper.standings.ratings import START, gauge_of


@dataclass(frozen=True)
class Standing:
    """`lead` is the mean total less the opponents'. An interval is the half-width; one game has none."""

    name: str
    mean_score: float
    ci95: float | None
    lead: float
    lead_ci95: float | None
    win_rate: float
    exact_rate: float
    rating: float
    rating_ci95: float | None


def standings(match: Match, outcomes: Sequence[Outcome]) -> list[Standing]:
    seats = len(match.bots)
    per_point = gauge_of(match.rules.hands, match.rules.scoring, seats).per_point
    table = []
    for entrant, name in enumerate(match.bots):
        scores = [totals[entrant] for totals, _ in outcomes]
        leads = [(seats * totals[entrant] - sum(totals)) / (seats - 1) for totals, _ in outcomes]
        # Everybody plays every game, so the least-squares fit of all totals is the mean of these.
        ratings = [START + per_point * lead * (seats - 1) / seats for lead in leads]
        wins = [(totals[entrant] == max(totals)) / totals.count(max(totals)) for totals, _ in outcomes]
        table.append(
            Standing(
                name=name,
                mean_score=fmean(scores),
                ci95=interval(scores, seats),
                lead=fmean(leads),
                lead_ci95=interval(leads, seats),
                win_rate=fmean(wins),
                exact_rate=fmean(exact[entrant] for _, exact in outcomes) / match.rules.round_count,
                rating=fmean(ratings),
                rating_ci95=interval(ratings, seats),
            )
        )
    return table


def interval(values: Sequence[float], per_deal: int) -> float | None:
    """The half-width of the mean's 95% interval. Games on one deal are not independent, so deals count."""
    if len(values) < 2 * per_deal:
        per_deal = 1
    mean = fmean(values)
    deals = [values[start : start + per_deal] for start in range(0, len(values), per_deal)]
    if len(deals) < 2:
        return None
    squares = sum((sum(deal) - mean * len(deal)) ** 2 for deal in deals)
    return student(len(deals) - 1) * sqrt(squares * len(deals) / (len(deals) - 1)) / len(values)
