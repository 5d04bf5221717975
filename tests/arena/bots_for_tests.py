"""Entrants such as users write, the faulty ones included."""

import os
import secrets
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from grasshopper import bots


class Chatty:
    def choose(self, view):
        print("thinking aloud")
        return view.legal_moves[0]


def seeded(seed):
    return bots.create("random", seed)


class Raising:
    def choose(self, view):
        if view.round.number == 3:
            raise KeyError("out of ideas")
        return view.legal_moves[0]


class Exiting:
    def choose(self, view):
        sys.exit(0)


class Overbidding:
    def choose(self, view):
        return 11


class Crashing:
    def choose(self, view):
        os._exit(1)


def killing_one_worker(seed):
    """Plays as `zero`, but the first worker that finds the named file removes it and is killed."""
    with suppress(KeyError, FileNotFoundError):
        Path(os.environ["FATAL_FILE"]).unlink()
        psutil.Process().kill()
    return bots.create("zero", seed)


class Unseeded:
    def choose(self, view):
        return secrets.choice(view.legal_moves)
