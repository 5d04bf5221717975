"""Who sits with whom in an evening's next game."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random

_SHUFFLES = 200
Group = list[str]


def seat_evening(
    parties: Sequence[Group], earlier: Sequence[Sequence[Group]], size: int, chance: Random
) -> list[Group]:
    """The members at each table. A party shares a device, and stays together. `earlier` are the games so far.

    Of many shuffles the one is taken with the most even tables, then with the most even turns among bots,
    and then with the fewest who meet again.
    """
    met = Counter(pair for game in earlier for table in game for pair in _pairs(table))
    turns = Counter(member for game in earlier for member in _among_most_bots(game))

    def cost(tables: list[Group]) -> tuple[int, ...]:
        return (
            len(tables),
            sum(len(table) ** 2 for table in tables),
            sum(turns[member] for member in _among_most_bots(tables)),
            sum(met[pair] ** 2 for table in tables for pair in _pairs(table)),
        )

    def shuffled(number: int) -> list[Group]:
        order = chance.sample(parties, len(parties))
        # Every other try leaves the parties' turns to chance, since they may not fit where they are due.
        order.sort(key=lambda party: (-len(party), turns[party[0]] if len(party) == 1 or number % 2 else 0))
        return _filled(order, size, chance)

    return min(map(shuffled, range(_SHUFFLES)), key=cost)


def _filled(order: Sequence[Group], size: int, chance: Random) -> list[Group]:
    """Those who come first alone go to the tables with the fewest people."""
    people = sum(map(len, order))
    count = -(-people // size)
    places = [(people + number) // count for number in range(count)]
    tables: list[Group] = [[] for _ in places]
    for party in order:
        free = [at for at, table in enumerate(tables) if len(table) + len(party) <= places[at]]
        if free and len(party) == 1:
            free = [at for at in free if places[at] == places[free[0]]]
        free = free or [at for at, table in enumerate(tables) if len(table) + len(party) <= size]
        if free:
            tables[chance.choice(free)] += party
        else:
            tables.append([*party])
            places.append(size)
    return list(filter(None, tables))


def _among_most_bots(tables: Sequence[Group]) -> list[str]:
    """Nobody, if all tables have as many."""
    sizes = set(map(len, tables))
    return [member for table in tables if len(table) == min(sizes) < max(sizes) for member in table]


def _pairs(members: Group) -> list[tuple[str, str]]:
    return list(combinations(sorted(members), 2))
