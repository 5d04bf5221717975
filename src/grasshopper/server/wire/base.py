"""What all models on the wire share."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

BotName = Literal["random", "zero", "beginner", "casual", "expert", "champion"]
ReactionName = Literal["hello", "well-played", "wow", "oops", "laugh", "thanks"]


class Model(BaseModel):
    """Strict, because otherwise `true` would pass as the bid 1."""

    model_config = ConfigDict(strict=True, use_attribute_docstrings=True)
