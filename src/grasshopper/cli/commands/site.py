from pathlib import Path
from typing import Annotated

import typer

from grasshopper.errors import Problem
from grasshopper.locales import say
from grasshopper.names import printable


def command(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder, or an earlier site.")],
    relay: Annotated[
        list[str] | None,
        typer.Option(
            metavar="URL",
            help="An MQTT broker's wss:// address, in place of the public ones. Repeat it for several.",
        ),
    ] = None,
    no_relay: Annotated[bool, typer.Option("--no-relay", help="No play between several phones.")] = False,
) -> None:
    """Write the whole game as static files, for any web space. It then needs no server."""
    from grasshopper.site.relays import DEFAULT_RELAYS
    from grasshopper.site.writing import write_site

    if relay and no_relay:
        raise Problem("site-relay-or-none")
    count = write_site(folder, () if no_relay else relay or DEFAULT_RELAYS)
    print(printable(say("site-done", count=count, path=str(folder))))
