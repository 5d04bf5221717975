"""Functions that give the same bits on every machine, as plain Python and compiled.

A platform's own `exp`, `log` and `pow` may differ in the last bit. These use only operations that IEEE 754
rounds exactly, and are good to about 13 digits. For sums, `math.fsum` is exact; `sum` changed in Python 3.12.
"""

from math import frexp

_LN2 = 0.6931471805599453
_ROOT_OF_HALF = 0.7071067811865476
_MOST_HALVINGS = 62
_UNDERFLOW = -746.0


def power(base: float, exponent: int) -> float:
    result = 1.0
    for _ in range(exponent):
        result *= base
    return result


def exp(x: float) -> float:
    """For `x` up to 700: a power of two, times a Padé approximant of what is left."""
    falling = max(-abs(x), _UNDERFLOW)
    halvings = int(0.5 - falling / _LN2)
    rest = falling + halvings * _LN2
    square = rest * rest
    even = 30240.0 + square * (3360.0 + square * 30.0)
    odd = rest * (15120.0 + square * (420.0 + square))
    result = (even + odd) / (even - odd)
    while halvings > _MOST_HALVINGS:
        result /= 1 << _MOST_HALVINGS
        halvings -= _MOST_HALVINGS
    result /= 1 << halvings
    return 1 / result if x > 0 else result


def log(x: float) -> float:
    """For `x` above 0: its binary exponent, and the series of artanh for what is left."""
    rest, exponent = frexp(x)
    if rest < _ROOT_OF_HALF:
        rest, exponent = 2 * rest, exponent - 1
    ratio = (rest - 1) / (rest + 1)
    square = ratio * ratio
    tail = 1 / 9 + square * (1 / 11 + square * (1 / 13 + square * (1 / 15 + square / 17)))
    return exponent * _LN2 + 2 * ratio * (
        1 + square * (1 / 3 + square * (1 / 5 + square * (1 / 7 + square * tail)))
    )
