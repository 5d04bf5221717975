"""Following a table from a thread, so that the seat stays present however long its player thinks."""

import threading
import uuid
from collections.abc import Callable
from typing import NamedTuple

from grasshopper.client import connection
from grasshopper.client.connection import Link, Refused
from grasshopper.client.views import Sent, round_of, view_of
from grasshopper.errors import Conflict, Problem, Unavailable
from grasshopper.record import from_record
from grasshopper.rules import Move, Round, Rules, View, plain_move

# A table that has just moved is asked again soon, and a quiet one once a second.
_SHORTEST_WAIT, _LONGEST_WAIT = 0.02, 1.0


class Seen(NamedTuple):
    """A game that has started. `may_move` is false while a move is on its way."""

    view: View
    version: int
    may_move: bool
    over: bool
    bots: tuple[str | None, ...]


class Follower:
    """`trouble` is why the server cannot be reached just now. `on_trouble` hears of each new spell of it."""

    def __init__(self, link: Link, on_trouble: Callable[[Problem], None] = lambda _: None) -> None:
        self._link, self.on_trouble = link, on_trouble
        self._changed, self._woken = threading.Condition(), threading.Event()
        self._seen: Seen | None = None
        self._unsent: Sent | None = None
        self._failure: Exception | None = None
        self._earlier: tuple[Round, ...] = ()
        self._stopped = False
        self.trouble: Problem | None = None
        threading.Thread(target=self._follow, daemon=True).start()

    def wait_until(self, wanted: Callable[[Seen], bool]) -> Seen:
        with self._changed:
            while not self._failure:
                if self._seen and wanted(self._seen):
                    return self._seen
                # With no time limit, Ctrl-C would not get through on Windows.
                self._changed.wait(_LONGEST_WAIT)
            raise self._failure

    def send(self, move: Move, version: int) -> None:
        """It is sent until it is answered. If the table has gone on meanwhile, it is dropped."""
        with self._changed:
            self._unsent = {"id": uuid.uuid4().hex, "version": version, "move": plain_move(move)}
            self._seen = self._seen and self._seen._replace(may_move=False)
        self._woken.set()

    def stop(self) -> None:
        self._stopped = True
        self._woken.set()

    def _follow(self) -> None:
        wait = _SHORTEST_WAIT
        while not (self._stopped or self._failure or (self._seen and self._seen.over)):
            try:
                wait = _SHORTEST_WAIT if self._refresh() else min(1.3 * wait, _LONGEST_WAIT)
                self.trouble = None
            except Unavailable as cause:
                trouble, wait = Problem("join-trying-again", cause=cause), connection.SECONDS_BETWEEN_TRIES
                if not self.trouble:
                    self.on_trouble(trouble)
                self.trouble = trouble
            except Exception as error:
                with self._changed:
                    self._failure = error
                    self._changed.notify_all()
            self._woken.wait(wait)
            self._woken.clear()

    def _refresh(self) -> bool:
        """Whether anything is new."""
        if self._unsent:
            self._command("POST", "/moves", self._unsent)
            self._unsent = None
        sent = self._link.ask("GET", "?here=true")
        if sent["phase"] == "lobby" or not self._load_earlier(sent):
            return False
        over, own = sent["phase"] == "finished", sent["seats"][sent["seat"]]
        if own["stand_in"] and not over:
            self._command("PATCH", f"/players/{own['id']}", {"stand_in": False})
        if (proposal := sent.get("proposal")) and sent["seat"] in proposal["undecided"]:
            # Unanswered, it would hold the table up.
            self._command("POST", "/consent", {"proposal": proposal["id"], "agree": True})
        view, bots = view_of(sent, self._earlier), tuple(seat["bot"] for seat in sent["seats"])
        with self._changed:
            may_move = bool(sent["legal_moves"]) and not self._unsent and not _awaits_take_back(sent)
            before, self._seen = self._seen, Seen(view, sent["version"], may_move, over, bots)
            self._changed.notify_all()
        return before != self._seen

    def _command(self, method: str, route: str, body: Sent) -> None:
        try:
            self._link.ask(method, route, body)
        except Refused as refusal:
            # The table has gone on, and the next view shows how.
            if refusal.status != Conflict.status:
                raise

    def _load_earlier(self, sent: Sent) -> bool:
        """A view holds two rounds, and the record the others. False if a take-back came between the two."""
        count = sent["round"] - 1
        last = (round_of(sent["previous"], Rules(**sent["rules"])),) if count else ()
        if (len(self._earlier), self._earlier[-1:]) != (count, last):
            self._earlier = from_record(self._link.ask("GET", "/record")).rounds[:count] if count else ()
        return (len(self._earlier), self._earlier[-1:]) == (count, last)


def _awaits_take_back(sent: Sent) -> bool:
    """A move would count as a no."""
    return bool(sent.get("proposal")) and sent["proposal"]["kind"] == "take-back"
