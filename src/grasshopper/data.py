"""Typed data that is stored or sent as JSON."""

import json
from dataclasses import dataclass, field
from typing import Any, ClassVar, TypeVar, dataclass_transform

from cattrs import Converter, ForbiddenExtraKeysError

from grasshopper.rules import Rules

T = TypeVar("T")

# For what this program wrote. What comes from outside goes through `checking`.
converter = Converter(forbid_extra_keys=True, detailed_validation=False)
converter.register_structure_hook_func(
    lambda kind: kind in (int | str, int | str | None), lambda move, _: move
)
converter.register_structure_hook(Rules, lambda plain, _: Rules.from_plain(plain))
converter.register_unstructure_hook(Rules, Rules.plain)
from_plain = converter.structure
# What using stored data raises when it is not what was written.
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, AssertionError, ForbiddenExtraKeysError)
to_json = json.JSONEncoder(separators=(",", ":"), default=converter.unstructure).encode


@dataclass_transform(field_specifiers=(field,))
class Data:
    """A subclass is a dataclass, whose fields' docstrings go into the HTTP interface's schema."""

    __pydantic_config__: ClassVar = {
        "use_attribute_docstrings": True,
        "json_schema_serialization_defaults_required": True,
    }

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        dataclass(kw_only=kw_only)(cls)


def with_fields(value: T, fields: dict[str, Any]) -> T:
    """`dataclasses.replace` in a tenth of the time, for one without slots or `__post_init__`."""
    copy = object.__new__(type(value))
    object.__setattr__(copy, "__dict__", vars(value) | fields)
    return copy
