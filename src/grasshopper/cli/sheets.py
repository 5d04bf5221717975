"""What the commands that read score sheets share."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Annotated, Literal

import typer

from grasshopper.errors import Problem
from grasshopper.names import printable
from grasshopper.rules import MAX_HAND, SCORING_PRESETS

MaxHand = Annotated[
    int | None,
    typer.Option(min=1, max=MAX_HAND, help="The largest hand, for a sheet with no column max_hand."),
]
Encoding = Annotated[
    str | None, typer.Option(help="The encoding of a CSV file, such as cp1250, where it cannot be told.")
]
Order = Annotated[
    Literal["bid/tricks", "tricks/bid"] | None,
    typer.Option(help="The order in a cell such as 1/2, where the sums do not show it."),
]
Points = Annotated[
    Literal["check", "ignore"],
    typer.Option(help="What to do with a sheet's own points and totals, beside its bids and tricks."),
]


@contextmanager
def naming_flags() -> Iterator[None]:
    """Adds to a refusal the flags that could settle it."""
    from grasshopper.scorepad.reading.choices import choices_for
    from grasshopper.scorepad.reading.presets import preset_in

    try:
        yield
    except Problem as cause:
        option, values = choices_for(cause) or ("", ())
        flags = [f"--{option.replace('_', '-')} {value}" for value in values]
        if preset := preset_in(cause):
            flags.insert(0, f"--rules '{json.dumps({'scoring': asdict(SCORING_PRESETS[preset])})}'")
        if not flags:
            raise
        raise Problem("sheet-with-flags", cause=cause, flags=" | ".join(flags)) from None


def note(text: str) -> None:
    print(printable(text), file=sys.stderr)
