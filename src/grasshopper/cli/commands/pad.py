from pathlib import Path
from typing import Annotated

import typer

from grasshopper.locales import say
from grasshopper.names import printable


def command(
    export: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder, or an earlier export.")],
) -> None:
    """Write the score pad as static files, for any web space."""
    from grasshopper.scorepad.export import export_pad

    print(printable(say("pad-export-done", count=export_pad(export), path=str(export))))
