"""A table's finished rounds as a game record."""

from collections.abc import Iterator
from typing import Any

from grasshopper.errors import Conflict
from grasshopper.record import to_record
from grasshopper.rules import Game, bidding_order
from grasshopper.table.credit import made_by_bots
from grasshopper.table.state import Table


def record_of(table: Table) -> dict[str, Any]:
    """It holds no card of the round in play, so anybody may have it."""
    if table.game is None:
        raise Conflict("table-not-started")
    record = to_record(table.game, finished_rounds_only=True)
    # With it, a bot's moves would tell of its cards. An evening's tables share theirs.
    is_spent = table.finished and table.against_bots_alone and not table.evening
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
        "stood_in": list(_stood_in(table, table.game)) if table.bots_have_helped else [],
        "bot_seed": str(table.bot_seed) if is_spent else None,
    }
    return about | record


def _stood_in(table: Table, game: Game) -> Iterator[dict[str, int]]:
    """The moves that a bot made in a person's seat."""
    for round_ in game.rounds[: len(game.scores)]:
        seats = [*bidding_order(round_.dealer, round_.seats), *(seat for seat, _ in round_.plays())]
        for place in made_by_bots(round_, table.moves_by_bots):
            if table.players[seats[place]].bot is None:
                yield {"round": round_.number, "place": place}
