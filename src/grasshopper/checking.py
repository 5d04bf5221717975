"""Checking input against its declared type. A refusal never quotes a value: it could be a token."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from annotated_types import Ge, Le, MaxLen, MinLen, Predicate
from cattrs import BaseValidationError, Converter
from cattrs.cols import list_structure_factory, mapping_structure_factory
from cattrs.gen import make_dict_structure_fn

from grasshopper.errors import Malformed, Problem
from grasshopper.files.reading import check_nesting, json_text
from grasshopper.names import printable
from grasshopper.rules import Rules

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]
NESTING = 8
_WORDS = {"true": True, "false": False, "1": True, "0": False}
_checker = Converter()


def parse_body(body: bytes) -> object:
    if body.count(b"{") + body.count(b"[") > NESTING:
        check_nesting(json_text(body), NESTING)
    try:
        return json.loads(body)
    except json.JSONDecodeError:
        raise Problem("server-not-json") from None
    except ValueError:
        raise Malformed("server-not-json") from None


def checked(kind: type[T], value: object, name: str = "") -> T:
    """Strict, because otherwise `true` would pass as the bid 1. Fields that are not declared are left out."""
    try:
        return _checker.structure(value, kind)
    except (BaseValidationError, TypeError, ValueError) as error:
        raise _refusal(error, [name] if name else []) from None


def checked_text(kind: Any, text: str, name: str) -> object:
    """A part of an address, which may spell a number or a truth."""
    with suppress(Problem):
        return checked(kind, text, name)
    value: object = text
    with suppress(LookupError, ValueError):
        value = _WORDS[text.lower()] if kind is bool else int(text)
    return checked(kind, value, name)


class _OutOfBounds(ValueError):
    """Its arguments are a message's id and the bound."""


def _refusal(error: BaseException, steps: list[str]) -> Problem:
    while isinstance(error, BaseValidationError):
        error = error.exceptions[0]
        # cattrs notes the field or the index on the error that it has caught there.
        note: Any = getattr(error, "__notes__", [None])[-1]
        steps.append(str(note.name if hasattr(note, "name") else note.index))
    if isinstance(error, Problem):
        return error
    field = printable(".".join(steps))[:80]
    if not field:
        return Problem("server-not-json")
    if isinstance(error, _OutOfBounds):
        return Problem(error.args[0], field=field, bound=str(error.args[1]))
    return Problem(
        "server-field-missing" if isinstance(error, KeyError) else "server-field-wrong", field=field
    )


def _primitive(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise TypeError
    return value


def _number(value: Any, _: type) -> Any:
    # This also keeps out NaN and infinity, which Python's JSON reads.
    if type(value) not in (int, float) or not abs(value) < 1e15:
        raise TypeError
    return value


def _literal(value: Any, kind: Any) -> Any:
    if not any(value == each and type(value) is type(each) for each in get_args(kind)):
        raise _OutOfBounds("server-field-not-among", ", ".join(map(repr, get_args(kind))))
    return value


def _only(shape: type, factory: Callable[[Any, Converter], Hook]) -> Callable[[Any], Hook]:
    """Left alone, cattrs takes a text for a list, and a list for an object."""

    def hook_for(kind: Any) -> Hook:
        hook = factory(kind, _checker)
        return lambda value, _: hook(_primitive(value, shape), kind)

    return hook_for


def _union(kind: Any) -> Hook:
    """The first member that takes this kind of value decides."""
    *first, last = [
        (each, _checker.get_structure_hook(each)) for each in get_args(kind) if each is not NoneType
    ]
    is_optional = NoneType in get_args(kind)

    def structure(value: Any, _: Any) -> Any:
        if value is None and is_optional:
            return None
        for member, hook in first:
            with suppress(TypeError):
                return hook(value, member)
        return last[1](value, last[0])

    return structure


def _bounded(kind: Any) -> Hook:
    inner, *bounds = get_args(kind)
    hook = _checker.get_structure_hook(inner)

    def structure(value: Any, _: Any) -> Any:
        value = hook(value, inner)
        if inner is str:
            # Half of a surrogate pair could be neither stored nor sent back.
            value.encode()
        for bound in bounds:
            _check(bound, value)
        return value

    return structure


def _check(bound: object, value: Any) -> None:
    match bound:
        case Ge(ge=lowest) if value < lowest:
            raise _OutOfBounds("server-field-too-low", lowest)
        case Le(le=highest) if value > highest:
            raise _OutOfBounds("server-field-too-high", highest)
        case MinLen(min_length=shortest) if len(value) < shortest:
            raise _OutOfBounds("server-field-too-short", shortest)
        case MaxLen(max_length=longest) if len(value) > longest:
            raise _OutOfBounds("server-field-too-long", longest)
        case Predicate(func=holds) if not holds(value):
            raise TypeError


def _of(*origins: object) -> Callable[[Any], bool]:
    return lambda kind: get_origin(kind) in origins


for _kind in (bool, int, str):
    _checker.register_structure_hook(_kind, _primitive)
_checker.register_structure_hook(float, _number)
_checker.register_structure_hook_func(_of(Literal), _literal)
_checker.register_structure_hook_factory(_of(Union, UnionType), _union)
_checker.register_structure_hook_factory(_of(Annotated), _bounded)
_checker.register_structure_hook_factory(_of(list), _only(list, list_structure_factory))
_checker.register_structure_hook_factory(_of(dict), _only(dict, mapping_structure_factory))
_checker.register_structure_hook_factory(is_dataclass, _only(dict, make_dict_structure_fn))
_checker.register_structure_hook(Rules, lambda plain, _: Rules.from_plain(plain))
