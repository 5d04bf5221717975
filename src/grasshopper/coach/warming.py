"""Compiling the kernel before anybody waits for it: `python -m grasshopper.coach.warming`."""

import os
from contextlib import suppress

from grasshopper import bots
from grasshopper.coach.hints import hint
from grasshopper.dealing import new_game
from grasshopper.kernel.code_cache import code_folder
from grasshopper.rules import Rules

_DONE = "warm"


def is_needed() -> bool:
    folder = code_folder()
    return os.environ.get("GRASSHOPPER_PRECOMPILE") != "0" and bool(folder and not (folder / _DONE).exists())


def warm() -> None:
    """A whole short game, by the champion and the coach: some of the code is needed only in later rounds."""
    game = new_game(["North", "East", "South"], Rules(max_hand=3), seed=0)
    while (seat := game.to_move) is not None:
        view = game.view(seat)
        hint(view)
        game = game.after(bots.choose("champion", 0, view))
    if folder := code_folder():
        with suppress(OSError):
            (folder / _DONE).touch()


if __name__ == "__main__":
    warm()
