"""The tables that a club opens: for some members, and for an evening."""

import secrets
import uuid
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from grasshopper.club.state import Club, EveningGame, Member, PlannedTable
from grasshopper.dealing import new_game, shuffler
from grasshopper.errors import Problem
from grasshopper.rules import MAX_PLAYERS, Rules
from grasshopper.table.commands.checks import check_clock
from grasshopper.table.commands.opening import Opening, bot_name, dealt
from grasshopper.table.events import Opened, Started
from grasshopper.table.state import NO_HOST, STAND_IN_LEVEL, Pace, Player, member_key

_SHUFFLES = 60


def table_for(
    club: Club,
    asker: Member,
    members: Sequence[Member],
    bots: Sequence[str],
    rules: Rules,
    pace: Pace,
    clock: int | None,
    start: bool,
) -> Opening:
    if len(members) + len(bots) > MAX_PLAYERS:
        raise Problem("table-full", limit=MAX_PLAYERS)
    check_clock(clock, pace)
    players = _players([*members, *bots])
    host = members.index(asker) if asker in members else 0
    opened = Opened(players, host, rules, clock=clock, pace=pace, club=club.id)
    return (opened, dealt(players, rules, None)) if start else (opened,)


def table_count(people: int, table_size: int) -> int:
    return -(-people // table_size)


def plan_game(
    members: Sequence[Member],
    earlier: Sequence[EveningGame],
    rules: Rules,
    table_size: int,
    codes: Sequence[str],
) -> EveningGame:
    """People are spread evenly, and of many shuffles the one is taken in which the fewest meet again."""
    met = Counter(
        pair
        for game in earlier
        for table in game.tables
        for pair in _pairs([each.member for each in table.players])
    )
    chance, count = shuffler(None), table_count(len(members), table_size)

    def shuffled() -> list[list[Member]]:
        order = chance.sample(members, len(members))
        return [order[first::count] for first in range(count)]

    def repeats(groups: list[list[Member]]) -> int:
        return sum(met[pair] for group in groups for pair in _pairs([member.id for member in group]))

    tables = []
    for code, group in zip(codes, min((shuffled() for _ in range(_SHUFFLES)), key=repeats), strict=False):
        seats: list[Member | str] = [*group, *[STAND_IN_LEVEL] * (table_size - len(group))]
        tables.append(
            PlannedTable(str(uuid.uuid4()), code, _players(chance.sample(seats, table_size), hints=False))
        )
    return EveningGame(tables, Started.of(new_game([""] * table_size, rules)), secrets.randbits(62))


def evening_table(club: str, evening: str, rules: Rules, game: EveningGame, table: PlannedTable) -> Opening:
    return Opened(
        table.players, NO_HOST, rules, "evening", bot_seed=game.bot_seed, club=club, evening=evening
    ), game.deals


def _pairs(members: Sequence[str | None]) -> list[tuple[str, str]]:
    return list(combinations(sorted(filter(None, members)), 2))


def _players(seats: Sequence[Member | str], hints: bool | None = None) -> tuple[Player, ...]:
    """A text is a bot's level."""
    players = [
        Player(seat, each.name, token_hash=member_key(each.id), hints=hints)
        for seat, each in enumerate(seats)
        if isinstance(each, Member)
    ]
    for seat, each in enumerate(seats):
        if isinstance(each, str):
            players.append(Player(seat, bot_name(players), each))
    return tuple(sorted(players, key=lambda player: player.id))
