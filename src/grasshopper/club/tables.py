"""The tables that a club opens: for some members, and for an evening."""

import secrets
import uuid
from collections.abc import Sequence

from grasshopper.club.seating import seat_evening
from grasshopper.club.state import Club, EveningGame, Member, PlannedTable
from grasshopper.dealing import new_game, shuffler
from grasshopper.errors import Conflict, Problem
from grasshopper.rules import MAX_PLAYERS, Rules
from grasshopper.table.commands.checks import check_clock
from grasshopper.table.commands.opening import Opening, bot_name, dealt
from grasshopper.table.events import Opened, Started
from grasshopper.table.state import NO_HOST, STAND_IN_LEVEL, Pace, Player, member_key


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


def parties(club: Club, members: Sequence[Member]) -> list[list[str]]:
    """Those who share a device sit together, or one would see the hand that an opponent holds too."""
    present, found = {each.id for each in members}, list[set[str]]()
    for member in members:
        own = club.sharing_with(member) & present
        found = [
            *(each for each in found if not each & own),
            own.union(*(each for each in found if each & own)),
        ]
    return list(map(sorted, found))


def must_fit_tables(club: Club, members: Sequence[Member], table_size: int) -> None:
    for party in parties(club, members):
        if len(party) > table_size:
            names = ", ".join(club.members[each].name for each in party)
            raise Conflict("club-party-too-large", names=names, size=table_size)


def plan_game(
    club: Club,
    members: Sequence[Member],
    earlier: Sequence[EveningGame],
    rules: Rules,
    table_size: int,
    codes: Sequence[str],
) -> EveningGame:
    """`codes` has one for each member, which is always enough."""
    so_far = [
        [[club.present_id(each.member) for each in table.players if each.member] for table in game.tables]
        for game in earlier
    ]
    # A party that has outgrown a table during the evening has to part.
    fitting = [
        party[at : at + table_size]
        for party in parties(club, members)
        for at in range(0, len(party), table_size)
    ]
    chance = shuffler(None)
    tables = []
    for code, group in zip(codes, seat_evening(fitting, so_far, table_size, chance), strict=False):
        seats: list[Member | str] = [
            *map(club.members.__getitem__, group),
            *[STAND_IN_LEVEL] * (table_size - len(group)),
        ]
        tables.append(
            PlannedTable(str(uuid.uuid4()), code, _players(chance.sample(seats, table_size), hints=False))
        )
    return EveningGame(tables, Started.of(new_game([""] * table_size, rules)), secrets.randbits(62))


def evening_table(club: str, evening: str, rules: Rules, game: EveningGame, table: PlannedTable) -> Opening:
    return Opened(
        table.players, NO_HOST, rules, "evening", bot_seed=game.bot_seed, club=club, evening=evening
    ), game.deals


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
