"""Reviews. A record is handed in once; then any process can serve it, and finish what another began."""

import asyncio
import json
from functools import lru_cache
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request

from grasshopper.coach import judge
from grasshopper.coach.keeping import LIFETIME, ROUND_REVIEW, digest, round_keys
from grasshopper.coach.positions import Position, open_positions
from grasshopper.coach.review import check_seat, game_before, review_of_record, summarise
from grasshopper.errors import NotFound, Problem
from grasshopper.files.reading import MAX_FILE_BYTES
from grasshopper.names import MAX_NAME_LENGTH, clean_name, printable
from grasshopper.record import from_record, parse_record, to_record
from grasshopper.rules import Game
from grasshopper.server import access
from grasshopper.server.limits import Rate
from grasshopper.server.wire.answers import Ticket
from grasshopper.server.wire.coach import ReviewedGame, SeatReview, WhatIf
from grasshopper.server.workshop import STUDIES
from grasshopper.table.store.notes import Notes

router = APIRouter(prefix="/api/reviews")
BODY_LIMITS = {"/api/reviews": MAX_FILE_BYTES}
RECORDS = Rate("records", 300, 3600)
NEW_REVIEWS = Rate("reviews", 120, 3600)
READS = Rate("review-reads", 3000, 60)
# While it lasts, other processes leave a review to the one that is working on it.
_LEASE_SECONDS = 10
_ID_LENGTH = len(digest(""))
_TAKES_A_RECORD = {"requestBody": {"required": True, "content": {"application/json": {"schema": {}}}}}


@router.post("", openapi_extra=_TAKES_A_RECORD)
async def open_review(request: Request) -> ReviewedGame:
    """The body is a record file as it is. The same game always gets the same id."""
    access.limit(request, RECORDS)
    record = await asyncio.to_thread(_checked, await request.body())
    review_id = digest(record)
    await access.notes(request).put(f"coach-record-{review_id}", json.dumps(record), lifetime=LIFETIME)
    return _about(review_id, record)


@router.get("/{review_id}")
async def reviewed_game(request: Request, review_id: str) -> ReviewedGame:
    return _about(review_id, json.loads(await _stored(request, review_id)))


@router.get("/{review_id}/rounds/{number}")
async def positions(request: Request, review_id: str, number: int) -> list[Position]:
    """The bidding and each trick, with all cards open."""
    text = await _stored(request, review_id)
    if not 1 <= number <= len(json.loads(text)["rounds"]):
        raise NotFound("coach-no-such-position")
    return open_positions(await asyncio.to_thread(_game, text), number)


@router.get("/{review_id}/seats/{seat}")
async def seat_review(
    request: Request, review_id: str, seat: int, known: Annotated[int, Query(ge=0)] = 0
) -> SeatReview:
    """The rounds that are ready. Asking sets the coach to work on the rest."""
    notes, text = access.notes(request), await _stored(request, review_id)
    record = json.loads(text)
    check_seat(seat, len(record["players"]))
    keys = round_keys(record, seat)
    lease = f"{keys[-1]}-lease"
    kept = await notes.get_many([*keys, lease])
    ready = next((index for index, key in enumerate(keys) if key not in kept), len(keys))
    if ready < len(keys) and lease not in kept and not STUDIES.has(lease):
        access.limit(request, NEW_REVIEWS)
        STUDIES.start(lease, lambda: _work_through(notes, text, seat, keys, lease))
    rounds = [ROUND_REVIEW.validate_json(kept[key]) for key in keys[:ready]]
    return SeatReview(
        judge=judge.name(), complete=ready == len(keys), rounds=rounds[known:], summary=summarise(rounds)
    )


@router.post("/{review_id}/what-if", status_code=201)
async def what_if(request: Request, review_id: str, body: WhatIf) -> Ticket:
    """A practice table, just before that choice. Rounds that the record does not hold are dealt afresh."""
    text = await _stored(request, review_id)
    game = await asyncio.to_thread(
        lambda: game_before(from_record(json.loads(text)), body.seat, body.round, body.trick)
    )
    bots = [None if seat == body.seat else body.bots for seat in range(len(game.players))]
    return await access.open_arranged(request, game, body.seat, bots, kind="what-if", hints=True)


async def _work_through(notes: Notes, text: str, seat: int, keys: list[str], lease: str) -> None:
    record = json.loads(text)
    for number, key in enumerate(keys, 1):
        if await notes.get(key) is None:
            await notes.put(lease, "", lifetime=_LEASE_SECONDS)
            review = await STUDIES.think(review_of_record, record, seat, number)
            await notes.put(key, ROUND_REVIEW.dump_json(review).decode(), lifetime=LIFETIME)


async def _stored(request: Request, review_id: str) -> str:
    access.limit(request, READS)
    plausible = len(review_id) == _ID_LENGTH and review_id.isascii() and review_id.isalnum()
    text = await access.notes(request).get(f"coach-record-{review_id}") if plausible else None
    if text is None:
        raise NotFound("coach-no-such-review")
    return text


@lru_cache(maxsize=32)
def _game(text: str) -> Game:
    return from_record(json.loads(text))


def _checked(content: bytes) -> dict[str, Any]:
    """The record in one spelling, with the rounds that were begun and names that a table can take."""
    fields = parse_record(content)
    record = to_record(from_record(fields))
    rounds = [each for each in record["rounds"] if any(bid is not None for bid in each["bids"])]
    if not rounds:
        raise Problem("coach-nothing-played")
    game_id = fields.get("id")
    return record | {
        "id": printable(game_id[:64]) if isinstance(game_id, str) else None,
        "players": list(map(_usable, record["players"])),
        "rounds": rounds,
    }


def _usable(name: str) -> str:
    try:
        return clean_name(printable(name[:MAX_NAME_LENGTH])[:MAX_NAME_LENGTH])
    except Problem:
        return "?"


def _about(review_id: str, record: dict[str, Any]) -> ReviewedGame:
    seats, rounds = len(record["players"]), record["rounds"]
    tricks = [-(-len(each["plays"]) // seats) for each in rounds]
    finished = len(rounds) == 2 * record["rules"]["max_hand"] and tricks[-1] > 0
    return ReviewedGame(
        id=review_id, game_id=record["id"], players=record["players"], tricks=tricks, finished=finished
    )
