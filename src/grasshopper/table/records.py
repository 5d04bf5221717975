"""A table's finished rounds as a game record."""

from typing import Any

from grasshopper.errors import Conflict
from grasshopper.record import to_record
from grasshopper.table.state import Table


def record_of(table: Table) -> dict[str, Any]:
    """It holds no card of the round in play, so anybody may have it."""
    if table.game is None:
        raise Conflict("table-not-started")
    record = to_record(table.game, finished_rounds_only=True)
    about = {
        "format": record["format"],
        "version": record["version"],
        "id": table.id,
        "played_at": table.played_at,
        "practice": table.practice,
        "ended_early": table.finished and table.ends_early,
        "caveats": table.caveats,
        "hinted": [seat for seat, player in enumerate(table.players) if player.id in table.hinted],
        "bots": table.levels_credited(),
    }
    return about | record
