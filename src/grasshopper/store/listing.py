"""What a store holds, for whoever runs it."""

import json
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from grasshopper.data import Data
from grasshopper.store.engine import engine_for, explained
from grasshopper.store.location import Location
from grasshopper.store.reading import snapshot
from grasshopper.store.schema import CLUBS, TABLES, tables


class Listed(NamedTuple):
    id: str
    code: str
    state: Literal["lobby", "playing", "finished", "damaged"]
    changed: float | None
    players: list[str]


def list_tables(location: Location) -> Iterator[Listed]:
    with snapshot(location) as store:
        for row, log, table, _ in store.logs(TABLES):
            if table is None:
                yield Listed(row["id"], row.get("code", "?"), "damaged", None, [])
            else:
                yield Listed(
                    table.id,
                    table.code,
                    "lobby" if table.game is None else "finished" if table.finished else "playing",
                    json.loads(log[-1]["event"])["at"],
                    [player.name for player in table.players],
                )


class ListedClub(Data):
    id: str
    state: Literal["healthy", "damaged"]
    name: str = ""
    members: int = 0
    games: int = 0


def list_clubs(location: Location) -> Iterator[ListedClub]:
    with snapshot(location) as store:
        for row, _, club, is_headless in store.logs(CLUBS):
            if club is None or is_headless:
                yield ListedClub(row["id"], "damaged")
            else:
                yield ListedClub(
                    row["id"], "healthy", club.name, len(club.active_members), len(club.counted_games)
                )


def delete_tables(location: Location, ids: Sequence[str]) -> None:
    """One at a time, so that a running server never waits long for the database."""
    engine = engine_for(location)
    try:
        for table_id in ids:
            with explained(location), engine.begin() as connection:
                connection.execute(tables.delete().where(tables.c.id == table_id))
    finally:
        engine.dispose()
