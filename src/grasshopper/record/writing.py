"""From a game to plain data."""

from typing import Any

from grasshopper.rules import Game

FORMAT = "grasshopper-game"
VERSION = 2


def to_record(game: Game, *, finished_rounds_only: bool = False) -> dict[str, Any]:
    """The game so far. Unless it is left out, the round in play is there with all its hidden cards."""
    rounds = game.rounds[: len(game.scores)] if finished_rounds_only else game.rounds
    return {
        "format": FORMAT,
        # The readers of version 1 would pass over house rules.
        "version": VERSION if game.rules.has_house_rules else 1,
        "players": list(game.players),
        "rules": game.rules.plain(),
        "first_dealer": game.first_dealer,
        "rounds": [
            {
                "hands": [list(map(str, hand)) for hand in deal.hands],
                "trump": str(deal.trump_card),
                "bids": list(round_.bids),
                "plays": [str(card) for _, card in round_.plays()],
            }
            for round_, deal in zip(rounds, game.deals, strict=False)
        ],
    }
