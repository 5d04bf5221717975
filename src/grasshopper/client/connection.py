"""A table's link, and requests to that table."""

import json
import re
from dataclasses import dataclass, field
from http import HTTPStatus
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from grasshopper.client.views import Sent
from grasshopper.errors import Problem, Unavailable
from grasshopper.locales import system_language

SECONDS_BETWEEN_TRIES = 2.0
_SECONDS_FOR_AN_ANSWER = 10
_LARGEST_ANSWER = 1_000_000
_LINK = re.compile(
    r"(?P<server>https?://[\w.:\[\]-]+(?:/[\w.~%-]+)*?)(?:/index\.html|/)?(?:\?[^#]*)?"
    r"#/(?:t/(?P<code>[a-z-]+)|seat/(?P<seat_code>[a-z-]+)/(?P<token>[\w-]+))/?",
    re.ASCII | re.IGNORECASE,
)
_OWN_MACHINE = re.compile(r"https?://(localhost|127\.[\d.]+|\[::1\])(:|/|$)")
# What to do about a refusal, by its code.
_ADVICE = {
    **dict.fromkeys(("table-not-found", "server-no-such-route"), "join-check-link"),
    "table-name-taken": "join-other-name",
    **dict.fromkeys(("table-full", "table-started"), "join-own-link"),
    **dict.fromkeys(("table-wrong-token", "table-link-replaced", "table-seat-removed"), "join-new-link"),
}


class Refused(Problem):
    """The server's no, in its own words. `reason` is its code."""

    def __init__(self, status: int, reason: str, message: str) -> None:
        super().__init__("join-refused", message=message)
        self.status, self.reason = status, reason

    def with_advice(self) -> Problem:
        return Problem(_ADVICE[self.reason], cause=self) if self.reason in _ADVICE else self


@dataclass(frozen=True)
class Link:
    server: str
    code: str
    token: str | None = field(default=None, repr=False)

    @staticmethod
    def parse(text: str) -> "Link":
        found = _LINK.fullmatch(text.strip().strip("<>\"'")[:2000])
        if not found or not _is_address(found["server"]):
            raise Problem("join-wrong-link")
        return Link(found["server"], found["code"] or found["seat_code"], found["token"])

    @property
    def private(self) -> str:
        return f"{self.server}/#/seat/{self.code}/{self.token}"

    def table(self, here: bool = False) -> Sent:
        """Its view. Asking with `here` keeps the seat present."""
        sent = self.ask("GET", "?here=true" * here)
        if not isinstance(sent, dict) or "seats" not in sent:
            raise Unavailable("join-no-server", server=self.server)
        return sent

    def ask(self, method: str, route: str = "", body: object = None) -> Any:
        """Raises `Unavailable` where asking again may help, and else `Refused`."""
        content = None if body is None else json.dumps(body).encode()
        headers = {"Content-Type": "application/json", "Accept-Language": system_language()}
        request = Request(f"{self.server}/api/tables/{self.code}{route}", content, headers, method=method)
        if self.token:
            request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        opener = build_opener(ProxyHandler({} if _OWN_MACHINE.match(self.server) else None))
        try:
            try:
                with opener.open(request, timeout=_SECONDS_FOR_AN_ANSWER) as answer:
                    content = answer.read(_LARGEST_ANSWER)
                return None if answer.status == HTTPStatus.NO_CONTENT else json.loads(content)
            except HTTPError as error:
                with error:
                    told = json.loads(error.read(_LARGEST_ANSWER))["error"]
                status, reason, message = error.code, str(told["code"]), str(told["message"])
        except (OSError, HTTPException) as error:
            cause = str(getattr(error, "reason", error))
            raise Unavailable("join-unreachable", server=self.server, cause=cause) from None
        except (ValueError, LookupError, TypeError):
            # A proxy or a hotel's network has answered in the server's place.
            raise Unavailable("join-no-server", server=self.server) from None
        if status in (408, 429) or status >= 500:
            raise Unavailable("join-refused", message=message)
        raise Refused(status, reason, message)


def _is_address(server: str) -> bool:
    try:
        parts = urlsplit(server)
        return bool((parts.hostname or "").encode("idna")) and parts.port != 0
    except ValueError:
        return False
