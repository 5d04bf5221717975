"""Reviews of a record, and "what if"."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from grasshopper.coach.positions import Position
from grasshopper.coach.tally import Tally
from grasshopper.files.reading import MAX_FILE_BYTES
from grasshopper.server.access import limit, open_table, service
from grasshopper.server.limits import Rate
from grasshopper.server.wire.requests import WhatIf
from grasshopper.service.reviews import ReviewedGame, Reviews, SeatReview
from grasshopper.service.seats import Ticket

router = APIRouter(prefix="/api/reviews")
BODY_LIMITS = {"/api/reviews": MAX_FILE_BYTES}
RECORDS = Rate("records", 1200, 3600)
NEW_REVIEWS = Rate("reviews", 600, 3600)
TALLIES = Rate("tallies", 1200, 3600)
READS = Rate("review-reads", 12_000, 60)
_TAKES_A_RECORD = {"requestBody": {"required": True, "content": {"application/json": {"schema": {}}}}}


def _reviews(request: Request, rate: Rate = READS) -> Reviews:
    limit(request, rate)
    return service(request).reviews


@router.post("", openapi_extra=_TAKES_A_RECORD)
async def open_review(request: Request) -> ReviewedGame:
    """The body is a record file as it is. The same game always gets the same id."""
    return await _reviews(request, RECORDS).open(await request.body())


@router.get("/{review_id}")
async def reviewed_game(request: Request, review_id: str) -> ReviewedGame:
    return await _reviews(request).about(review_id)


@router.get("/{review_id}/rounds/{number}")
async def positions(request: Request, review_id: str, number: int) -> list[Position]:
    """The bidding and each trick, with all cards open."""
    return await _reviews(request).positions(review_id, number)


@router.get("/{review_id}/seats/{seat}")
async def seat_review(
    request: Request, review_id: str, seat: int, known: Annotated[int, Query(ge=0)] = 0
) -> SeatReview:
    """The rounds that are ready. Asking sets the coach to work on the rest."""
    return await _reviews(request).of_seat(review_id, seat, known, lambda: limit(request, NEW_REVIEWS))


@router.get("/{review_id}/seats/{seat}/tally")
async def seat_tally(request: Request, review_id: str, seat: int) -> Tally:
    """What the seat gave away, beside the levels in the same positions. The review must be complete."""
    return await _reviews(request, TALLIES).tally(review_id, seat)


@router.post("/{review_id}/what-if", status_code=201)
async def what_if(request: Request, review_id: str, body: WhatIf) -> Ticket:
    """A practice table, just before that choice. Rounds that the record does not hold are dealt afresh."""
    opener = await _reviews(request).what_if(review_id, body.seat, body.round, body.trick, body.bots)
    return await open_table(request, opener)
