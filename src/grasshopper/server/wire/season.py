"""A season from its request's bytes to its answer's, in a worker: parsed, it takes forty times the room."""

from typing import Any

from pydantic import ValidationError

from grasshopper.server.wire.pad import Season, SeasonQuestion
from grasshopper.service import scorepad


def answer_season(body: bytes) -> bytes | dict[str, Any]:
    """The answer, or else what Pydantic found wrong."""
    try:
        question = SeasonQuestion.model_validate_json(body)
    except ValidationError as error:
        found = error.errors(include_input=False)[0]
        return {"type": found["type"], "loc": ("body", *found["loc"]), "ctx": found.get("ctx", {})}
    season = Season.model_validate(scorepad.season(**question.model_dump()))
    return season.model_dump_json(exclude_unset=True).encode()
