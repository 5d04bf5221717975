"""Compiling the kernel before anybody waits for it: `python -m grasshopper.coach.warming`."""

import os
from contextlib import suppress

from grasshopper import bots
from grasshopper.coach.hints import hint
from grasshopper.dealing import new_game
from grasshopper.kernel.code_cache import code_folder

_DONE = "warm"


def is_needed() -> bool:
    folder = code_folder()
    return os.environ.get("GRASSHOPPER_PRECOMPILE") != "0" and bool(folder and not (folder / _DONE).exists())


def warm() -> None:
    """A bid and a card, by the champion and by the coach."""
    game = new_game(["North", "East", "South"], seed=0)
    while (seat := game.to_move) is not None and not game.round.on_table:
        view = game.view(seat)
        hint(view)
        game = game.after(bots.choose("champion", 0, view))
    if folder := code_folder():
        with suppress(OSError):
            (folder / _DONE).touch()


if __name__ == "__main__":
    warm()
