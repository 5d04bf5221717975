"""One request, as any transport hands it over."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from grasshopper.service import jobs
from grasshopper.service.core import Service
from grasshopper.service.rates import Rate
from grasshopper.table.keys import digest, new_token, token_for


@dataclass
class Call:
    service: Service
    token_hash: str | None
    language: str
    # The same key with the same request changes nothing a second time, and gets the same answer.
    idempotency_key: str | None = None
    # Rates are counted by it.
    address: str = ""
    passphrase: str | None = None
    is_at_the_machine: Callable[[], bool] = lambda: False
    # A device's own pages are not counted.
    is_limited: bool = True

    # Filled in later: the parts of the path, the body's fields as they came, and all that was asked.
    path: dict[str, str] = field(default_factory=dict)
    sent: Any = None
    asked: object = None

    def limit(self, rate: Rate) -> None:
        """Count this call. Raises `TooMany` past the rate."""
        if self.is_limited:
            self.service.limiter.hit(rate, self.token_hash or "" if rate.per_token else self.address)
        # Slow work, too, is shared out by address.
        jobs.asker.set(self.address)

    def token_for(self, scope: str) -> str:
        """The same for the same key, whatever else is asked."""
        return token_for(scope, self._key)

    @cached_property
    def secret(self) -> str:
        """The same when this very request is sent again. What it creates follows from this."""
        return digest(f"{self.token_hash} {self._key} {self.asked!r}")

    @property
    def log_key(self) -> str | None:
        """What a log remembers of this request. No secret follows from it."""
        return self.idempotency_key and digest(f"logged {self.secret}")[:24]

    @cached_property
    def _key(self) -> str:
        return self.idempotency_key or new_token()
