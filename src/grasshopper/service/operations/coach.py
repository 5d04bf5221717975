"""Hints, puzzles, progress and the daily deal."""

from functools import partial
from typing import Annotated

from annotated_types import Ge, Le, MaxLen

from grasshopper.coach import daily, hints
from grasshopper.coach.progress import MOST_GAMES, Progress, progress
from grasshopper.coach.puzzles import Kind, Puzzle
from grasshopper.coach.tally import Tally
from grasshopper.data import Data
from grasshopper.errors import Conflict, NotAllowed
from grasshopper.names import clean_name
from grasshopper.service.call import Call
from grasshopper.service.callers import ANYBODY, OPENER, SEAT, Seat
from grasshopper.service.coaching import Daily
from grasshopper.service.operation import Keyed, operation
from grasshopper.service.rates import NEW_TABLES, READS, Rate
from grasshopper.service.tickets import Ticket, open_table
from grasshopper.table.commands.checks import game_in_play
from grasshopper.table.commands.opening import arranged_table
from grasshopper.table.commands.playing import note_hint

HINTS_PER_SEAT = Rate("hints-of-a-seat", 30, 60, per_token=True)
NEW_PUZZLES = Rate("puzzles", 3000, 3600)


@operation("GET", "tables/{code}/hint", who=SEAT, rate=(HINTS_PER_SEAT, Rate("hints", 1200, 60)))
async def hint(seat: Seat) -> hints.Hint:
    """For the seat whose turn it is, if the host allows it hints."""
    await seat.room.refresh()
    player, table = seat.player, seat.room.table
    view = game_in_play(table).view(table.seat_of(player.id))
    if not player.may_have_hints(table.players):
        raise NotAllowed("coach-no-hints")
    if not view.legal_moves:
        raise Conflict("coach-not-your-turn")
    found = await seat.call.service.hints.run(hints.hint, view)
    await seat.change(note_hint)
    return found


@operation("POST", "tables/{code}/hinted", who=SEAT)
async def hinted(seat: Seat) -> None:
    """For a client that works its hints out itself: note in the record that this seat has had one."""
    await seat.change(note_hint)


@operation("GET", "puzzles/{kind}/{number}", who=ANYBODY, rate=READS)
async def puzzle(call: Call, kind: Kind, number: Annotated[int, Ge(1), Le(100_000)]) -> Puzzle:
    """With its answer: puzzles are for practice, and nothing is at stake."""
    return await call.service.coach.puzzle(kind, number, lambda: call.limit(NEW_PUZZLES))


class Tallies(Data):
    tallies: Annotated[list[Tally], MaxLen(MOST_GAMES)]


@operation("POST", "progress", who=ANYBODY, rate=Rate("progress", 1200, 60))
async def progress_of(_: Call, body: Tallies) -> Progress:
    """Nothing is stored: the browser keeps its games' tallies, and sends the earliest first."""
    return progress(body.tallies)


@operation("GET", "daily/{day}", who=ANYBODY, rate=READS)
async def daily_deal(call: Call, day: str) -> Daily:
    """`today` by the server's calendar, or an earlier day such as `2026-05-31`."""
    return await call.service.coach.daily(day)


class DailyPlayer(Keyed):
    name: str
    practice: bool = False
    """For whoever has seen these cards."""


@operation("POST", "daily/{day}", who=OPENER, rate=NEW_TABLES, status=201)
async def play_daily_deal(call: Call, day: str, body: DailyPlayer) -> Ticket:
    _, deal = await call.service.coach.day(day)
    game, bots = deal.game(clean_name(body.name)), [None, *(level for _, level in deal.opponents)]
    table = partial(arranged_table, game, daily.SEAT, bots=bots, kind="daily", bot_seed=deal.bot_seed)
    return await open_table(call, partial(table, hints=False, practice=body.practice))
