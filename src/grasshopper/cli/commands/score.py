import sys
from pathlib import Path
from typing import Annotated

import typer

from grasshopper.cli.options import RulesOption, chosen_rules
from grasshopper.cli.results import AsJson, print_result
from grasshopper.cli.sheets import Encoding, MaxHand, Order, Points, naming_flags, note
from grasshopper.errors import Problem, explain
from grasshopper.files.reading import read_bytes
from grasshopper.names import printable


def command(
    file: Annotated[Path, typer.Argument(help="A score sheet: CSV or .xlsx.")],
    max_hand: MaxHand = None,
    rules: RulesOption = None,
    game: Annotated[int | None, typer.Option(min=1, help="Which of a file's games, counted from 1.")] = None,
    encoding: Encoding = None,
    order: Order = None,
    points: Points = "check",
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print the sheet as tidy CSV, with points.")] = False,
) -> None:
    """Check a score sheet round by round, and print its result."""
    from grasshopper.scorepad.reading import parse_sheets
    from grasshopper.scorepad.writing import to_csv

    if as_json and as_csv:
        raise typer.BadParameter("choose --json or --csv, not both")
    with naming_flags():
        sheets = parse_sheets(
            read_bytes(file),
            max_hand,
            any_length=game is not None,
            rules=chosen_rules(rules, max_hand=max_hand),
            encoding=encoding,
            order=order,
            points=points,
        )
    if (game is None and len(sheets) > 1) or (game or 1) > len(sheets):
        raise Problem("sheet-choose-game", count=len(sheets))
    sheet = sheets[(game or 1) - 1]
    for remark in (*sheet.notes, *(sheet.comings_and_goings(doubtful=True) if as_json or as_csv else ())):
        note(explain(remark))
    if as_csv:
        sys.stdout.buffer.write(to_csv(sheet))
    else:
        print_result(sheet.result(), sheet.rules, as_json)
        for remark in () if as_json else sheet.comings_and_goings():
            print(printable(explain(remark)))
