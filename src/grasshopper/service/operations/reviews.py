"""Reviews of a record, and "what if"."""

from functools import partial
from typing import Any

from grasshopper.coach.positions import Position
from grasshopper.coach.review import game_before
from grasshopper.coach.tally import Tally
from grasshopper.errors import Conflict
from grasshopper.service.call import Call
from grasshopper.service.callers import ANYBODY, OPENER, SEAT, Seat
from grasshopper.service.inputs import Count, Small
from grasshopper.service.operation import Keyed, operation
from grasshopper.service.rates import NEW_TABLES, READS, Rate
from grasshopper.service.reviews import ReviewedGame, SeatReview
from grasshopper.service.tickets import Ticket, open_table
from grasshopper.table.commands.opening import arranged_table
from grasshopper.table.view import BotName

NEW_REVIEWS = Rate("reviews", 600, 3600)


@operation("POST", "reviews", who=ANYBODY, rate=Rate("records", 1200, 3600), takes=Any)
async def open_review(call: Call, body: bytes) -> ReviewedGame:
    """The body is a record file as it is. The same game always gets the same id."""
    return await call.service.reviews.open(body)


@operation("GET", "reviews/{review_id}", who=ANYBODY, rate=READS)
async def reviewed_game(call: Call, review_id: str) -> ReviewedGame:
    return await call.service.reviews.about(review_id)


@operation("GET", "reviews/{review_id}/rounds/{number}", who=ANYBODY, rate=READS)
async def positions(call: Call, review_id: str, number: int) -> list[Position]:
    """The bidding and each trick, with all cards open."""
    return await call.service.reviews.positions(review_id, number)


@operation("GET", "reviews/{review_id}/seats/{seat}", who=ANYBODY, rate=READS)
async def seat_review(call: Call, review_id: str, seat: int, known: Count = 0) -> SeatReview:
    """The rounds that are ready. Asking sets the coach to work on the rest."""
    return await call.service.reviews.of_seat(review_id, seat, known, lambda: call.limit(NEW_REVIEWS))


@operation("GET", "reviews/{review_id}/seats/{seat}/tally", who=ANYBODY, rate=Rate("tallies", 1200, 3600))
async def seat_tally(call: Call, review_id: str, seat: int) -> Tally:
    """What the seat gave away, beside the levels in the same positions. The review must be complete."""
    return await call.service.reviews.tally(review_id, seat)


@operation(
    "POST", "tables/{code}/review-ahead", who=SEAT, rate=Rate("reviews-ahead", 120, 60, per_token=True)
)
async def review_ahead(seat: Seat) -> None:
    """Have this seat's choices so far judged, when the coach has time. Its review is then ready sooner."""
    table = seat.room.table
    if (game := table.game) is None:
        raise Conflict("table-not-started")
    place = table.seat_of(seat.player.id)
    seat.call.service.reviews.work_ahead(f"{table.id} {place}", lambda: seat.room.table.game or game, place)


class WhatIf(Keyed):
    seat: Small
    round: Small
    trick: Small | None = None
    """Null for the bid."""
    bots: BotName = "expert"


@operation("POST", "reviews/{review_id}/what-if", who=OPENER, rate=NEW_TABLES, status=201)
async def what_if(call: Call, review_id: str, body: WhatIf) -> Ticket:
    """A practice table, just before that choice. Rounds that the record does not hold are dealt afresh."""
    played = await call.service.reviews.game(review_id)
    game, levels = game_before(played, body.seat, body.round, body.trick), [body.bots] * len(played.players)
    return await open_table(
        call, partial(arranged_table, game, body.seat, bots=levels, kind="what-if", hints=True)
    )
