"""The `grasshopper` command. Each module in `commands` is one subcommand, and imports its work late."""

import importlib
import io
import os
import pkgutil
import sys
from typing import Annotated, NoReturn

import typer

from grasshopper.cli import commands
from grasshopper.errors import Problem, explain
from grasshopper.locales import LANGUAGES
from grasshopper.names import printable

# Plain help starts twice as fast as Rich's, and tracebacks with locals would show hidden cards.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for _module in pkgutil.iter_modules(commands.__path__):
    app.command(_module.name)(importlib.import_module(f"{commands.__name__}.{_module.name}").command)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(version("grasshopper-game"))
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _start(
    context: typer.Context,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on the home network join.")] = False,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Listen on this port.")] = None,
    database: Annotated[str | None, typer.Option(help="A SQLite file or a PostgreSQL URL.")] = None,
    public_url: Annotated[str | None, typer.Option(help="The address to put in invitations.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the game in a browser.")] = True,
    language: Annotated[str | None, typer.Option(help=f"One of {', '.join(LANGUAGES)}.")] = None,
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Nullern: bid your tricks, aim for zero, don't catch the grasshopper.

    With no command, this serves the game and opens it in your browser.
    """
    if language is not None:
        if language not in LANGUAGES:
            raise typer.BadParameter(f"choose one of {', '.join(LANGUAGES)}", param_hint="--language")
        os.environ["GRASSHOPPER_LANGUAGE"] = language
    if context.invoked_subcommand is None:
        from grasshopper.server.process.launch import open_game

        open_game(lan=lan, port=port, database=database, public_url=public_url, browser=browser)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name in another script must not crash a console that cannot show it.
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="grasshopper")
    except Problem as error:
        _fail(error)
    except OSError as error:
        _fail(Problem("system-failure", cause=str(error)))


def _fail(error: Problem) -> NoReturn:
    print(printable(explain(error)), file=sys.stderr)
    sys.exit(1)
