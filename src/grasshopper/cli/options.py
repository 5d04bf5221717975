"""Options that several commands share."""

from typing import Annotated

import typer

Database = Annotated[
    str | None, typer.Option(help="A SQLite file or a PostgreSQL URL.", envvar="GRASSHOPPER_DATABASE")
]
