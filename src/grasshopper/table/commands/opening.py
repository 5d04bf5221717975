"""The first events of a new table."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import asdict

from grasshopper.dealing import new_game
from grasshopper.errors import Conflict, Problem
from grasshopper.names import clean_name, name_key
from grasshopper.rules import MIN_PLAYERS, Game, Rules
from grasshopper.table.events import Event, written_deal
from grasshopper.table.state import Player, Table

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
) -> list[Event]:
    players = [Player(0, clean_name(name), token_hash=token_hash)]
    for level in bots:
        players.append(Player(len(players), bot_name(players), level))
    if first_dealer is not None and first_dealer not in range(len(players)):
        raise Problem("table-no-such-dealer", highest=len(players) - 1)
    opened = _opened(players, 0, rules, youngest=first_dealer, clock=clock)
    return [opened, dealt(players, rules, first_dealer)] if start else [opened]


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
) -> list[Event]:
    """A table that goes on from `game`, with a person in `seat`. `bots` holds the others' levels, by seat."""
    players = [
        Player(index, name, token_hash=token_hash, hints=hints)
        if index == seat
        else Player(index, name, level)
        for index, (name, level) in enumerate(zip(map(clean_name, game.players), bots, strict=True))
    ]
    opened = _opened(players, seat, game.rules, kind=kind, practice=practice)
    return [opened if bot_seed is None else opened | {"bot_seed": bot_seed}, _started(game)]


def rematch(table: Table, asker: Player) -> list[Event]:
    """The same company with the same tokens, but for those who have left."""
    if not table.finished:
        raise Conflict("table-not-finished")
    players = [
        Player(each.id, each.name, each.bot, each.token_hash, each.hints)
        for each in table.players
        if not each.left or each.id == asker.id
    ]
    ids = [player.id for player in players]
    youngest = table.youngest if table.youngest in ids else None
    host = table.host if table.host in ids else asker.id
    opened = _opened(players, host, table.rules, youngest=youngest, clock=table.clock)
    return [opened, dealt(players, table.rules, youngest)] if table.against_bots_alone else [opened]


def dealt(players: Sequence[Player], rules: Rules, youngest: int | None) -> Event:
    if len(players) < MIN_PLAYERS:
        raise Conflict("table-too-few", lowest=MIN_PLAYERS)
    first_dealer = None if youngest is None else [player.id for player in players].index(youngest)
    return _started(new_game([player.name for player in players], rules, first_dealer=first_dealer))


def _opened(players: Sequence[Player], host: int, rules: Rules, **options: object) -> Event:
    """The hall adds the table's id and code."""
    usual = {"kind": "game", "youngest": None, "clock": None, "practice": False}
    seats = {"players": list(map(asdict, players)), "host": host}
    return (
        {"type": "opened", "rules": asdict(rules), "bot_seed": secrets.randbits(62)} | seats | usual | options
    )


def moves_made(game: Game) -> list[int | str]:
    """Every move so far, in order, as the log writes them."""
    return [move if isinstance(move, int) else str(move) for each in game.rounds for move in each.moves()]


def _started(game: Game) -> Event:
    deals = list(map(written_deal, game.deals))
    return {"type": "started", "first_dealer": game.first_dealer, "deals": deals, "moves": moves_made(game)}
