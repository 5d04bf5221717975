from pathlib import Path
from typing import Annotated

import typer

from grasshopper.cli.results import AsJson, print_result
from grasshopper.record import from_record, read_record
from grasshopper.scorepad.sheet import result_of


def command(file: Annotated[Path, typer.Argument(help="A game record.")], as_json: AsJson = False) -> None:
    """Check a game record move by move, and print its result."""
    game = from_record(read_record(file))
    print_result(result_of(game), game.rules, as_json)
