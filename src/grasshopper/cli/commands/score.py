import sys
from pathlib import Path
from typing import Annotated

import typer

from grasshopper.cli.results import AsJson, print_result
from grasshopper.cli.sheets import Encoding, MaxHand, note
from grasshopper.errors import Problem, explain
from grasshopper.files.reading import read_bytes


def command(
    file: Annotated[Path, typer.Argument(help="A score sheet: CSV or .xlsx.")],
    max_hand: MaxHand = None,
    game: Annotated[int | None, typer.Option(min=1, help="Which of a file's games, counted from 1.")] = None,
    encoding: Encoding = None,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print the sheet as tidy CSV, with points.")] = False,
) -> None:
    """Check a score sheet round by round, and print its result."""
    from grasshopper.scorepad.reading import parse_sheets
    from grasshopper.scorepad.writing import to_csv

    if as_json and as_csv:
        raise typer.BadParameter("choose --json or --csv, not both")
    sheets = parse_sheets(read_bytes(file), max_hand, any_length=game is not None, encoding=encoding)
    if (game is None and len(sheets) > 1) or (game or 1) > len(sheets):
        raise Problem("sheet-choose-game", count=len(sheets))
    sheet = sheets[(game or 1) - 1]
    for remark in sheet.notes:
        note(explain(remark))
    if as_csv:
        if sheet.date_problem:
            raise sheet.date_problem
        sys.stdout.buffer.write(to_csv(sheet))
    else:
        print_result(sheet.result(), as_json)
