"""From a name on the command line to a bot: one of ours, or anybody's as `module:factory`."""

import importlib
import inspect
import sys
import traceback
from collections.abc import Callable
from functools import partial, reduce
from pathlib import Path

from grasshopper import bots
from grasshopper.errors import Problem
from grasshopper.rules import IllegalMove, Move, View, as_move
from grasshopper.rules.moves import check_move

Factory = Callable[[int], bots.Bot]


class MoveFailure(Problem):
    """A bot has raised an error or broken a rule."""


def factory_for(name: str, folder: str) -> Factory:
    """What makes the bot `name` from a seed. A module is looked for in `folder` first."""
    if name in bots.NAMES:
        return partial(bots.create, name)
    module, _, attribute = name.rpartition(":")
    if not module or not attribute:
        raise Problem("arena-bot-unknown", name=name, known=", ".join(bots.NAMES))
    if folder not in sys.path:
        sys.path.insert(0, folder)
    try:
        imported = importlib.import_module(module.removesuffix(".py"))
        factory: Callable[..., bots.Bot] = reduce(getattr, attribute.split("."), imported)  # type: ignore[assignment]
        parameters = inspect.signature(factory).parameters
    except Problem:
        raise
    except (Exception, SystemExit) as error:
        raise Problem("arena-bot-not-loaded", name=name, cause=described(error)) from error
    if "seed" in parameters and parameters["seed"].kind is not inspect.Parameter.POSITIONAL_ONLY:
        return lambda seed: factory(seed=seed)
    if any(
        each.default is each.empty and each.kind <= each.POSITIONAL_OR_KEYWORD for each in parameters.values()
    ):
        return factory
    return lambda _: factory()


def create(name: str, seed: int, folder: str) -> bots.Bot:
    factory = factory_for(name, folder)
    try:
        return factory(seed)
    except (Exception, SystemExit) as error:
        raise Problem("arena-bot-not-loaded", name=name, cause=described(error)) from error


def short_name(name: str) -> str:
    """What a table calls the bot."""
    return name.rpartition(":")[2][:20]


def checked_move(bot: bots.Bot, name: str, view: View) -> Move:
    try:
        chosen = bot.choose(view)
    except (Exception, SystemExit) as error:
        raise MoveFailure(
            "join-bot-raised", name=name, round=view.round.number, cause=described(error)
        ) from error
    try:
        check_move(view.round, view.hand, move := as_move(chosen))
    except IllegalMove as rule:
        raise MoveFailure("join-bot-illegal", name=name, round=view.round.number, cause=rule) from None
    return move


def described(error: BaseException) -> str:
    """The error in one line, with the place in the bot's own code where it arose."""
    text = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
    machinery = (str(Path(__file__).parent), str(Path(importlib.__file__).parent), inspect.__file__, "<")
    frames = [
        each for each in traceback.extract_tb(error.__traceback__) if not each.filename.startswith(machinery)
    ]
    return f"{text} ({Path(frames[-1].filename).name}:{frames[-1].lineno})" if frames else text
