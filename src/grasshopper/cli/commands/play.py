import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from grasshopper.cli.options import LargestHand, LeadOption, RulesOption, chosen_rules
from grasshopper.cli.screen import Plain, has_a_screen, run_app
from grasshopper.errors import Problem
from grasshopper.names import clean_name
from grasshopper.rules import MAX_PLAYERS, MIN_PLAYERS

_USUAL_PLAYERS = 4


def command(
    plain: Plain = False,
    name: Annotated[str | None, typer.Option(help="Your name.")] = None,
    players: Annotated[
        int | None, typer.Option(min=MIN_PLAYERS, max=MAX_PLAYERS, help="Seats, yours included.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LEVEL",
            help="beginner, casual, expert, champion or module:factory: once for all bots, or once for each.",
        ),
    ] = None,
    lead: LeadOption = None,
    max_hand: LargestHand = None,
    rules: RulesOption = None,
    dealer: Annotated[int | None, typer.Option(min=0, help="The seat that deals first; yours is 0.")] = None,
    speed: Annotated[Literal["slow", "normal", "fast"], typer.Option(help="The table's pace.")] = "normal",
    seed: Annotated[int | None, typer.Option(help="The same seed deals the same cards.")] = None,
    new: Annotated[bool, typer.Option("--new", help="Do not offer saved games.")] = False,
) -> None:
    """Play against bots in the terminal. The game is saved after every move."""
    from grasshopper.terminal import words
    from grasshopper.terminal.saves import Saves
    from grasshopper.terminal.solo import Setup

    levels = _levels(bot or ["casual"], players)
    if dealer is not None and dealer > len(levels):
        raise Problem("terminal-no-such-dealer", highest=len(levels))
    setup = Setup(
        "" if name is None else clean_name(name), levels, chosen_rules(rules, lead, max_hand), dealer, seed
    )
    saves = Saves(levels)
    offered, problems = ([], []) if new else saves.unfinished()
    notice = "\n".join(map(words.refusal, problems))
    if notice:
        print(notice, file=sys.stderr)
    try:
        if plain or not has_a_screen():
            from grasshopper.terminal.plain import play

            play(setup, saves, offered)
        else:
            from grasshopper.terminal.app import GrasshopperApp

            run_app(GrasshopperApp(setup, saves, offered, speed, notice))
    except Problem:
        # A bot has failed, and the game can be resumed once it is mended.
        print("", *saves.farewell(), sep="\n")
        raise
    print("", *saves.farewell(), sep="\n")


def _levels(named: list[str], players: int | None) -> tuple[str, ...]:
    from grasshopper import bots
    from grasshopper.arena.entrants import factory_for

    levels = tuple(level.strip() if ":" in level else level.strip().lower() for level in named)
    for level in levels:
        if ":" in level:
            factory_for(level, str(Path.cwd()))
        elif level not in bots.NAMES:
            raise Problem("bot-unknown", name=level, known=", ".join(bots.NAMES))
    if len(levels) == 1:
        return levels * ((players or _USUAL_PLAYERS) - 1)
    if len(levels) >= MAX_PLAYERS or players not in (None, len(levels) + 1):
        raise Problem("terminal-bot-count", found=len(levels), seats=(players or MAX_PLAYERS) - 1)
    return levels
