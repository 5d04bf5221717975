"""One seat's round against bots as a Gymnasium environment. Importing this registers `Grasshopper-v0`."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, SupportsIndex

import numpy as np

from grasshopper import bots, kernel
from grasshopper.adapters import _needing_the_extra
from grasshopper.adapters.rounds import BotRound, KernelRound, round_text
from grasshopper.arena import entrants
from grasshopper.errors import Problem
from grasshopper.kernel.ai.opponents import LEVELS
from grasshopper.kernel.engine.arguments import checked_int
from grasshopper.kernel.engine.batch import Flags
from grasshopper.kernel.intrinsics import Floats
from grasshopper.rules import MAX_HAND, MAX_PLAYERS, MIN_PLAYERS, RULEBOOK_SCORING, Lead, Rules

with _needing_the_extra():
    from gymnasium import Env, register, spaces
    from gymnasium.error import ResetNeeded

# Below the worst round, so that breaking a rule never pays.
PENALTY = -2.0 * RULEBOOK_SCORING.grasshopper


class RoundEnv(Env[Floats, SupportsIndex]):
    """Of several hand sizes, each episode draws one. `opponents` is a bot for all other seats, or a list."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        players: int = 4,
        hand_size: int | Iterable[int] = MAX_HAND,
        lead: Lead = "bidder",
        opponents: str | Sequence[str] = "expert",
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be None or 'ansi', not {render_mode!r}")
        self.render_mode, self._lead = render_mode, Rules(lead).lead
        self._players = checked_int("players", players, MIN_PLAYERS, MAX_PLAYERS)
        sizes: list[object] = [*hand_size] if isinstance(hand_size, Iterable) else [hand_size]
        self._sizes = [checked_int("hand_size", size, 1, MAX_HAND) for size in sizes or [sizes]]
        self._folder = str(Path.cwd())
        self._names = _checked_names(opponents, self._players - 1, self._folder)
        self._level = next((level for level in LEVELS if {level} == set(self._names)), None)
        self._bots: list[tuple[str, bots.Bot]] = []
        self._round: KernelRound | BotRound | None = None
        self._reward: float | None = None
        # The largest number is that of the tricks which all seats still seek.
        self.observation_space = spaces.Box(0, MAX_PLAYERS * MAX_HAND, (kernel.OBSERVATION_SIZE,), np.float32)
        self.action_space = spaces.Discrete(kernel.ACTIONS)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        super().reset(seed=seed)
        size = self._sizes[self._draw(len(self._sizes)) if len(self._sizes) > 1 else 0]
        if self._level:
            self._round = KernelRound(self._players, size, self._lead, self._draw(2**63), self._level)
        else:
            # Not for each episode, since a factory may load a model.
            if seed is not None or not self._bots:
                self._bots = [
                    (name, entrants.create(name, self._draw(2**32), self._folder)) for name in self._names
                ]
            self._round = BotRound(size, self._lead, self._draw(2**63), self._bots)
        return self._round.observation.copy(), {}

    def action_masks(self) -> Flags:
        """Which actions are legal. Between episodes, none is."""
        return np.zeros(kernel.ACTIONS, np.bool_) if self._round is None else self._round.legal.copy()

    def step(self, action: SupportsIndex) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        round_, number = self._round, action.__index__()
        if round_ is None:
            raise ResetNeeded("no round is in play: call reset() first")
        if not (0 <= number < kernel.ACTIONS and round_.legal[number]):
            return self._end(PENALTY, illegal=True)
        if (reward := round_.step(number)) is not None:
            return self._end(reward, illegal=False)
        return round_.observation.copy(), 0.0, False, False, {"illegal_action": False}

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return round_text(self._round) if self._round else f"over reward={self._reward}"

    def _draw(self, below: int) -> int:
        return int(self.np_random.integers(below))

    def _end(self, reward: float, illegal: bool) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        self._round, self._reward = None, reward
        return np.zeros(kernel.OBSERVATION_SIZE, np.float32), reward, True, False, {"illegal_action": illegal}


def _checked_names(opponents: object, seats: int, folder: str) -> list[str]:
    names: list[Any] = [*opponents] if isinstance(opponents, list | tuple) else [opponents] * seats
    wanted = f"opponents must be a bot's name or module:factory, or a list of {seats}"
    if len(names) != seats or not all(isinstance(name, str) for name in names):
        raise ValueError(f"{wanted}, not {opponents!r}")
    try:
        for name in names:
            entrants.factory_for(name, folder)
    except Problem as cause:
        raise ValueError(f"{wanted}. {cause}") from cause
    return names


env = RoundEnv
register("Grasshopper-v0", entry_point=f"{__name__}:env")
