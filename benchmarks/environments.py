"""Steps a second of `kernel.Batch`, beside PettingZoo's `leduc_holdem` and OpenSpiel's `oh_hell`.

A step is one move in one game, with the next observation and its legal actions. Each loop picks random legal
actions, and the picking is timed too. Against `expert`, only the caller's own moves count.
"""

import argparse
import random
import time
from collections.abc import Iterator
from typing import Any

import numpy as np
import pettingzoo
import pyspiel
from open_spiel.python import rl_environment

from grasshopper import kernel
from grasshopper.adapters import gymnasium
from grasshopper.adapters.pettingzoo import env
from grasshopper.kernel.ai.opponents import Opponent

PLAYERS, HAND_SIZE = 4, 10


def batched(count: int, opponents: Opponent | None = None) -> Iterator[int]:
    batch, chance = kernel.Batch(count, PLAYERS, HAND_SIZE, opponents=opponents), np.random.default_rng(0)
    while True:
        lots = chance.integers(1, 256, batch.legal.shape, np.uint8)
        batch.step((lots * batch.legal).argmax(1))
        yield count


def one_seat(game: Any) -> Iterator[int]:
    while True:
        game.reset()
        over = False
        while not over:
            over = game.step(random.choice(game.action_masks().nonzero()[0]))[2]
            yield 1


def aec(game: Any) -> Iterator[int]:
    while True:
        game.reset()
        for _ in game.agent_iter():
            seen, _, over, cut_short, _ = game.last()
            game.step(None if over or cut_short else random.choice(seen["action_mask"].nonzero()[0]))
            yield not (over or cut_short)


def oh_hell() -> Iterator[int]:
    game = rl_environment.Environment(
        pyspiel.load_game("oh_hell", {"players": PLAYERS, "num_tricks_fixed": HAND_SIZE})
    )
    while True:
        step = game.reset()
        while not step.last():
            step = game.step([random.choice(step.observations["legal_actions"][step.current_player()])])
            yield 1


def steps_a_second(steps: Iterator[int], seconds: float) -> float:
    start, done = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - start) < seconds:
        done += next(steps)
    return done / elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batch", type=int, default=1024)
    parser.add_argument("--seconds", type=float, default=1)
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    loops = {
        "kernel.Batch": batched(options.batch),
        "kernel.Batch, expert": batched(options.batch, "expert"),
        "our Gymnasium adapter": one_seat(gymnasium.env(PLAYERS, HAND_SIZE)),
        "PettingZoo leduc_holdem": aec(pettingzoo.make("aec", "classic/leduc_holdem-v4")),
        "OpenSpiel oh_hell": oh_hell(),
        "our PettingZoo adapter": aec(env(PLAYERS)),
    }
    for steps in loops.values():
        next(steps)
    # In turns, and the best of each, so that a busy moment favours nobody.
    turns = [
        [steps_a_second(steps, options.seconds) for steps in loops.values()] for _ in range(options.repeats)
    ]
    rates = list(map(max, zip(*turns, strict=True)))
    peer = rates[list(loops).index("OpenSpiel oh_hell")]
    for name, rate in zip(loops, rates, strict=True):
        print(f"{name:24} {rate:12,.0f} steps a second, {rate / peer:6,.1f} times oh_hell's")


if __name__ == "__main__":
    main()
