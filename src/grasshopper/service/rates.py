"""How often one caller may ask. Each process counts for itself, in fixed windows."""

import time
from typing import NamedTuple

from grasshopper.errors import TooMany


class Rate(NamedTuple):
    name: str
    times: int
    seconds: int
    # Otherwise it counts for the caller's address.
    per_token: bool = False


NEW_TABLES = Rate("tables", 300, 3600)
# Everything that changes something, except moves.
CHANGES = Rate("changes", 1200, 60)
READS = Rate("reads", 12_000, 60)
PAD = Rate("pad", 120, 60)
WRONG_CODES = Rate("codes", 300, 600)
WRONG_PASSPHRASES = Rate("passphrases", 60, 600)


class Limiter:
    def __init__(self, enabled: bool) -> None:
        self.enabled = enabled
        # When each window ends, and its count. Those of one rate end in their order.
        self._windows: dict[Rate, dict[str, tuple[float, int]]] = {}

    def check(self, rate: Rate, key: str) -> None:
        """Refuse if the allowance is used up, without using any of it."""
        end, count = self._windows.get(rate, {}).get(key, (0, 0))
        if count >= rate.times and (seconds := end - time.monotonic()) > 0:
            raise TooMany("server-too-fast").until(seconds)

    def hit(self, rate: Rate, key: str) -> None:
        if self.enabled:
            self.check(rate, key)
            now, windows = time.monotonic(), self._windows.setdefault(rate, {})
            while windows and windows[oldest := next(iter(windows))][0] <= now:
                del windows[oldest]
            end, count = windows.get(key, (now + rate.seconds, 0))
            windows[key] = end, count + 1
