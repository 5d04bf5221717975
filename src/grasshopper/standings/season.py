"""A season: a table for everybody, and one for each company. The terminal and the browser show it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from grasshopper.errors import Problem
from grasshopper.history.people import People, Person
from grasshopper.names import keys_within_game, name_key
from grasshopper.scorepad.bots import UNKNOWN_LEVEL
from grasshopper.scorepad.sheet import Sheet
from grasshopper.standings.counting import counted_games
from grasshopper.standings.leaderboard import Leaderboard, counted_seats
from grasshopper.standings.ratings import Ratings


def season_of(sheets: Iterable[Sheet], people: Iterable[Person] = (), bots: bool = False) -> dict[str, Any]:
    names = _Names(People(people))
    counted = counted_games(sheets, names.key)
    games = counted.games
    seated = [names.of(game) for game in games]
    taken = {name for players in seated for name in players}
    levels: set[str | None] = set()
    everybody = Leaderboard()
    companies: dict[frozenset[str], Leaderboard] = defaultdict(Leaderboard)
    for game, players in zip(games, seated, strict=True):
        for seat, level in enumerate(game.bots if bots else ()):
            if level:
                name = game.players[seat] if level == UNKNOWN_LEVEL else level
                players[seat] = f"{name} (bot)" if name in taken else name
                levels.add(players[seat])
        if company := frozenset(counted_seats(game, players).values()):
            everybody.add(game, players)
            companies[company].add(game, players)
    busiest = sorted(companies.values(), key=lambda table: -table.games)
    tables = [table.summary() for table in (everybody, *busiest)]
    for row in (row for table in tables for row in table["players"]):
        row["bot"] = row["name"] in levels
    return {
        "everybody": tables[0],
        "companies": tables[1:],
        "left_out": counted.left_out,
        "clashes": names.clashes,
        "disputed": list(map(_named, counted.disputed)),
        "likely_copies": [list(map(_named, pair)) for pair in counted.likely_copies],
    }


def ratings_of(
    sheets: Iterable[Sheet], people: Iterable[Person] = (), game_id: str | None = None
) -> dict[str, tuple[int, int | None]]:
    """Each person's rating in the table for everybody, and what it gained by the game with this id.

    That is measured against the season without it, since a game that was begun long ago is not the last one.
    """
    names = _Names(People(people))
    games = [(game, names.of(game)) for game in counted_games(sheets, names.key).games]

    def rated(left_out: str | None) -> dict[str, int]:
        ratings, latest = Ratings(), dict[str, float]()
        for game, players in games:
            if left_out is None or game.id != left_out:
                latest |= ratings.add_sheet(game, players)
        return {name: round(rating) for name, rating in latest.items()}

    its_own = [counted_seats(game, players) for game, players in games if game_id and game.id == game_id]
    moved = {name for seats in its_own for name in seats.values()}
    before = rated(game_id) if moved else {}
    return {
        name: (rating, rating - before[name] if name in moved and name in before else None)
        for name, rating in rated(None).items()
    }


def _named(game: Sheet) -> dict[str, Any]:
    return {"id": game.id, "date": game.day, "players": list(game.players), "totals": list(game.totals)}


class _Names:
    """One spelling for each person: their present name, or else the first that was played under."""

    def __init__(self, people: People) -> None:
        self._people = people
        self._shown: dict[str, str] = {}
        self._keys: dict[str, str] = {}
        self.clashes: list[dict[str, Any]] = []

    def key(self, name: str) -> str:
        if name not in self._keys:
            person = self._people.called(name)
            self._keys[name] = name_key(person.name if person else name)
            if person:
                self._shown.setdefault(self._keys[name], person.name)
        return self._keys[name]

    def of(self, game: Sheet) -> list[str | None]:
        """By seat, with None for a bot. Two who sat at one table stay two in that game."""
        people = {seat: name for seat, name in enumerate(game.players) if not (game.bots and game.bots[seat])}
        keys = {seat: self.key(name) for seat, name in people.items()}
        for key in [key for key, count in Counter(keys.values()).items() if count > 1]:
            key_of = keys_within_game([game.players])
            apart = {seat: key_of(people[seat]) for seat in keys if keys[seat] == key}
            one, other, *_ = (people[seat] for seat in apart)
            if len(set(apart.values())) < len(apart):
                raise Problem("season-one-person-twice", one=one, other=other)
            keys |= apart
            # Names that differ by invisible characters alone were never merged.
            if name_key(one) == name_key(other):
                continue
            self.clashes.append(_named(game) | {"one": one, "other": other})
        return [
            self._shown.setdefault(keys[seat], name) if seat in keys else None
            for seat, name in enumerate(game.players)
        ]
