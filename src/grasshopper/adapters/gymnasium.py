"""One seat's round against bots as a Gymnasium environment, on the kernel."""

from typing import Any, SupportsIndex

import numpy as np

from grasshopper import kernel
from grasshopper.adapters import _needing_the_extra
from grasshopper.kernel.ai.opponents import Opponent, level_number
from grasshopper.kernel.engine.arguments import round_shape
from grasshopper.kernel.engine.batch import Flags
from grasshopper.kernel.intrinsics import Floats
from grasshopper.rules import MAX_HAND, MAX_PLAYERS, Lead
from grasshopper.rules.scoring import GRASSHOPPER_COST

with _needing_the_extra():
    from gymnasium import Env, spaces
    from gymnasium.error import ResetNeeded

# Below the worst round, so that breaking a rule never pays.
PENALTY = -2.0 * GRASSHOPPER_COST


def env(
    players: int = 4, hand_size: int = MAX_HAND, lead: Lead = "bidder", opponents: Opponent = "expert"
) -> "RoundEnv":
    return RoundEnv(players, hand_size, lead, opponents)


class RoundEnv(Env[Floats, SupportsIndex]):
    def __init__(self, players: int, hand_size: int, lead: Lead, opponents: Opponent) -> None:
        round_shape(players, hand_size, lead)
        level_number(opponents)
        self._shape, self._opponents = (players, hand_size, lead), opponents
        self._batch: kernel.Batch | None = None
        # The largest number is that of the tricks which all seats still seek.
        self.observation_space = spaces.Box(0, MAX_PLAYERS * MAX_HAND, (kernel.OBSERVATION_SIZE,), np.float32)
        self.action_space = spaces.Discrete(kernel.ACTIONS)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        super().reset(seed=seed)
        self._batch = kernel.Batch(1, *self._shape, int(self.np_random.integers(2**63)), self._opponents)
        return self._batch.observations[0].copy(), {}

    def action_masks(self) -> Flags:
        """Which actions are legal. Between episodes, none is."""
        return np.zeros(kernel.ACTIONS, np.bool_) if self._batch is None else self._batch.legal[0].copy()

    def step(self, action: SupportsIndex) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        batch, number = self._batch, action.__index__()
        if batch is None:
            raise ResetNeeded("no round is in play: call reset() first")
        if not (0 <= number < kernel.ACTIONS and batch.legal[0, number]):
            return self._end(PENALTY, illegal=True)
        rewards, done = batch.step([number])
        if done[0]:
            return self._end(float(rewards[0, 0]), illegal=False)
        return batch.observations[0].copy(), 0.0, False, False, {"illegal_action": False}

    def _end(self, reward: float, illegal: bool) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        self._batch = None
        return np.zeros(kernel.OBSERVATION_SIZE, np.float32), reward, True, False, {"illegal_action": illegal}
