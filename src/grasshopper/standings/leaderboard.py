"""The one way to add games up, for a season or a club: a row for each player, records and ratings."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from grasshopper.scorepad.sheet import Sheet
from grasshopper.standings.figures import Figures
from grasshopper.standings.ratings import Ratings

CHART_POINTS = 60
CHART_LINES = 7
GAMES_FOR_A_PLACE = 3


@dataclass(slots=True)
class _Tally:
    wins: int = 0
    rounds: int = 0
    exact_bids: int = 0
    zero_bids: int = 0
    kept_zeros: int = 0
    # The leaderboard's games that this player was in, counted from 1, and the rating after each.
    games: list[int] = field(default_factory=list)
    ratings: list[int] = field(default_factory=list)

    def rating_after(self, game: int) -> int | None:
        played = bisect_right(self.games, game)
        return self.ratings[played - 1] if played else None


def counted_seats(game: Sheet, players: Sequence[str | None]) -> dict[int, str]:
    """A game counts only for those who were there in every round."""
    first, last = game.scores[0].tricks, game.scores[-1].tricks
    return {
        seat: player
        for seat, player in enumerate(players)
        if player is not None and first[seat] is not None and last[seat] is not None
    }


def placed(rows: Iterable[Mapping[str, Any]]) -> list[dict[str, Any]]:
    """By rating, with equal ratings sharing a place. Whoever has too few games has none, and stands below."""
    ranked = sorted(rows, key=lambda row: (-row["rating"], -row["wins"], -(row["average"] or 0), row["name"]))
    needed = min(GAMES_FOR_A_PLACE, max((row["games"] for row in ranked), default=0))
    ranked.sort(key=lambda row: row["games"] < needed)
    first: dict[int, int] = {}
    return [
        {**row, "place": first.setdefault(row["rating"], place) if row["games"] >= needed else None}
        for place, row in enumerate(ranked, 1)
    ]


class Leaderboard:
    def __init__(self) -> None:
        self._days: list[str | None] = []
        self._tallies: dict[str, _Tally] = defaultdict(_Tally)
        self._ratings = Ratings()
        self._figures: dict[str, Figures] = {}

    @property
    def games(self) -> int:
        return len(self._days)

    def add(self, game: Sheet, players: Sequence[str | None]) -> None:
        """Count the next game, which has at least one round.

        `players` says by seat whom it counts for: a name or an id, or None for a seat to leave out.
        """
        self._days.append(game.day)
        totals, seats = game.totals, counted_seats(game, players)
        house = game.rules.house()
        self._figures.setdefault(repr(house), Figures(house)).add(game, seats, totals)
        for seat, name in seats.items():
            self._add_column(self._tallies[name], game, seat)
        ratings = self._ratings.add_sheet(game, players)
        best = max(totals[seat] for seat in game.stayed)
        for name in dict.fromkeys(seats.values()):
            tally = self._tallies[name]
            tally.wins += any(totals[seat] == best for seat in seats if seats[seat] == name)
            tally.games.append(self.games)
            tally.ratings.append(round(ratings[name]))

    def _add_column(self, tally: _Tally, game: Sheet, seat: int) -> None:
        made = [score.bids[seat] for score in game.scores if score.bids[seat] == score.tricks[seat]]
        tally.rounds += len(game.scores)
        tally.exact_bids += len(made)
        # A sheet of points shows the zeros that were kept, but not those that were missed.
        if game.has_every_bid:
            tally.zero_bids += sum(score.bids[seat] == 0 for score in game.scores)
            tally.kept_zeros += made.count(0)

    def summary(self) -> dict[str, Any]:
        """The rows' averages and `records` are of the rules that most games had, which `house` names."""
        by_games = sorted(self._figures.values(), key=lambda each: (-each.games, bool(each.house)))
        usual, *others = by_games or [Figures({})]
        return {
            "games": self.games,
            "house": usual.house or None,
            "players": placed(_row(name, tally, usual) for name, tally in self._tallies.items()),
            "records": usual.records(),
            "other_rules": [each.summary() for each in others],
            "chart": self._chart(),
        }

    def _chart(self) -> dict[str, Any]:
        """The ratings of those who play most, at evenly spaced games up to the last."""
        points = min(self.games, CHART_POINTS)
        games = [self.games * step // points for step in range(1, points + 1)]
        regulars = sorted(self._tallies.items(), key=lambda each: -len(each[1].games))[:CHART_LINES]
        return {
            "games": games,
            "dates": [self._days[game - 1] for game in games],
            "lines": [
                {"name": name, "ratings": list(map(tally.rating_after, games))} for name, tally in regulars
            ],
        }


def _row(name: str, tally: _Tally, usual: Figures) -> dict[str, Any]:
    return {
        "name": name,
        "games": len(tally.games),
        "wins": tally.wins,
        **usual.averages(name),
        "rounds": tally.rounds,
        "exact_bids": tally.exact_bids,
        "zero_bids": tally.zero_bids,
        "kept_zeros": tally.kept_zeros,
        "grasshoppers": tally.rounds - tally.exact_bids,
        "rating": tally.ratings[-1],
    }
