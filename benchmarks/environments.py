"""Steps a second of `kernel.Batch`, beside PettingZoo's `leduc_holdem` and OpenSpiel's `oh_hell`.

A step is one move in one game, with the next observation and its legal actions. Each loop picks random legal
actions, and the picking is timed too.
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
from grasshopper.adapters.pettingzoo import env

PLAYERS, HAND_SIZE = 4, 10


def batched(count: int) -> Iterator[int]:
    batch, chance = kernel.Batch(count, PLAYERS, HAND_SIZE), np.random.default_rng(0)
    while True:
        lots = chance.integers(1, 256, batch.legal.shape, np.uint8)
        batch.step((lots * batch.legal).argmax(1))
        yield count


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
    for name, rate in zip(loops, rates, strict=True):
        print(f"{name:24} {rate:12,.0f} steps a second; Batch is {rates[0] / rate:6,.0f} times that")


if __name__ == "__main__":
    main()
