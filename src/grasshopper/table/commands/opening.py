"""The first events of a new table."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from grasshopper.dealing import new_game
from grasshopper.errors import Conflict, Problem
from grasshopper.names import clean_name, name_key, stored_name
from grasshopper.rules import MIN_PLAYERS, Game, Rules
from grasshopper.table.commands.checks import check_clock, must_be_no_evening
from grasshopper.table.events import Event, Hinted, Opened, Started
from grasshopper.table.state import Caveat, Pace, Player, Table

Opening = tuple[Opened, *tuple[Event, ...]]
# Easy to say in every language of the game.
_BOT_NAMES = ("Pip", "Momo", "Kiki", "Bruno", "Lulu", "Tiko", "Fifi")


def bot_name(others: Iterable[Player]) -> str:
    taken = {name_key(other.name) for other in others}
    return next(name for name in _BOT_NAMES if name_key(name) not in taken)


def new_table(
    name: str,
    token_hash: str,
    rules: Rules,
    bots: Sequence[str],
    *,
    first_dealer: int | None = None,
    clock: int | None = None,
    start: bool = False,
    pace: Pace = "live",
) -> Opening:
    check_clock(clock, pace)
    players = [Player(0, clean_name(name), token_hash=token_hash)]
    for level in bots:
        players.append(Player(len(players), bot_name(players), level))
    if first_dealer is not None and first_dealer not in range(len(players)):
        raise Problem("table-no-such-dealer", highest=len(players) - 1)
    opened = Opened(tuple(players), 0, rules, youngest=first_dealer, clock=clock, pace=pace)
    return (opened, dealt(players, rules, first_dealer)) if start else (opened,)


def arranged_table(
    game: Game,
    seat: int,
    token_hash: str,
    bots: Sequence[str | None],
    *,
    kind: str,
    bot_seed: int | None = None,
    hints: bool | None = None,
    practice: bool = True,
) -> Opening:
    """A table that goes on from `game`, with a person in `seat`. `bots` holds the others' levels, by seat."""
    players = [
        Player(index, name, token_hash=token_hash, hints=hints)
        if index == seat
        else Player(index, name, level)
        for index, (name, level) in enumerate(zip(map(stored_name, game.players), bots, strict=True))
    ]
    opened = Opened(_with_bots_renamed(players), seat, game.rules, kind=kind, practice=practice)
    return opened if bot_seed is None else replace(opened, bot_seed=bot_seed), Started.of(game)


def continued_table(
    game: Game,
    players: Sequence[Player],
    host: int,
    clock: int | None,
    caveats: Sequence[Caveat],
    hinted: Sequence[int],
    left_to_bots: Sequence[int],
) -> Opening:
    """A table that goes on from `game` with the same company. What made it no full result still does."""
    check_clock(clock, "live")
    opened = Opened(
        tuple(players),
        host,
        game.rules,
        clock=clock,
        practice="practice" in caveats,
        inherited=tuple(caveats),
        left_to_bots=tuple(left_to_bots),
    )
    later: tuple[Event, ...] = (Started.of(game), *(Hinted(each.id) for each in players if each.id in hinted))
    return opened, *later


def rematch(table: Table, asker: Player) -> Opening:
    """The same company with the same tokens, but for those who have left."""
    must_be_no_evening(table)
    if not table.finished:
        raise Conflict("table-not-finished")
    players = _with_bots_renamed(
        [
            Player(each.id, each.name, each.bot, each.token_hash, each.hints, program=each.program)
            for each in table.players
            if not each.left or each.id == asker.id
        ]
    )
    ids = [player.id for player in players]
    youngest = table.youngest if table.youngest in ids else None
    host = table.owner if table.owner in ids else asker.id
    opened = Opened(
        players, host, table.rules, youngest=youngest, clock=table.clock, pace=table.pace, club=table.club
    )
    return (opened, dealt(players, table.rules, youngest)) if table.against_bots_alone else (opened,)


def dealt(players: Sequence[Player], rules: Rules, youngest: int | None) -> Started:
    if len(players) < MIN_PLAYERS:
        raise Conflict("table-too-few", lowest=MIN_PLAYERS)
    first_dealer = None if youngest is None else [player.id for player in players].index(youngest)
    return Started.of(new_game([player.name for player in players], rules, first_dealer=first_dealer))


def _with_bots_renamed(players: Sequence[Player]) -> tuple[Player, ...]:
    """No bot has the name of a person at its table."""
    named, taken = list(players), {name_key(each.name) for each in players if each.bot is None}
    for seat, each in enumerate(players):
        if each.bot and name_key(each.name) in taken:
            named[seat] = replace(each, name=bot_name(other for other in named if other is not each))
    return tuple(named)
