"""Choosing between the two terminal games, and running the full-screen one."""

import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from grasshopper.terminal.app import BaseApp

Plain = Annotated[bool, typer.Option("--plain", help="Line by line, for screen readers and pipes.")]


def has_a_screen() -> bool:
    return (
        all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)) and os.getenv("TERM") != "dumb"
    )


def run_app(app: "BaseApp") -> None:
    with suppress(KeyboardInterrupt):
        if problem := app.run():
            raise problem
    if app.return_code:
        raise typer.Exit(app.return_code)
