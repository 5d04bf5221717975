"""One person's game against bots, and the choices that it starts from."""

import secrets
import uuid
from dataclasses import dataclass, field
from pathlib import Path

from grasshopper import bots
from grasshopper.arena import entrants
from grasshopper.dealing import new_game
from grasshopper.locales import say
from grasshopper.names import name_key
from grasshopper.rules import Game, Move, Rules, View

HUMAN = 0
_BOT_NAMES = ("Clover", "Moss", "Poppy", "Sorrel", "Fern", "Basil", "Thistle")


@dataclass(frozen=True)
class Setup:
    """`levels` has one bot for each seat after the person's."""

    name: str = ""
    levels: tuple[str, ...] = ("casual",) * 3
    rules: Rules = field(default_factory=Rules)
    first_dealer: int | None = None
    seed: int | None = None

    @property
    def players(self) -> list[str]:
        name = self.name or say("terminal-default-name")
        others = [each for each in _BOT_NAMES if name_key(each) != name_key(name)]
        return [name, *others[: len(self.levels)]]


@dataclass
class SoloGame:
    """`seed` is the one that the person asked for, if any: it deals the rounds still to come."""

    game: Game
    levels: tuple[str, ...]
    bot_seed: int
    seed: int | None
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    _bots: dict[int, bots.Bot] = field(default_factory=dict, init=False, repr=False, compare=False)

    @staticmethod
    def start(setup: Setup) -> "SoloGame":
        game = new_game(setup.players, setup.rules, setup.seed, setup.first_dealer)
        return SoloGame(game, setup.levels, secrets.randbits(32) if setup.seed is None else 0, setup.seed)

    @property
    def view(self) -> View:
        """All that may be shown."""
        return self.game.view(HUMAN)

    def bot_move(self) -> Move:
        seat = self.game.to_move
        assert seat is not None and seat != HUMAN
        level = self.levels[seat - 1]
        if seat not in self._bots:
            self._bots[seat] = entrants.create(level, self.bot_seed, str(Path.cwd()))
        return entrants.checked_move(self._bots[seat], level, self.game.view(seat))
