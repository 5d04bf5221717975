"""How long a season of 1,000 games takes, and of 10,000: `python -m benchmarks.season`."""

import json
import random
import tempfile
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

from grasshopper import new_game, to_record
from grasshopper.history.loading import read_games
from grasshopper.scorepad.loading import sheet_of
from grasshopper.scorepad.sheet import Sheet
from grasshopper.scorepad.writing import to_csv
from grasshopper.standings.season import season_of

FAMILY = [f"Player {number}" for number in range(1, 9)]
FEW, MANY = 1_000, 10_000
# Playing is slower than counting, so these few are used again under other names, ids and dates.
PLAYED = 20


def played_record(seed: int) -> dict[str, object]:
    chance = random.Random(seed)
    game = new_game(FAMILY[:4], seed=seed)
    while (seat := game.to_move) is not None:
        game = game.after(chance.choice(game.view(seat).legal_moves))
    return to_record(game)


def games_of_a_family(count: int) -> Iterator[tuple[Sheet, dict[str, object]]]:
    """Games of four out of the family and 20 rounds, each as a sheet and as a record."""
    chance = random.Random(1)
    played = [(sheet_of(record), record) for record in map(played_record, range(PLAYED))]
    for number in range(count):
        sheet, record = played[number % PLAYED]
        players, when = chance.sample(FAMILY, 4), datetime(2026, 1, 1) + timedelta(hours=number)
        name = f"game-{number:016}"
        about = {"players": players, "id": name, "played_at": when.isoformat()}
        yield replace(sheet, players=tuple(players), id=name, played_at=when), record | about


def seconds(games: Iterable[Sheet], count: int) -> float:
    """Of processor time, which other work on the machine disturbs least."""
    began = time.process_time()
    season = season_of(games)
    took = time.process_time() - began
    assert season["everybody"]["games"] == count
    return took


def main() -> None:
    games = list(games_of_a_family(MANY))
    sheets = [sheet for sheet, _ in games]
    few, many = seconds(sheets[:FEW], FEW), seconds(sheets, MANY)
    print(f"{FEW:,} games: {few:.2f} s")
    print(f"{MANY:,} games: {many:.2f} s, {many / few:.1f} times as long")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for number, (sheet, record) in enumerate(games[:FEW]):
            (folder / f"{number}.csv").write_bytes(to_csv(sheet))
            (folder / f"{number}.json").write_text(json.dumps(record), encoding="utf-8")
        for suffix in ("csv", "json"):
            took = seconds(read_games(folder.glob(f"*.{suffix}")), FEW)
            print(f"{FEW:,} games, each read and checked from its own .{suffix} file: {took:.2f} s")


if __name__ == "__main__":
    main()
