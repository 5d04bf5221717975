"""One round from seat 0, for the Gymnasium environment: in the kernel, or against any bots."""

from collections.abc import Sequence
from random import Random
from typing import cast

import numpy as np

from grasshopper import bots, kernel
from grasshopper.arena.entrants import checked_move
from grasshopper.dealing import deal_round
from grasshopper.kernel.ai.opponents import Opponent
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.batch import Flags
from grasshopper.kernel.engine.views import state_of
from grasshopper.kernel.intrinsics import Floats, Ints
from grasshopper.kernel.layout import FIRST_TRUMP, KINDS
from grasshopper.rules import MAX_ROUNDS, DealtRound, Lead, Rules, View


class KernelRound:
    def __init__(self, players: int, hand_size: int, lead: Lead, seed: int, opponents: Opponent) -> None:
        self._batch = kernel.Batch(1, players, hand_size, lead, seed, opponents)

    @property
    def observation(self) -> Floats:
        return cast(Floats, self._batch.observations[0])

    @property
    def legal(self) -> Flags:
        return cast(Flags, self._batch.legal[0])

    def state(self) -> Ints:
        return cast(Ints, self._batch._states[0])

    def step(self, action: int) -> float | None:
        """The net points, once the round is over."""
        rewards, done = self._batch.step([action])
        return float(rewards[0, 0]) if done[0] else None


class BotRound:
    """`others` has a name and a bot for each seat from 1."""

    def __init__(self, hand_size: int, lead: Lead, seed: int, others: Sequence[tuple[str, bots.Bot]]) -> None:
        chance, seats = Random(seed), len(others) + 1
        # The first round of a long game, so that a bot plays for points and not to hold a lead.
        rules = Rules(lead, hands=[hand_size] * MAX_ROUNDS)
        self._others, self._names = others, tuple(f"Seat {seat}" for seat in range(seats))
        self._dealt = DealtRound.start(
            rules, 1, chance.randrange(seats), deal_round(seats, hand_size, chance)
        )
        self._await_caller()

    def state(self) -> Ints:
        return np.array(state_of(self._view(0)))

    def step(self, action: int) -> float | None:
        """The net points, once the round is over."""
        self._dealt = self._dealt.after(kernel.move_of(self._view(0), action))
        self._await_caller()
        return float(self._dealt.round.score.net[0]) if self._dealt.round.finished else None

    def _view(self, seat: int) -> View:
        round_ = self._dealt.round
        return View(self._names, round_.rules, (round_,), (), seat, self._dealt.seen_by(seat))

    def _await_caller(self) -> None:
        while seat := self._dealt.round.to_move:
            name, bot = self._others[seat - 1]
            self._dealt = self._dealt.after(checked_move(bot, name, self._view(seat)))
        if seat == 0:
            self.observation, self.legal = kernel.observe(self._view(0))


def round_text(round_: KernelRound | BotRound) -> str:
    """What seat 0 knows. A star marks a trump, and plain colours are not told apart."""
    state = round_.state()
    hand = [_card(kind) for kind in range(KINDS) for _ in range(int(round_.observation[kind]))]
    seats = range(state[s.SEATS])
    bids = " ".join("?" if state[s.BID + seat] < 0 else str(state[s.BID + seat]) for seat in seats)
    tricks = " ".join(str(state[s.TAKEN + seat]) for seat in seats)
    text = f"hand=[{' '.join(hand)}] bids=[{bids}] tricks=[{tricks}]"
    if state[s.ON_TABLE]:
        text += f" leader={state[s.LEADER]} best={state[s.WINNING]}:{_card(state[s.BEST])}"
    return text


def _card(kind: int) -> str:
    return f"{kind % FIRST_TRUMP + 1}{'*' if kind >= FIRST_TRUMP else ''}"
