"""Averages and records, which mean something only among games under the same rules."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import eq
from typing import Any

from grasshopper.scorepad.sheet import Sheet

RECORDS = (
    "highest_total",
    "widest_win",
    "most_wins_in_a_row",
    "most_exact_in_a_row",
    "highest_bid_made",
    "most_grasshoppers",
)


@dataclass(slots=True)
class _Sums:
    games: int = 0
    # Bots of one level may fill several seats of a game.
    seats: int = 0
    totals: int = 0
    # The totals, less any points to start on.
    points: int = 0
    rounds: int = 0
    wins_in_a_row: int = 0


class Figures:
    def __init__(self, house: dict[str, Any]) -> None:
        self.house = house
        self.games = 0
        self._day: str | None = None
        self._sums: dict[str, _Sums] = defaultdict(_Sums)
        self._records: dict[str, dict[str, Any]] = {}

    def add(self, game: Sheet, seats: Mapping[int, str], totals: Sequence[int]) -> None:
        self.games, self._day = self.games + 1, game.day
        for seat, name in seats.items():
            self._add_column(name, game, seat, totals[seat])
        best, second = sorted((totals[seat] for seat in game.stayed), reverse=True)[:2]
        for name in dict.fromkeys(seats.values()):
            total, sums = max(totals[seat] for seat in seats if seats[seat] == name), self._sums[name]
            sums.games += 1
            sums.wins_in_a_row = sums.wins_in_a_row + 1 if total == best else 0
            self._update_record("widest_win", name, total - second)
            self._update_record("most_wins_in_a_row", name, sums.wins_in_a_row)

    def _add_column(self, name: str, game: Sheet, seat: int, total: int) -> None:
        sums = self._sums[name]
        bids = [score.bids[seat] for score in game.scores]
        tricks = [score.tricks[seat] for score in game.scores]
        made = [bid or 0 for bid, taken in zip(bids, tricks, strict=True) if bid == taken]
        runs = bytes(map(eq, bids, tricks)).split(b"\0")
        sums.seats += 1
        sums.totals += total
        sums.points += total - (game.start[seat] if game.start else 0)
        sums.rounds += len(bids)
        self._update_record("highest_total", name, total)
        self._update_record("most_exact_in_a_row", name, max(map(len, runs)))
        self._update_record("highest_bid_made", name, max(made, default=0))
        if game.rules.scoring.grasshopper:
            self._update_record("most_grasshoppers", name, len(bids) - len(made))

    def _update_record(self, kind: str, name: str, value: int) -> None:
        """A record stays with whoever reached it first."""
        if value > (self._records[kind]["value"] if kind in self._records else 0):
            self._records[kind] = {"kind": kind, "name": name, "value": value, "date": self._day}

    def averages(self, name: str) -> dict[str, float | None]:
        """None for somebody who has no game under these rules."""
        sums = self._sums.get(name)
        return {
            "average": round(sums.totals / sums.seats, 1) if sums else None,
            "round_average": round(sums.points / sums.rounds, 1) if sums else None,
        }

    def records(self) -> list[dict[str, Any]]:
        return [self._records[kind] for kind in RECORDS if kind in self._records]

    def summary(self) -> dict[str, Any]:
        best_first = sorted(self._sums.items(), key=lambda each: (-each[1].totals / each[1].seats, each[0]))
        return {
            "house": self.house or None,
            "games": self.games,
            "players": [
                {"name": name, "games": sums.games, **self.averages(name)} for name, sums in best_first
            ],
            "records": self.records(),
        }
