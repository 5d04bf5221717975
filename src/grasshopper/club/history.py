"""A club's games added up, by the code that adds up a season."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from typing import Any

from grasshopper.club.state import ClubGame
from grasshopper.standings.counting import moment_played
from grasshopper.standings.leaderboard import Leaderboard, counted_seats

# A game, and by seat the members whom it counts for now.
Counted = tuple[ClubGame, list[str | None]]


class History:
    """A game at the end is added to what there is. Else it starts again, since ratings have an order."""

    def __init__(self) -> None:
        self.version = -1
        self.games: list[Counted] = []
        self.summary: dict[str, Any] = {}
        # By two members, and by whether the first came out above, level or below: 1, 0 or -1.
        self.duels: Counter[tuple[str, str, int]] = Counter()
        self._table = Leaderboard()

    def update(self, games: Sequence[Counted], version: int) -> None:
        ordered = sorted(games, key=lambda each: moment_played(each[0].sheet))
        table, duels, known = self._table, self.duels.copy(), len(self.games)
        if ordered[:known] != self.games:
            table, duels, known = Leaderboard(), Counter(), 0
        for game, members in ordered[known:]:
            if seats := counted_seats(game.sheet, members):
                table.add(game.sheet, members)
            for one, other in permutations(seats, 2):
                ahead = game.totals[one] - game.totals[other]
                duels[seats[one], seats[other], (ahead > 0) - (ahead < 0)] += 1
        self._table, self.duels, self.games = table, duels, ordered
        self.summary, self.version = table.summary(), version
