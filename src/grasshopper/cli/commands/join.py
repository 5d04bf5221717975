import secrets
import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from grasshopper.cli.results import AsJson, print_result
from grasshopper.cli.screen import Plain, has_a_screen, run_app
from grasshopper.errors import Problem, explain
from grasshopper.locales import say
from grasshopper.names import clean_name, printable
from grasshopper.scorepad.sheet import result_of

if TYPE_CHECKING:
    from grasshopper.client.following import Follower
    from grasshopper.terminal.seats import RemoteSeat


def command(
    link: Annotated[str, typer.Argument(help="An invitation, or a seat's private link.")],
    name: Annotated[str | None, typer.Option(help="Your name at the table.")] = None,
    plain: Plain = False,
    bot: Annotated[str | None, typer.Option(help="A level or module:factory, to play in your place.")] = None,
    as_json: AsJson = False,
    join_id: Annotated[
        str | None, typer.Option("--id", help="Printed when a join gets no answer, to claim its seat.")
    ] = None,
) -> None:
    """Sit down at a server's table, yourself or with a bot."""
    from grasshopper.arena import entrants
    from grasshopper.client import program
    from grasshopper.client.connection import Link
    from grasshopper.client.following import Follower
    from grasshopper.client.sitting import sit_down

    if as_json and bot is None:
        raise typer.BadParameter("it needs --bot", param_hint="--json")
    table = Link.parse(link)
    # Loaded first, so that a bot which cannot play takes no seat.
    with redirect_stdout(sys.stderr):
        player = None if bot is None else entrants.create(bot, secrets.randbits(32), str(Path.cwd()))
    usual = say("terminal-default-name") if bot is None else entrants.short_name(bot)
    name = clean_name(usual if name is None else name)
    seat = sit_down(table, name, bot is not None, join_id or secrets.token_hex(16))
    again = f'grasshopper join "{seat.private}"' + ("" if bot is None else f" --bot {bot}")
    _tell(say("join-again", command=again))
    follower = Follower(seat, lambda notice: _tell(explain(notice)))
    try:
        if bot is None or player is None:
            if not _play_in_person(follower, plain):
                _tell(say("join-again", command=again))
            return
        try:
            # What a bot prints is no part of the result.
            with redirect_stdout(sys.stderr):
                view = program.play(follower, player, bot)
        except entrants.MoveFailure as failure:
            raise Problem("join-bot-failed", cause=failure, command=again) from None
        except KeyboardInterrupt:
            _tell(say("join-again", command=again))
            raise
        print_result(result_of(view), view.rules, as_json)
    finally:
        follower.stop()


def _play_in_person(follower: "Follower", plain: bool) -> bool:
    """Whether the game has ended, and its record is kept."""
    from grasshopper.terminal.seats import RemoteSeat

    with suppress(KeyboardInterrupt):
        seat = RemoteSeat(follower)
        if plain or not has_a_screen():
            from grasshopper.terminal.plain import play_remote

            play_remote(seat)
        else:
            from grasshopper.terminal.app import RemoteApp

            # The table shows it, and a printed line would tear the screen.
            follower.on_notice = lambda _: None
            run_app(RemoteApp(seat))
        return seat.over and _keep_record(seat)
    return False


def _keep_record(seat: "RemoteSeat") -> bool:
    """Whether it could be kept. If not, joining again tries again."""
    from grasshopper.terminal.records import keep_record, whereabouts

    try:
        print("", *whereabouts(keep_record(seat.record), seat.number), sep="\n")
    except Problem as cause:
        _tell(explain(Problem("terminal-not-saved", cause=cause)))
        return False
    return True


def _tell(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)
