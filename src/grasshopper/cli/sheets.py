"""What the commands that read score sheets share."""

import sys
from typing import Annotated

import typer

from grasshopper.names import printable
from grasshopper.rules import MAX_HAND

MaxHand = Annotated[
    int | None,
    typer.Option(min=1, max=MAX_HAND, help="The largest hand, for a sheet with no column max_hand."),
]
Encoding = Annotated[
    str | None, typer.Option(help="The encoding of a CSV file, such as cp1250, where it cannot be told.")
]


def note(text: str) -> None:
    print(printable(text), file=sys.stderr)
