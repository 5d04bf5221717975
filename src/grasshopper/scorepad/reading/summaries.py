"""A second table that only sums up the first."""

from itertools import accumulate

from grasshopper.names import name_key
from grasshopper.scorepad.reading.cells import points_in
from grasshopper.scorepad.reading.lines import Written
from grasshopper.scorepad.sheet import Sheet


def sums_up(table: Written, game: Sheet) -> bool:
    """Whether this holds the game's points, with or without grasshoppers, by round or as running totals."""
    seats = {name_key(name): seat for seat, name in enumerate(game.players)}
    lines = [line for line in table.lines if line.entry and line.round <= len(game.scores)]
    is_as_long = max((line.round for line in table.lines if line.entry), default=0) == len(game.scores)
    if not lines or not is_as_long:
        return False
    if any(name_key(line.player) not in seats or line.round < 1 for line in lines):
        return False
    # A table with a name of its own is another game, however alike.
    if table.about.get("game", {game.id: 0}).keys() != {game.id}:
        return False
    start = game.start or (0,) * len(game.players)
    for by_round in ([score.points for score in game.scores], [score.net for score in game.scores]):
        columns = list(zip(*by_round, strict=True))
        running = [
            tuple(accumulate(each, initial=first))[1:] for each, first in zip(columns, start, strict=True)
        ]
        for figures in (columns, running):
            if all(
                points_in(line.entry) == figures[seats[name_key(line.player)]][line.round - 1]
                for line in lines
            ):
                return True
    return False
