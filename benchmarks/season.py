"""How long a season of 1,000 games takes, and of 10,000: `python -m benchmarks.season`."""

import json
import random
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from grasshopper import new_game, to_record
from grasshopper.scorepad.loading import read_games
from grasshopper.scorepad.records import sheet_of
from grasshopper.scorepad.season import season_of
from grasshopper.scorepad.sheet import Sheet
from grasshopper.scorepad.writing import to_csv

FAMILY = [f"Player {number}" for number in range(1, 9)]
SIZES = (1_000, 10_000)
# Playing is slower than counting, so these few are used again under other names, ids and dates.
PLAYED = 50


def played_record(seed: int) -> dict[str, object]:
    chance = random.Random(seed)
    game = new_game(FAMILY[:4], seed=seed)
    while (seat := game.to_move) is not None:
        game = game.after(chance.choice(game.view(seat).legal_moves))
    return to_record(game)


def write_games(folder: Path, count: int) -> list[Sheet]:
    """Games of four out of the family and 20 rounds, each as a record and as a sheet."""
    chance = random.Random(1)
    played = [(record, sheet_of(record)) for record in map(played_record, range(PLAYED))]
    sheets = []
    for number in range(count):
        record, sheet = played[number % PLAYED]
        players, when = chance.sample(FAMILY, 4), datetime(2026, 1, 1) + timedelta(hours=number)
        sheets.append(replace(sheet, players=tuple(players), id=f"game-{number:016}", played_at=when))
        about = {"players": players, "id": sheets[-1].id, "played_at": when.isoformat()}
        (folder / f"{number:05}.json").write_text(json.dumps(record | about), encoding="utf-8")
        (folder / f"{number:05}.csv").write_bytes(to_csv(sheets[-1]))
    return sheets


def seconds(games: Callable[[], Sequence[Sheet]], count: int) -> float:
    began = time.perf_counter()
    season = season_of(games())
    took = time.perf_counter() - began
    assert season["everybody"]["games"] == count
    return took


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        sheets = write_games(folder, max(SIZES))

        def from_files(suffix: str, count: int) -> list[Sheet]:
            return list(read_games(folder / f"{number:05}{suffix}" for number in range(count)))

        sources: dict[str, Callable[[int], list[Sheet]]] = {
            "games in memory": lambda count: sheets[:count],
            "one CSV file each": partial(from_files, ".csv"),
            "one record each": partial(from_files, ".json"),
        }
        print(f"{'':20}{SIZES[0]:>10,}{SIZES[1]:>10,}{'ratio':>8}")
        for title, source in sources.items():
            few, many = (seconds(partial(source, count), count) for count in SIZES)
            print(f"{title:20}{few:>9.2f}s{many:>9.2f}s{many / few:>8.1f}", flush=True)


if __name__ == "__main__":
    main()
