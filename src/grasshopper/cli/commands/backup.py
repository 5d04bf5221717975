from pathlib import Path
from typing import Annotated

import typer

from grasshopper.cli.options import Database
from grasshopper.locales import say
from grasshopper.names import printable


def command(
    file: Annotated[Path, typer.Argument(help="The SQLite file to write.")],
    database: Database = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")] = False,
) -> None:
    """Copy all games to a file, also while they are being played."""
    from grasshopper.store import copying, locate

    count = copying.back_up(locate(database), file, overwrite=overwrite)
    print(printable(say("store-backed-up", tables=count.tables, clubs=count.clubs, path=str(file))))
