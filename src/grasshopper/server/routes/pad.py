"""The score pad's import and season. The server stores nothing of either."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, Response

from grasshopper.files.reading import MAX_FILE_BYTES
from grasshopper.rules import MAX_HAND
from grasshopper.server import access
from grasshopper.server.failures import invalid, language_of
from grasshopper.server.limits import Rate
from grasshopper.server.wire.pad import Encoding, Season
from grasshopper.server.wire.season import answer_season
from grasshopper.service import scorepad

BODY_LIMITS = {"/api/pad/import": MAX_FILE_BYTES, "/api/pad/season": 5_000_000}
_REQUESTS = Rate("pad", 120, 60)
_SEASON_BODY = {
    "required": True,
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/SeasonQuestion"}}},
}


async def _count(request: Request) -> None:
    access.limit(request, _REQUESTS)


router = APIRouter(prefix="/api/pad", dependencies=[Depends(_count)])


@router.post("/import", openapi_extra=access.TAKES_A_FILE)
async def import_file(
    request: Request,
    max_hand: Annotated[int | None, Query(ge=1, le=MAX_HAND)] = None,
    encoding: Encoding | None = None,
    order: Literal["bid/tricks", "tricks/bid"] | None = None,
    ask: bool = False,
) -> scorepad.ImportedFile:
    """The games in a score sheet (CSV or .xlsx) or a record, sent as the body."""
    content, language = await request.body(), language_of(request)
    return await access.service(request).files.run(
        scorepad.import_file, content, max_hand, encoding, language, order, ask
    )


@router.post("/season", response_model=Season, openapi_extra={"requestBody": _SEASON_BODY})
async def season(request: Request) -> Response:
    """These games added up, as `grasshopper season` does it."""
    answer = await access.service(request).files.run(answer_season, await request.body())
    if not isinstance(answer, bytes):
        raise invalid(answer)
    return Response(answer, media_type="application/json")
