"""A store that already holds games, played at random up to some point."""

import json
import random
import uuid
from contextlib import closing
from pathlib import Path

from benchmarks.serving.clients import SEATS
from grasshopper import Rules
from grasshopper.table.commands import hosting, opening, seating
from grasshopper.table.events import Event, apply
from grasshopper.table.keys import digest, new_code
from grasshopper.table.store import Database, locate, schema

TOKENS = [f"token of seat {seat}" for seat in range(SEATS)]
WHOLE_GAME = 476


def _log_of_a_game(chance: random.Random) -> list[tuple[str | None, Event]]:
    (opened,) = opening.new_table("0", digest(TOKENS[0]), Rules(), [])
    log: list[tuple[str | None, Event]] = [(None, opened)]
    table = apply(None, opened | {"id": "", "code": ""})
    while not table.finished:
        seats, command = len(table.players), None
        if seats < SEATS:
            event = seating.join(table, str(seats), digest(TOKENS[seats]))
        elif table.game is None:
            event = hosting.start(table, table.players[0])
        else:
            move = chance.choice(table.game.view(table.to_move).legal_moves)
            event = {
                "type": "moved",
                "seat": table.to_move,
                "move": move if isinstance(move, int) else str(move),
            }
            command = f'{table.to_move}:"{uuid.uuid4()}"'
        event["at"] = 1.8e9
        table = apply(table, event)
        log.append((command, event))
    return log


def stock(database: Path | str, moves_made: list[int], different: int = 20) -> list[str]:
    """One table for each number of moves. Gives their codes; every table takes `TOKENS`."""
    chance = random.Random(0)
    logs = [_log_of_a_game(chance) for _ in range(different)]
    written = [
        [(command, json.dumps(event, separators=(",", ":"))) for command, event in log] for log in logs
    ]
    codes: set[str] = set()
    while len(codes) < len(moves_made):
        codes.add(new_code())
    with closing(Database(locate(str(database)))) as opened, opened.engine.begin() as connection:
        for index, (code, count) in enumerate(zip(codes, moves_made, strict=True)):
            table_id, which = str(uuid.uuid4()), index % len(logs)
            first = json.dumps(logs[which][0][1] | {"id": table_id, "code": code})
            entries = [(None, first), *written[which][1 : SEATS + 1 + count]]
            rows = [
                {"table_id": table_id, "seq": seq, "command": command, "event": event}
                for seq, (command, event) in enumerate(entries)
            ]
            connection.execute(schema.tables.insert(), {"id": table_id, "code": code})
            connection.execute(schema.events.insert(), rows)
    return list(codes)
