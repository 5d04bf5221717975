from pathlib import Path
from typing import Annotated

import typer

from grasshopper.locales import say
from grasshopper.names import printable


def command(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder, or an earlier site.")],
) -> None:
    """Write the whole game as static files, for any web space. It then needs no server."""
    from grasshopper.site.writing import write_site

    print(printable(say("site-done", count=write_site(folder), path=str(folder))))
