"""A store that already holds games, played at random up to some point."""

import random
import uuid
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from benchmarks.serving.clients import SEATS
from grasshopper import Rules
from grasshopper.eventlog import Entry
from grasshopper.rules import plain_move
from grasshopper.store import Database, locate, schema
from grasshopper.table.commands import hosting, opening, seating
from grasshopper.table.events import Moved, Opened
from grasshopper.table.keys import digest, new_code

TOKENS = [f"token of seat {seat}" for seat in range(SEATS)]
WHOLE_GAME = 476
_AT = 1.8e9


def _log_of_a_game(chance: random.Random) -> tuple[Opened, list[Entry]]:
    opened = opening.new_table("0", digest(TOKENS[0]), Rules(), [])[0]
    table, log = opened.table(), []
    while not table.finished:
        if (seats := len(table.players)) < SEATS:
            event = seating.join(table, str(seats), digest(TOKENS[seats]))
        elif table.game is None or (seat := table.to_move) is None:
            event = hosting.start(table, table.players[0])
        else:
            move = plain_move(chance.choice(table.game.view(seat).legal_moves))
            event = Moved(seat, move)
        assert event
        table = event.apply(table, _AT)
        key = f'{event.seat}:"{uuid.uuid4()}"' if isinstance(event, Moved) else None
        log.append(event.entry(table.revision, _AT, key))
    return opened, log


def stock(database: Path | str, moves_made: list[int], different: int = 20) -> list[str]:
    """One table for each number of moves. Gives their codes; every table takes `TOKENS`."""
    chance = random.Random(0)
    logs = [_log_of_a_game(chance) for _ in range(different)]
    codes: set[str] = set()
    while len(codes) < len(moves_made):
        codes.add(new_code())
    with closing(Database(locate(str(database)))) as opened, opened.engine.begin() as connection:
        for index, (code, count) in enumerate(zip(codes, moves_made, strict=True)):
            table_id, (first, log) = str(uuid.uuid4()), logs[index % len(logs)]
            entries = [replace(first, id=table_id, code=code).entry(0, _AT), *log[: SEATS + count]]
            rows = [
                {"table_id": table_id, "seq": seq, "command": key, "event": event}
                for seq, key, event in entries
            ]
            connection.execute(schema.tables.insert(), {"id": table_id, "code": code})
            connection.execute(schema.events.insert(), rows)
    return list(codes)
