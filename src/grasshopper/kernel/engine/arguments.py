"""Compiled code checks no bounds, so what comes from outside is checked here."""

from numbers import Integral

from grasshopper.rules import MAX_HAND, MAX_PLAYERS, MIN_PLAYERS, Lead, Rules


def checked_int(name: str, value: object, lowest: int | None = None, highest: int | None = None) -> int:
    if isinstance(value, Integral) and not isinstance(value, bool):
        number = int(value)
        if (lowest is None or number >= lowest) and (highest is None or number <= highest):
            return number
    start = "" if lowest is None else f" from {lowest}"
    end = "" if highest is None else f" to {highest}"
    raise ValueError(f"{name} must be a whole number{start}{end}, not {value!r}")


def round_shape(players: int, hand_size: int, lead: Lead) -> tuple[int, int, int]:
    """The seats, the hand size, and 1 if a trick's winner leads the next."""
    seats = checked_int("players", players, MIN_PLAYERS, MAX_PLAYERS)
    return seats, checked_int("hand_size", hand_size, 1, MAX_HAND), int(Rules(lead).lead == "winner")
