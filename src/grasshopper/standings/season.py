"""A season: a table for everybody, and one for each company. The terminal and the browser show it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from grasshopper.errors import Problem
from grasshopper.names import keys_within_game, name_key
from grasshopper.scorepad.sheet import Sheet
from grasshopper.standings.counting import counted_games
from grasshopper.standings.table import Table


def season_of(sheets: Iterable[Sheet], merges: Mapping[str, str] | None = None) -> dict[str, Any]:
    """`merges` leads from a spelling of a name to the one that should stand for it."""
    names = _Names(merges or {})
    games, left_out = counted_games(sheets, names.key)
    everybody = Table()
    companies: dict[frozenset[str], Table] = defaultdict(Table)
    for game in games:
        players = names.of(game)
        everybody.add(game, players)
        companies[frozenset(players)].add(game, players)
    busiest = sorted(companies.values(), key=lambda table: -table.games)
    return {
        "everybody": everybody.summary(),
        "companies": [table.summary() for table in busiest],
        "left_out": left_out,
    }


class _Names:
    """One spelling for each person: the one that a merge names, or else the first that was played under."""

    def __init__(self, merges: Mapping[str, str]) -> None:
        self._merged = {name_key(spelling): name_key(name) for spelling, name in merges.items()}
        self._shown = {name_key(name): name for name in merges.values()}
        self._keys: dict[str, str] = {}

    def key(self, name: str) -> str:
        if name not in self._keys:
            key = name_key(name)
            path = {key: None}
            while (key := self._merged.get(key, key)) not in path:
                path[key] = None
            # Merges that run in a circle all mean one person, wherever the circle is entered.
            self._keys[name] = min(list(path)[list(path).index(key) :])
        return self._keys[name]

    def of(self, game: Sheet) -> tuple[str, ...]:
        keys = list(map(self.key, game.players))
        if len(set(keys)) < len(keys):
            # Two who played each other stay two, however alike their names read.
            apart = keys_within_game([game.players])
            keys = [self.key(name) if apart(name) == name_key(name) else apart(name) for name in game.players]
        seated: dict[str, str] = {}
        for key, name in zip(keys, game.players, strict=True):
            if key in seated:
                raise Problem("season-one-person-twice", one=seated[key], other=name)
            seated[key] = name
        return tuple(self._shown.setdefault(key, name) for key, name in seated.items())
