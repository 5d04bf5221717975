"""What all models on the wire share."""

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    """Strict, because otherwise `true` would pass as the bid 1."""

    model_config = ConfigDict(strict=True, use_attribute_docstrings=True)
