"""Which games join a club's history, each once."""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from grasshopper.club.events import GamesAdded
from grasshopper.club.members import must_have_room, new_id
from grasshopper.club.state import Club, ClubGame, Member
from grasshopper.errors import Conflict, Problem
from grasshopper.names import clean_name, name_key
from grasshopper.scorepad.sheet import Sheet, rounds_of
from grasshopper.standings.counting import is_unique_id, lasting_id, numbers_of
from grasshopper.table.state import Table

MAX_GAMES = 50_000


@dataclass
class Outcome:
    event: GamesAdded = field(default_factory=lambda: GamesAdded({}, []))
    replaced: int = 0
    notes: list[Problem] = field(default_factory=list)


def game_at(table: Table) -> ClubGame:
    """It is dated by its last move, so that the history grows at its end."""
    assert table.game is not None
    played_at = datetime.fromtimestamp(table.turn_since, UTC).replace(microsecond=0)
    sheet = Sheet(
        table.game.players,
        table.rules,
        rounds_of(table.game.scores),
        table.game.first_dealer,
        played_at=played_at,
    )
    return _game(table.id, sheet, [player.member for player in table.players], True, None)


def add_games(club: Club, asker: Member, sheets: Sequence[Sheet], has_record: bool) -> Outcome:
    """Raises the reason if none of the sheets can count."""
    outcome, refusals = Outcome(), []
    ids = {
        name_key(each.name): each.id
        for each in sorted(club.members.values(), key=lambda each: not each.removed)
    }
    by_totals, tables = defaultdict(list), club.all_tables()
    for stored in club.games.values():
        by_totals[_totals(stored.game)].append(stored.game)
    for sheet in sheets:
        try:
            names = _names_of(sheet)
        except Problem as refusal:
            refusals.append(refusal)
            continue
        game_id = lasting_id(sheet)
        known = _former_names(club, game_id, {ids.get(name_key(name)) for name in names if name}) | ids
        new = {name_key(name): (new_id(), name) for name in names if name and name_key(name) not in known}
        new_ids = {key: member for key, (member, _) in new.items()}
        known |= new_ids
        game = _game(game_id, sheet, [name and known[name_key(name)] for name in names], has_record, asker.id)
        if _counts(club, game, sheet, by_totals[_totals(game)], tables, outcome):
            ids |= new_ids
            outcome.event.names.update(new.values())
            outcome.event.games.append(game)
            by_totals[_totals(game)].append(game)
    if refusals and len(refusals) == len(sheets):
        raise refusals[0]
    must_have_room(club, len(outcome.event.names))
    if len(club.games) + len(outcome.event.games) - outcome.replaced > MAX_GAMES:
        raise Conflict("club-too-many-games", limit=MAX_GAMES)
    outcome.notes += refusals
    return outcome


def _former_names(club: Club, game_id: str, named: set[str | None]) -> dict[str, str]:
    """The stored game's members, but for `named`. Its correction may predate a rename or a merge."""
    if game_id not in club.games:
        return {}
    game = club.games[game_id].game
    seated = zip(game.players, club.present_ids(game.members), strict=True)
    return {name_key(name): member for name, member in seated if member and member not in named}


def _counts(
    club: Club,
    game: ClubGame,
    sheet: Sheet,
    alike: Sequence[ClubGame],
    tables: Container[str],
    outcome: Outcome,
) -> bool:
    def is_copy_of(other: ClubGame) -> bool:
        # Members may have been renamed since, so the names as they were written count too.
        same_people = _columns(club, other) == _columns(club, game) or other.players == game.players
        return same_people and numbers_of(other.sheet) == numbers_of(game.sheet)

    stored = club.games.get(game.id)
    if stored is None and game.id not in tables:
        # Without an id of its own, a game is another's copy when no number or date tells them apart.
        return not any(
            is_copy_of(other)
            and (other.id == game.id or not (is_unique_id(sheet.id) and is_unique_id(other.id)))
            and (other.sheet.day is None or sheet.day in (other.sheet.day, None))
            for other in alike
        )
    if stored is None or stored.game.added_by is None:
        if stored is None or not is_copy_of(stored.game):
            outcome.notes.append(Problem("club-server-saw-it"))
    elif not is_copy_of(stored.game) or sheet.day not in (stored.game.sheet.day, None):
        if len(sheet.scores) < len(stored.game.rounds) or any(
            each.sheet == game.sheet for each in stored.earlier
        ):
            outcome.notes.append(Problem("club-older-copy"))
            return False
        outcome.replaced += 1
        return True
    return False


def _names_of(sheet: Sheet) -> list[str | None]:
    """By seat, with None for a bot."""
    if sheet.practice:
        raise Problem("pad-import-practice")
    if not (sheet.finished or (sheet.ended_early and sheet.scores)):
        raise Problem("club-game-unfinished")
    levels = sheet.bots or (None,) * len(sheet.players)
    names = [None if level else clean_name(name) for name, level in zip(sheet.players, levels, strict=True)]
    keys = [name_key(name) for name in names if name]
    if not keys or len(set(keys)) < len(keys):
        raise Problem("club-member-twice" if keys else "club-only-bots")
    return names


def _game(
    game_id: str, sheet: Sheet, members: Sequence[str | None], has_record: bool, added_by: str | None
) -> ClubGame:
    return ClubGame(
        id=game_id,
        played_at=sheet.played_at.isoformat() if sheet.played_at else None,
        players=sheet.players,
        members=tuple(members),
        rules=sheet.rules,
        first_dealer=sheet.first_dealer,
        rounds=[[*score.bids, *score.tricks] for score in sheet.scores],
        start=sheet.start,
        has_record=has_record,
        added_by=added_by,
    )


def _totals(game: ClubGame) -> tuple[int, ...]:
    return tuple(sorted(game.totals))


def _columns(club: Club, game: ClubGame) -> set[tuple[str | None, int]]:
    return set(zip(club.present_ids(game.members), game.totals, strict=True))
