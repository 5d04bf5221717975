"""Clubs: members, tables and games."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, Literal

import orjson
from fastapi import APIRouter, Depends, Query, Request, Response

from grasshopper.club import view, viewing
from grasshopper.club.members import must_be_organiser
from grasshopper.errors import NotAllowed, NotFound
from grasshopper.files.reading import MAX_FILE_BYTES
from grasshopper.rules import MAX_HAND
from grasshopper.server import access
from grasshopper.server.access import NEEDS_TOKEN, context, limit
from grasshopper.server.failures import language_of
from grasshopper.server.limits import CHANGES, NEW_TABLES, WRONG_CODES, Rate
from grasshopper.server.wire import clubs as wire
from grasshopper.server.wire.pad import Encoding
from grasshopper.server.wire.requests import rules_of
from grasshopper.service.clubs.visit import Visit

router = APIRouter(prefix="/api/clubs")
BODY_LIMITS = {"/api/clubs/*/games": MAX_FILE_BYTES}
NEW_CLUBS = Rate("clubs", 100, 24 * 3600)
UPLOADS = Rate("club-uploads", 1200, 600)
EXPORTS = Rate("club-exports", 30, 3600)


async def visit_of(request: Request, club: str) -> Visit:
    """A dependency, so that the token is checked before the body is."""
    token_hash = access.token_hash_of(request)
    if request.method != "GET":
        limit(request, CHANGES)
    clubs = context(request).clubs
    room = await clubs.find(club)
    room.club.holder(token_hash)
    return Visit(clubs, room, token_hash or "")


Visiting = Annotated[Visit, Depends(visit_of)]


async def _organiser(visit: Visiting) -> Visit:
    must_be_organiser(visit.member)
    return visit


Organising = Annotated[Visit, Depends(_organiser)]


@contextmanager
def _guessing(request: Request) -> Iterator[None]:
    context(request).limiter.check(WRONG_CODES, access.address_of(request))
    limit(request, CHANGES)
    try:
        yield
    except (NotFound, NotAllowed):
        limit(request, WRONG_CODES)
        raise


@router.post("", status_code=201)
async def found(request: Request, body: wire.NewClub) -> view.Founded:
    """The caller is the organiser."""
    access.check_passphrase(request)
    limit(request, NEW_CLUBS)
    return await context(request).clubs.found(body.name, body.member, body.id)


@router.post("/codes")
async def redeem(request: Request, body: wire.TypedCode) -> view.Redeemed:
    """An invitation's code, or one that adds a device."""
    with _guessing(request):
        return await context(request).clubs.redeem(body.code, body.id)


@router.post("/{club}/members", status_code=201)
async def join_club(request: Request, club: str, body: wire.NewMember) -> view.Membership:
    with _guessing(request):
        return await context(request).clubs.join(club, **body.model_dump())


@router.get("/{club}", openapi_extra=NEEDS_TOKEN)
async def club_view(visit: Visiting) -> view.ClubView:
    return await visit.overview()


@router.patch("/{club}", openapi_extra=NEEDS_TOKEN)
async def rename(visit: Organising, body: wire.ClubChange) -> view.ClubView:
    await visit.rename(body.name)
    return await visit.overview()


@router.delete("/{club}", status_code=204, openapi_extra=NEEDS_TOKEN)
async def delete_club(visit: Organising) -> None:
    """The club, its history and its tables are gone for good."""
    await visit.delete()


@router.get("/{club}/export", response_model=dict[str, Any], openapi_extra=NEEDS_TOKEN)
async def export(request: Request, visit: Visiting) -> Response:
    limit(request, EXPORTS)
    return Response(orjson.dumps(await visit.export()), media_type="application/json")


@router.post("/{club}/invite", openapi_extra=NEEDS_TOKEN)
async def renew_invitation(visit: Organising) -> view.ClubView:
    await visit.renew_invitation()
    return await visit.overview()


@router.post("/{club}/devices", status_code=201, openapi_extra=NEEDS_TOKEN)
async def device_code(visit: Visiting) -> view.DeviceCode:
    return await visit.device_code()


@router.patch("/{club}/members/{member}", openapi_extra=NEEDS_TOKEN)
async def change_member(visit: Visiting, member: str, body: wire.MemberChange) -> view.ClubView:
    """For the organiser, but for one's own name."""
    await visit.change_member(member, **body.model_dump())
    return await visit.overview()


@router.delete("/{club}/members/{member}", status_code=204, openapi_extra=NEEDS_TOKEN)
async def remove_member(visit: Visiting, member: str) -> None:
    """For the organiser, or to leave."""
    await visit.remove_member(member)


@router.post("/{club}/members/{member}/link", status_code=201, openapi_extra=NEEDS_TOKEN)
async def replace_link(visit: Organising, member: str) -> view.Membership:
    """All the member's earlier tokens stop working."""
    return await visit.replace_link(member)


@router.get("/{club}/members/{member}/duels", openapi_extra=NEEDS_TOKEN)
async def duels(visit: Visiting, member: str) -> list[view.Duel]:
    return await visit.duels(member)


@router.post("/{club}/tables", status_code=201, openapi_extra=NEEDS_TOKEN)
async def open_club_table(request: Request, visit: Visiting, body: wire.NewClubTable) -> view.OpenedTable:
    limit(request, NEW_TABLES)
    rules = rules_of(body.rules)
    return await visit.open_table(
        body.members, [*(body.bots or ())], rules, body.pace, body.clock, bool(body.start), body.id
    )


@router.post("/{club}/games", openapi_extra=NEEDS_TOKEN | access.TAKES_A_FILE)
async def add_games(
    request: Request,
    visit: Visiting,
    max_hand: Annotated[int | None, Query(ge=1, le=MAX_HAND)] = None,
    encoding: Encoding | None = None,
    order: Literal["bid/tricks", "tricks/bid"] | None = None,
) -> view.Added:
    """The body is a record or a score sheet as it is."""
    limit(request, UPLOADS)
    options = {"max_hand": max_hand, "encoding": encoding, "order": order}
    return await visit.add_games(
        access.service(request).files, await request.body(), language_of(request), **options
    )


@router.get("/{club}/games", openapi_extra=NEEDS_TOKEN)
async def games(visit: Visiting, skip: Annotated[int, Query(ge=0)] = 0) -> list[view.GameSummary]:
    return await visit.games(skip)


@router.get("/{club}/games/{game}", openapi_extra=NEEDS_TOKEN)
async def game_sheet(visit: Visiting, game: str) -> view.GameSheet:
    return viewing.game_sheet(visit.club, visit.club.stored_game(game))


@router.get("/{club}/games/{game}/record", openapi_extra=NEEDS_TOKEN)
async def game_record(visit: Visiting, game: str) -> dict[str, Any]:
    return await visit.record(game)


@router.delete("/{club}/games/{game}", status_code=204, openapi_extra=NEEDS_TOKEN)
async def remove_game(visit: Organising, game: str) -> None:
    await visit.remove_game(game)


@router.post("/{club}/daily", status_code=204, openapi_extra=NEEDS_TOKEN)
async def add_daily(visit: Visiting, body: wire.PlayedDay) -> None:
    """The first result of a day stands."""
    await visit.add_daily(body.day, body.total)
