"""Dataclasses to plain JSON data and back, by their type hints. Only for data that this program wrote."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cache
from types import NoneType
from typing import (
    Any,
    ClassVar,
    TypeVar,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

T = TypeVar("T")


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


def to_plain(value: Any) -> dict[str, Any]:
    """One dataclass's fields, as `default` for `json.dumps`."""
    return {name: getattr(value, name) for name in _field_names(value.__class__)}


def from_plain(kind: type[T], data: Any) -> T:
    """Raises `TypeError` or `LookupError` where the data has another shape."""
    value: T = _reader(kind)(data)  # type: ignore[arg-type]
    return value


@cache
def _field_names(kind: Any) -> list[str]:
    return [each.name for each in fields(kind)]


@cache
def _reader(kind: Any) -> Callable[[Any], Any]:
    origin, parts = get_origin(kind), get_args(kind)
    if is_dataclass(kind) or is_typeddict(kind):
        readers = {name: _reader(hint) for name, hint in get_type_hints(kind).items()}
        return lambda data: kind(**{name: readers[name](data[name]) for name in data})
    if origin in (list, tuple):
        read = _reader(parts[0])
        return lambda data: origin(map(read, data))
    if NoneType in parts and len(parts) == 2:
        present = _reader(parts[0])
        return lambda data: None if data is None else present(data)
    return lambda data: data
