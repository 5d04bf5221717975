"""Many rounds side by side, with observations: an environment for reinforcement learning."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from grasshopper.bots.weights import shipped
from grasshopper.kernel.ai.features import encode
from grasshopper.kernel.ai.opponents import Opponent, level_number, opponent_action
from grasshopper.kernel.compiling import compiled, inner
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.arguments import checked_int, round_shape
from grasshopper.kernel.engine.dealing import deal
from grasshopper.kernel.engine.rng import Stream, below, stream
from grasshopper.kernel.engine.views import rule_fields, state_of
from grasshopper.kernel.intrinsics import Floats, Ints, Weights, stack_ints
from grasshopper.kernel.layout import ACTIONS, MAX_MOVES, OBSERVATION_SIZE, RULE_FIELDS, STATE_SIZE
from grasshopper.rules import Lead, Rules, View

Flags = NDArray[np.bool_]


@inner
def _deal_again(state: Ints, rng: Stream) -> None:
    s.start(state, state[s.SEATS], state[s.HAND_SIZE], state, below(rng, state[s.SEATS]))
    deal(state, rng)


@compiled
def _deal_all(states: Ints, rng: Stream) -> None:
    for row in range(len(states)):
        _deal_again(states[row], rng)


@compiled
def _observe(states: Ints, observations: Floats, legal: Flags) -> None:
    actions = stack_ints(MAX_MOVES)
    for row in range(len(states)):
        encode(states[row], observations[row])
        for action in range(ACTIONS):
            legal[row, action] = False
        for move in range(s.legal_actions(states[row], actions)):
            legal[row, actions[move]] = True


@inner
def _play(state: Ints, action: int, rng: Stream, rewards: Floats) -> bool:
    """Whether that has ended the round, which is then paid and dealt again."""
    s.apply(state, action)
    if state[s.TRICKS_LEFT]:
        return False
    for seat in range(state[s.SEATS]):
        rewards[seat] = s.net_points(state, seat)
    _deal_again(state, rng)
    return True


@compiled
def _step(states: Ints, actions: Ints, rng: Stream, rewards: Floats, done: Flags) -> int:
    """Returns the first row whose action is not legal, having changed nothing; or else -1."""
    for row in range(len(states)):
        if not s.is_legal(states[row], actions[row]):
            return row
    for row in range(len(states)):
        done[row] = _play(states[row], actions[row], rng, rewards[row])
    return -1


@compiled
def _play_opponents(
    states: Ints, level: int, weights: Weights, rng: Stream, rewards: Floats, done: Flags
) -> None:
    for row in range(len(states)):
        state = states[row]
        while state[s.TURN] != 0:
            done[row] |= _play(state, opponent_action(state, level, weights, rng), rng, rewards[row])


class Batch:
    """`count` rounds of one shape. A round that ends is dealt again at once, with a dealer drawn by lot.

    `to_move`, `observations` and `legal` have a row for each round. `step` overwrites the last two in place.
    With `opponents`, the caller plays seat 0 and those bots the others.
    """

    def __init__(
        self,
        count: int,
        players: int = 4,
        hand_size: int = 10,
        lead: Lead = "bidder",
        seed: int = 0,
        opponents: Opponent | None = None,
    ) -> None:
        shape, count = round_shape(players, hand_size, lead)[:2], checked_int("count", count, 1)
        self._level = None if opponents is None else level_number(opponents)
        self._rng = stream("batch", checked_int("seed", seed))
        self._states = np.zeros((count, STATE_SIZE), np.int64)
        self._states[:, :RULE_FIELDS] = rule_fields(Rules(lead))
        self._states[:, [s.SEATS, s.HAND_SIZE]] = shape
        self._observations, self._legal = _buffers(count)
        _deal_all(self._states, self._rng)
        self._await_caller(*self._no_results())

    @property
    def to_move(self) -> Ints:
        return self._states[:, s.TURN].copy()

    @property
    def observations(self) -> Floats:
        """What the seat `to_move` knows."""
        return self._observations

    @property
    def legal(self) -> Flags:
        return self._legal

    def step(self, actions: ArrayLike) -> tuple[Floats, Flags]:
        """One action for each round. Returns net points by round and seat, and which rounds have ended."""
        given, count = np.asarray(actions), len(self._states)
        if given.shape != (count,) or given.dtype.kind not in "iu":
            raise ValueError(f"step takes {count} whole numbers, not {given.dtype} of shape {given.shape}")
        rewards, done = self._no_results()
        row = _step(self._states, given.astype(np.int64), self._rng, rewards, done)
        if row >= 0:
            raise ValueError(f"action {given[row]} is not legal in row {row}")
        self._await_caller(rewards, done)
        return rewards, done

    def _no_results(self) -> tuple[Floats, Flags]:
        count = len(self._states)
        return np.zeros((count, self._states[0, s.SEATS]), np.float32), np.zeros(count, np.bool_)

    def _await_caller(self, rewards: Floats, done: Flags) -> None:
        if self._level is not None:
            _play_opponents(self._states, self._level, np.asarray(shipped()), self._rng, rewards, done)
        _observe(self._states, self._observations, self._legal)


def _buffers(count: int) -> tuple[Floats, Flags]:
    return np.empty((count, OBSERVATION_SIZE), np.float32), np.empty((count, ACTIONS), np.bool_)


def observe(view: View) -> tuple[Floats, Flags]:
    """The observation and the legal actions that a `Batch` shows, for the seat whose turn it is."""
    observations, legal = _buffers(1)
    state = np.array(state_of(view), np.int64)
    # A batch has no earlier rounds, so an agent trained on one knows only zeros here.
    state[s.ZERO_RUN :] = 0
    _observe(state[None], observations, legal)
    return observations[0], legal[0]
