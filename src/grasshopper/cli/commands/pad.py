from pathlib import Path
from typing import Annotated

import typer

from grasshopper.locales import say
from grasshopper.names import printable


def command(
    export: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder, or an earlier export.")],
) -> None:
    """Write the score pad as static files, for any web space."""
    from grasshopper.site.writing import write_site

    print(printable(say("pad-export-done", count=write_site(export, pad_only=True), path=str(export))))
