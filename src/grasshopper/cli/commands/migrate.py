import sys
from typing import Annotated

import typer

from grasshopper.locales import say
from grasshopper.names import printable


def command(
    source: Annotated[str, typer.Argument(metavar="FROM", help="A SQLite file or a PostgreSQL URL.")],
    target: Annotated[str, typer.Argument(metavar="TO", help="The same. Its own games are kept.")],
) -> None:
    """Copy all games into another database, with every seat still working."""
    from grasshopper.store import copying, locate, merging

    def differing(codes: list[str]) -> None:
        print(printable(say("store-passed-over", tables=copying.named(codes))), file=sys.stderr)

    count = merging.migrate(locate(source), locate(target), differing)
    print(
        printable(say("store-migrated", tables=count.tables, clubs=count.clubs, database=str(locate(target))))
    )
