"""Bots: one seat's view in, a move out. A move depends on nothing but the bot's seed and that view."""

import importlib
import secrets
from typing import Protocol

from grasshopper.errors import Problem
from grasshopper.rules import Move, View

__all__ = ["LEVELS", "NAMES", "Bot", "create"]

LEVELS = ("beginner", "casual", "expert", "champion")
NAMES = ("random", "zero", *LEVELS)


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal_moves`."""


def create(name: str, seed: int | None = None) -> Bot:
    """The bot called `name`. The strong ones load Numba at their first move."""
    if name not in NAMES:
        raise Problem("bot-unknown", name=str(name)[:40], known=", ".join(NAMES))
    module = importlib.import_module(f"{__name__}.{name}")
    bot: Bot = getattr(module, name.capitalize())(secrets.randbits(63) if seed is None else seed)
    return bot


def choose(name: str, seed: int, view: View) -> Move:
    """One move, as a function that can be sent to a worker."""
    return create(name, seed).choose(view)
