"""A season: a table for everybody, and one for each company. The terminal and the browser show it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from grasshopper.errors import Problem
from grasshopper.names import keys_within_game, name_key
from grasshopper.scorepad.bots import UNKNOWN_LEVEL
from grasshopper.scorepad.sheet import Sheet
from grasshopper.standings.counting import counted_games
from grasshopper.standings.leaderboard import Leaderboard, counted_seats


def season_of(
    sheets: Iterable[Sheet], merges: Mapping[str, str] | None = None, bots: bool = False
) -> dict[str, Any]:
    """`merges` leads from a spelling of a name to the one that should stand for it."""
    names = _Names(merges or {})
    games, left_out = counted_games(sheets, names.key)
    seated = [names.of(game) for game in games]
    people = {name for players in seated for name in players}
    levels: set[str | None] = set()
    everybody = Leaderboard()
    companies: dict[frozenset[str], Leaderboard] = defaultdict(Leaderboard)
    for game, players in zip(games, seated, strict=True):
        for seat, level in enumerate(game.bots if bots else ()):
            if level:
                name = game.players[seat] if level == UNKNOWN_LEVEL else level
                players[seat] = f"{name} (bot)" if name in people else name
                levels.add(players[seat])
        if company := frozenset(counted_seats(game, players).values()):
            everybody.add(game, players)
            companies[company].add(game, players)
    busiest = sorted(companies.values(), key=lambda table: -table.games)
    tables = [table.summary() for table in (everybody, *busiest)]
    for row in (row for table in tables for row in table["players"]):
        row["bot"] = row["name"] in levels
    return {"everybody": tables[0], "companies": tables[1:], "left_out": left_out, "clashes": names.clashes}


class _Names:
    """One spelling for each person: the one that a merge names, or else the first that was played under."""

    def __init__(self, merges: Mapping[str, str]) -> None:
        self._merged = {name_key(spelling): name_key(name) for spelling, name in merges.items()}
        self._shown = {name_key(name): name for name in merges.values()}
        self._keys: dict[str, str] = {}
        self.clashes: list[dict[str, Any]] = []

    def key(self, name: str) -> str:
        if name not in self._keys:
            key = name_key(name)
            path = {key: None}
            while (key := self._merged.get(key, key)) not in path:
                path[key] = None
            # Merges that run in a circle all mean one person, wherever the circle is entered.
            self._keys[name] = min(list(path)[list(path).index(key) :])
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
            about = {
                "id": game.id,
                "date": game.day,
                "players": list(game.players),
                "totals": list(game.totals),
            }
            self.clashes.append(about | {"one": one, "other": other})
        return [
            self._shown.setdefault(keys[seat], name) if seat in keys else None
            for seat, name in enumerate(game.players)
        ]
