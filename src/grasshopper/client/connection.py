"""A table's link, and requests to that table."""

import json
import re
import secrets
import time
from dataclasses import dataclass, field, replace
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from grasshopper.errors import Problem, Unavailable
from grasshopper.locales import system_language

SECONDS_BETWEEN_TRIES = 2.0
_SECONDS_FOR_AN_ANSWER = 10
_TRIES_TO_JOIN = 3
_LARGEST_ANSWER = 1_000_000
_LINK = re.compile(
    r"(?P<server>https?://[\w.:\[\]-]+(?:/[\w.~%-]+)*?)(?:/index\.html|/)?(?:\?[^#]*)?"
    r"#/(?:t/(?P<code>[a-z-]+)|seat/(?P<seat_code>[a-z-]+)/(?P<token>[\w-]+))/?",
    re.ASCII | re.IGNORECASE,
)
_OWN_MACHINE = re.compile(r"https?://(localhost|127\.[\d.]+|\[::1\])(:|/|$)")


class Refused(Problem):
    """The server's no, in its own words."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__("join-refused", message=message)
        self.status = status


@dataclass(frozen=True)
class Link:
    server: str
    code: str
    token: str | None = field(default=None, repr=False)

    @staticmethod
    def parse(text: str) -> "Link":
        if not (found := _LINK.fullmatch(text.strip().strip("<>\"'")[:2000])):
            raise Problem("join-wrong-link")
        return Link(found["server"], found["code"] or found["seat_code"], found["token"])

    @property
    def private(self) -> str:
        return f"{self.server}/#/seat/{self.code}/{self.token}"

    def seated(self, name: str, program: bool) -> "Link":
        """The link to a seat. A join whose answer is lost is sent again, and gets the same seat."""
        body = {"name": name, "id": secrets.token_urlsafe(24)} | ({"program": True} if program else {})
        for tries_left in reversed(range(_TRIES_TO_JOIN)):
            try:
                if self.token:
                    self.ask("GET")
                    return self
                return replace(self, token=self.ask("POST", "/join", body)["token"])
            except Unavailable:
                if not tries_left:
                    raise
                time.sleep(SECONDS_BETWEEN_TRIES)
        raise AssertionError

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
                    return json.loads(answer.read(_LARGEST_ANSWER))
            except HTTPError as error:
                with error:
                    message = str(json.loads(error.read(_LARGEST_ANSWER))["error"]["message"])
                status = error.code
        except (OSError, HTTPException) as error:
            cause = str(getattr(error, "reason", error))
            raise Unavailable("join-unreachable", server=self.server, cause=cause) from None
        except (ValueError, LookupError, TypeError):
            # A proxy or a hotel's network has answered in the server's place.
            raise Unavailable("join-no-server", server=self.server) from None
        if status in (408, 429) or status >= 500:
            raise Unavailable("join-refused", message=message)
        raise Refused(status, message)
