"""How the manual's PPO example learns: its lead over three `expert`, as it trains. It needs sb3-contrib.

A lead is in points a game, added up from single rounds of each hand size, with its 95% interval.
"""

import argparse
import time
from collections import Counter
from functools import partial

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from grasshopper import Rules, kernel
from grasshopper.adapters.gymnasium import env


def lead(model: MaskablePPO, rounds: int) -> tuple[float, float]:
    mean = variance = 0.0
    for size, times in Counter(Rules().hands).items():
        batch = kernel.Batch(rounds, hand_size=size, seed=size, opponents="expert")
        for _ in range(size + 1):
            actions, _ = model.predict(batch.observations, action_masks=batch.legal, deterministic=True)
            points, _ = batch.step(actions)
        leads = points[:, 0] - points[:, 1:].mean(1)
        mean += times * float(leads.mean())
        variance += times**2 * float(leads.var(ddof=1)) / rounds
    return mean, 1.96 * float(np.sqrt(variance))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, nargs="+", default=[0, 10_000, 30_000, 100_000, 300_000])
    parser.add_argument("--rounds", type=int, default=2000, help="of each hand size, for each measurement")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    torch.set_num_threads(1)
    rounds = DummyVecEnv([partial(env, hand_size=range(1, 11))] * 10)
    model = MaskablePPO("MlpPolicy", rounds, n_steps=128, batch_size=256, seed=options.seed, device="cpu")
    seconds = 0.0
    for steps in sorted(options.steps):
        start = time.process_time()
        model.learn(steps - model.num_timesteps, reset_num_timesteps=False)
        seconds += time.process_time() - start
        mean, interval = lead(model, options.rounds)
        print(f"{model.num_timesteps:>9,} steps {seconds:5.0f} s {mean:+7.1f} ± {interval:.1f}", flush=True)


if __name__ == "__main__":
    main()
