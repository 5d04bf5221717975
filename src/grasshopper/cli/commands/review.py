from pathlib import Path
from typing import Annotated

import typer

from grasshopper.cli.results import AsJson
from grasshopper.record import from_record, read_record


def command(
    file: Annotated[Path, typer.Argument(help="A game record.")],
    seat: Annotated[int, typer.Option(help="Whose choices to judge. Seats count from 0.")],
    as_json: AsJson = False,
) -> None:
    """Show each choice of one seat against the best one, and tell luck from skill."""
    game = from_record(read_record(file))
    import asyncio

    from grasshopper.cli.reviewing import print_review

    asyncio.run(print_review(game, seat, as_json))
