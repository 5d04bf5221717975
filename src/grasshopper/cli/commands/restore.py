import sys
from typing import Annotated

import typer

from grasshopper.cli.options import Database
from grasshopper.errors import Damaged, explain
from grasshopper.locales import say
from grasshopper.names import printable


def command(
    backup: Annotated[str, typer.Argument(help="A file that `backup` or the server has written.")],
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[CODE or CLUB]...", help="Default: whatever is damaged.")
    ] = None,
    database: Database = None,
) -> None:
    """Put tables and clubs back from a backup, and touch nothing else."""
    from grasshopper.store import locate, restoring
    from grasshopper.table.keys import read_code

    told = []
    for each in restoring.restore(
        locate(backup), locate(database), {read_code(name) or name for name in names or ()}
    ):
        told.append(each)
        print(printable(explain(each)), file=sys.stderr if isinstance(each, Damaged) else sys.stdout)
    if not told:
        print(say("restore-nothing"))
    if any(isinstance(each, Damaged) for each in told):
        raise typer.Exit(1)
