"""The ratings of a device's people, as its season has them. Nothing is stored."""

from grasshopper.checking import checked, parse_body
from grasshopper.data import Data
from grasshopper.history.game import Text
from grasshopper.service.call import Call
from grasshopper.service.callers import ANYBODY
from grasshopper.service.operation import LARGE_BODY_BYTES, operation
from grasshopper.service.operations.season import Played
from grasshopper.service.rates import Rate
from grasshopper.standings.ratings import LEVEL_RATINGS


class RatingQuestion(Played):
    game: Text | None = None
    """The id of the game whose effect is asked for."""


class OwnRating(Data):
    name: str
    rating: int
    change: int | None
    """Since the rating without `game`. Null for whoever that does not count for, or has no other game."""


class OwnRatings(Data):
    players: list[OwnRating]
    levels: dict[str, int]


@operation(
    "POST",
    "ratings",
    who=ANYBODY,
    rate=Rate("ratings", 240, 60),
    max_bytes=LARGE_BODY_BYTES,
    takes=RatingQuestion,
)
async def ratings(call: Call, body: bytes) -> OwnRatings:
    return await call.service.files.run(_ratings, body)


def _ratings(body: bytes) -> OwnRatings:
    from grasshopper.standings.season import ratings_of

    asked = checked(RatingQuestion, parse_body(body))
    found = ratings_of(asked.sheets(), asked.persons(), asked.game)
    return OwnRatings([OwnRating(name, *each) for name, each in found.items()], LEVEL_RATINGS)
