"""`kernel.random_rounds` beside OpenSpiel's `oh_hell` in C++, on two threads, and at ten times the size."""

import argparse
import time
import tracemalloc
from collections.abc import Callable

import pyspiel

from grasshopper.kernel import random_rounds

PLAYERS, HAND_SIZE = 4, 10


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def oh_hell(count: int) -> None:
    game = pyspiel.load_game("oh_hell", {"players": PLAYERS, "num_tricks_fixed": HAND_SIZE})
    players = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(PLAYERS)]
    for seed in range(count):
        pyspiel.evaluate_bots(game.new_initial_state(), players, seed)


def bytes_beyond_the_result(count: int) -> int:
    """Compiled code cannot allocate, so Python's tracer sees all that there is."""
    tracemalloc.start()
    result = random_rounds(PLAYERS, HAND_SIZE, count)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak - sum(array.nbytes for array in result)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1_000_000)
    parser.add_argument("--repeats", type=int, default=7)
    options = parser.parse_args()
    count, few = options.rounds, max(options.rounds // 200, 1)
    random_rounds(PLAYERS, HAND_SIZE, 1)
    works: list[Callable[[], object]] = [
        lambda: oh_hell(few),
        lambda: random_rounds(PLAYERS, HAND_SIZE, count),
        lambda: random_rounds(PLAYERS, HAND_SIZE, 10 * count),
        lambda: random_rounds(PLAYERS, HAND_SIZE, 10 * count, threads=2),
    ]
    # In turns, and the best of each, so that a busy moment favours nobody.
    times = [list(map(seconds, works)) for _ in range(options.repeats)]
    theirs, ours, tenfold, threaded = map(min, zip(*times, strict=True))
    print(f"oh_hell in C++        {few / theirs:12,.0f} rounds a second")
    print(f"random_rounds         {count / ours:12,.0f} rounds a second")
    print(f"against oh_hell       {count / ours / (few / theirs):12.0f} times")
    print(f"two threads           {tenfold / threaded:12.2f} times")
    print(f"ten times the rounds  {tenfold / ours:12.1f} times the time")
    for size in (count, 10 * count):
        print(f"beyond the result     {bytes_beyond_the_result(size):12,} bytes for {size:,} rounds")


if __name__ == "__main__":
    main()
