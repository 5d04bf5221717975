"""Declaring an operation. Its route, a device's dispatch, the schema and the web client follow from that.

    @operation("POST", "tables/{code}/bots", who=SEAT)
    async def add_bot(seat: Seat, body: NewBot) -> TableView: ...

The first parameter gets what `who` gives. `body` is JSON of its type, or a file if that is `bytes`.
The other parameters come from the path, or else from the query.
"""

import inspect
import pkgutil
import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import Annotated, Any, Concatenate, Generic, Literal, ParamSpec, TypeVar
from urllib.parse import parse_qsl

from annotated_types import MaxLen, MinLen

from grasshopper.checking import checked, checked_text, parse_body
from grasshopper.data import Data
from grasshopper.errors import NotFound, TooLarge, WrongMethod
from grasshopper.files.reading import MAX_FILE_BYTES
from grasshopper.service.call import Call
from grasshopper.service.rates import CHANGES, Rate

Caller = TypeVar("Caller")
Answer = TypeVar("Answer")
P = ParamSpec("P")
Method = Literal["GET", "POST", "PUT", "PATCH", "DELETE"]
Key = Annotated[str, MinLen(8), MaxLen(200)]
KEY_HEADER = "Idempotency-Key"
BODY_BYTES = 16_384
# For a whole history.
LARGE_BODY_BYTES = 12_000_000


class Keyed(Data, kw_only=True):
    """A body that can carry the idempotency key itself."""

    id: Key | None = field(default=None, metadata={"description": f"In place of the header `{KEY_HEADER}`."})


@dataclass(frozen=True)
class Who(Generic[Caller]):
    """Who may call an operation. `admit` refuses anybody else."""

    admit: Callable[[Call], Awaitable[Caller]]
    token: Literal["none", "optional", "needed"]


@dataclass(frozen=True)
class Operation:
    method: Method
    path: str
    who: Who[Any]
    work: Callable[..., Awaitable[object]]
    rates: Sequence[Rate]
    status: int
    max_bytes: int
    # For the schema, where the function itself takes bytes or gives a dictionary.
    takes: object
    gives: object

    @cached_property
    def parameters(self) -> dict[str, inspect.Parameter]:
        return dict(list(inspect.signature(self.work).parameters.items())[1:])

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", self.path))

    def check_size(self, size: int) -> None:
        if size > self.max_bytes:
            raise TooLarge("server-body-too-large", limit=self.max_bytes)

    async def carry_out(self, call: Call, query: str, body: bytes) -> object:
        """The caller is checked first, then the rate, and then the input."""
        self.check_size(len(body))
        caller = await self.who.admit(call)
        for rate in self.rates:
            call.limit(rate)
        arguments = self._arguments(call, query, body)
        call.asked = self.method, self.path, call.path, arguments
        return await self.work(caller, **arguments)

    def _arguments(self, call: Call, query: str, body: bytes) -> dict[str, object]:
        texts, arguments = dict(parse_qsl(query)) | call.path if query else call.path, dict[str, object]()
        if call.idempotency_key is not None:
            checked_text(Key, call.idempotency_key, KEY_HEADER)
        for name, parameter in self.parameters.items():
            if name != "body":
                if name in texts:
                    arguments[name] = checked_text(parameter.annotation, texts[name], name)
            elif parameter.annotation is bytes:
                arguments[name] = body
            else:
                call.sent = parse_body(body)
                arguments[name] = fields = checked(parameter.annotation, call.sent)
                if isinstance(fields, Keyed) and fields.id:
                    call.idempotency_key, fields.id = fields.id, None
        return arguments


def operation(
    method: Method,
    path: str,
    *,
    who: Who[Caller],
    rate: Rate | Sequence[Rate] | None = None,
    status: int = 200,
    max_bytes: int | None = None,
    takes: object = None,
    gives: object = None,
) -> Callable[[Callable[Concatenate[Caller, P], Awaitable[Answer]]], Operation]:
    """`path` is relative to `/api/`. Without `rate`, a read has none, and all else counts as a change."""

    def declare(work: Callable[Concatenate[Caller, P], Awaitable[Answer]]) -> Operation:
        types = work.__annotations__
        rates = [rate] if isinstance(rate, Rate) else [CHANGES] * (method != "GET") if rate is None else rate
        return Operation(
            method,
            path if path.startswith("/") else f"/api/{path}",
            who,
            work,
            rates,
            204 if types["return"] is None else status,
            max_bytes or (MAX_FILE_BYTES if types.get("body") is bytes else BODY_BYTES),
            takes or types.get("body"),
            gives or types["return"],
        )

    return declare


class Operations:
    """All that are declared in the files of these packages."""

    def __init__(self, *packages: ModuleType) -> None:
        modules = (
            import_module(found.name)
            for package in packages
            for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}.")
            if not found.ispkg
        )
        declared = (
            each for module in modules for each in vars(module).values() if isinstance(each, Operation)
        )
        self.all = sorted(declared, key=lambda each: each.path)
        # By the number of slashes, so that few patterns are tried.
        self._alike: dict[int, list[Operation]] = {}
        for each in reversed(self.all):
            self._alike.setdefault(each.path.count("/"), []).append(each)

    def methods(self, path: str) -> list[str]:
        return sorted(each.method for each in self.all if each.pattern.fullmatch(path))

    def find(self, method: str, path: str) -> tuple[Operation, dict[str, str]]:
        """With the parts of its path."""
        for each in self._alike.get(path.count("/"), ()):
            if each.method == method and (found := each.pattern.fullmatch(path)):
                return each, found.groupdict()
        raise WrongMethod("server-wrong-method") if self.methods(path) else NotFound("server-no-such-route")
