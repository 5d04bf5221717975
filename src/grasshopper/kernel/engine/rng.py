"""Random numbers (SplitMix64), the same on every machine and in every version of NumPy."""

import numpy as np
from numpy.typing import NDArray

from grasshopper.kernel.compiling import inner
from grasshopper.kernel.entry_points import seeded_stream

Stream = NDArray[np.uint64]
GOLDEN = np.uint64(0x9E3779B97F4A7C15)


def stream(*key: object) -> Stream:
    return np.array(seeded_stream(*key), np.uint64)


@inner
def mix_bits(bits: np.uint64) -> np.uint64:
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@inner
def below(rng: Stream, limit: int) -> int:
    rng[0] += GOLDEN
    return (np.int64(mix_bits(rng[0]) >> np.uint64(32)) * limit) >> 32  # type: ignore[return-value]


@inner
def fraction(rng: Stream) -> float:
    return below(rng, 1 << 24) / (1 << 24)
