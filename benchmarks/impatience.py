"""The browser tests' impatient player, with longer games and one seed after another.

python -m benchmarks.impatience [--minutes 10] [--seed 1]
"""

import argparse
import itertools
import os
import subprocess
import sys
import time


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10, help="no seed is begun after this long")
    parser.add_argument("--seed", type=int, default=1, help="the first; it fixes the whims, not the cards")
    options, for_pytest = parser.parse_known_args()
    end = time.monotonic() + 60 * options.minutes
    command = [sys.executable, "-m", "pytest", "tests/browser/impatient", "-qs", "--tb=short", *for_pytest]
    for seed in itertools.count(options.seed):
        run = subprocess.run(command, env=os.environ | {"GRASSHOPPER_IMPATIENT_SEED": str(seed)}, check=False)
        print(f"seed {seed}: {'a fault, shown above' if run.returncode else 'no fault'}", flush=True)
        if time.monotonic() >= end:
            break


if __name__ == "__main__":
    main()
