"""Ratings from the totals of games, for the season and the arena."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from openskill.models import BradleyTerryFull

Player = TypeVar("Player", bound=Hashable)

START = 1000
# openskill starts at 25; people are used to ratings in the thousands.
_SCALE = START / 25
# Half of openskill's own, with which a first game of seven would move a rating by over 600.
_FIRST_DOUBT = 25 / 6


class Ratings(Generic[Player]):
    """Everybody's rating so far. Add the games in the order in which they were played."""

    def __init__(self, games: Iterable[Mapping[Player, int]] = ()) -> None:
        # Every pair of players is a duel. Plackett-Luce would put joint winners below third place.
        self._model = BradleyTerryFull(sigma=_FIRST_DOUBT)
        self._skills: dict[Player, tuple[float, float]] = {}
        for totals in games:
            self.add(totals)

    def add(self, totals: Mapping[Player, int]) -> None:
        """Count one game. Only the order of the totals matters, and equal totals are a tie."""
        self.add_seats(list(totals.items()))

    def add_seats(self, seats: Sequence[tuple[Player, int]]) -> None:
        """The same where one player, a bot's level, may fill several seats. It gets the mean of them."""
        if len({player for player, _ in seats}) < 2:
            return
        teams = [[self._model.rating(*self._skills.get(player, ()))] for player, _ in seats]
        ranks = [float(sum(other > total for _, other in seats)) for _, total in seats]
        outcomes: dict[Player, list[tuple[float, float]]] = {}
        for (player, _), (rated,) in zip(seats, self._model.rate(teams, ranks=ranks), strict=True):
            outcomes.setdefault(player, []).append((rated.mu, rated.sigma))
        for player, skills in outcomes.items():
            mean, deviation = (sum(each) / len(skills) for each in zip(*skills, strict=True))
            self._skills[player] = mean, deviation

    def __getitem__(self, player: Player) -> float:
        return self._skills[player][0] * _SCALE if player in self._skills else START
