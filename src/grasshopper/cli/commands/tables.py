import time
from typing import Annotated, Literal

import typer

from grasshopper.cli.options import Database
from grasshopper.errors import Problem
from grasshopper.locales import say
from grasshopper.names import printable

State = Literal["lobby", "playing", "finished", "damaged"]


def command(
    codes: Annotated[list[str] | None, typer.Argument(help="Only the tables with these codes.")] = None,
    database: Database = None,
    state: Annotated[State | None, typer.Option(help="Only the tables in this state.")] = None,
    older_than: Annotated[
        int | None, typer.Option(metavar="DAYS", min=0, max=100_000, help="Only those unchanged for so long.")
    ] = None,
    delete: Annotated[bool, typer.Option("--delete", help="Delete the chosen tables for good.")] = False,
) -> None:
    """List the stored tables, or delete some, also while the server runs."""
    from grasshopper.store import listing, locate
    from grasshopper.table.keys import read_code

    if delete and not codes and state is None and older_than is None:
        raise Problem("store-choose-tables")
    location, wanted = locate(database), {read_code(code, "") or code for code in codes or ()}
    found = [each for each in listing.list_tables(location) if not wanted or each.code in wanted]
    if unknown := wanted - {each.code for each in found}:
        raise Problem("store-no-such-tables", tables=", ".join(sorted(unknown)))
    if older_than is not None:
        found = [each for each in found if each.changed and each.changed < time.time() - older_than * 86_400]
    found = sorted(
        (each for each in found if state in (None, each.state)), key=lambda each: each.changed or 0
    )
    for each in found:
        changed = time.strftime("%Y-%m-%d %H:%M", time.localtime(each.changed)) if each.changed else ""
        print(printable(f"{each.code}  {each.state:8}  {changed:16}  {', '.join(each.players)}".rstrip()))
    if delete:
        listing.delete_tables(location, [each.id for each in found])
    print(say("store-tables-deleted" if delete else "store-tables-listed", count=len(found)))
