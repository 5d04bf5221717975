"""The refusals that an answer from the user can settle. The terminal names a flag, and the pad asks."""

from grasshopper.errors import Problem
from grasshopper.scorepad.reading.cells import ORDERS
from grasshopper.scorepad.reading.encodings import WINDOWS

_OTHER_ENCODINGS = ("macintosh", "mac-latin2", "cp850", "cp852", "windows-1251")


def choices_for(problem: Problem) -> tuple[str, tuple[str, ...]] | None:
    """The reader's option, and the values that are worth trying."""
    if isinstance(cause := problem.details.get("cause"), Problem):
        return choices_for(cause)
    return {
        "sheet-other-length": ("max_hand", (str(problem.details.get("fits")),)),
        "sheet-unclear-encoding": ("encoding", WINDOWS),
        "sheet-unknown-encoding": ("encoding", _OTHER_ENCODINGS),
        "sheet-unclear-order": ("order", ORDERS),
        "sheet-points-differ": ("points", ("ignore",)),
        "sheet-total-differs": ("points", ("ignore",)),
    }.get(problem.code)
