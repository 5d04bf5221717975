"""Following a table from a thread, so that the seat stays present however long its player thinks."""

import threading
import time
import uuid
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from grasshopper.client import connection
from grasshopper.client.connection import Link, Refused
from grasshopper.client.seen import Question, Seen, seen_in
from grasshopper.client.views import Sent, round_of
from grasshopper.errors import Conflict, Problem, Unavailable
from grasshopper.record import from_record
from grasshopper.rules import Move, Round, Rules, plain_move

# A table that has just moved is asked again soon, and a quiet one once a second.
_SHORTEST_WAIT, _LONGEST_WAIT = 0.02, 1.0


class _Unsent(NamedTuple):
    """`late_moves` is the seat's count of them when it chose."""

    route: str
    body: Sent
    late_moves: int = 0


class Follower:
    """`on_notice` hears why the table waits, and why a move was not the seat's own."""

    def __init__(self, link: Link, on_notice: Callable[[Problem], None] = lambda _: None) -> None:
        self.link, self.on_notice = link, on_notice
        self._changed, self._woken = threading.Condition(), threading.Event()
        self._seen: Seen | None = None
        self._unsent: deque[_Unsent] = deque()
        self._dropped: tuple[_Unsent, Refused] | None = None
        self._failure: Exception | None = None
        self._earlier: tuple[Round, ...] = ()
        self._stopped = False
        self._clock_ends: float | None = None
        self._hold_up: Problem | None = None
        self._lost_move: Problem | None = None
        threading.Thread(target=self._follow, daemon=True).start()

    @property
    def notice(self) -> Problem | None:
        """The latest one that still holds. That of a lost move stands until the next move."""
        return self._hold_up or self._lost_move

    @property
    def latest(self) -> Seen | None:
        """None before the start, and once the seat is gone."""
        return None if self._failure else self._seen

    @property
    def seconds_left(self) -> int | None:
        """On the table's clock, if it runs."""
        return None if self._clock_ends is None else max(0, round(self._clock_ends - time.monotonic()))

    def wait_until(self, wanted: Callable[[Seen], bool]) -> Seen:
        with self._changed:
            while not self._failure:
                if self._seen and wanted(self._seen):
                    return self._seen
                # With no time limit, Ctrl-C would not get through on Windows.
                self._changed.wait(_LONGEST_WAIT)
            raise self._failure

    def send(self, move: Move, seen: Seen) -> None:
        """It is sent until it is answered. If the table has gone on from `seen`, it is dropped."""
        self._lost_move = None
        body = {"id": uuid.uuid4().hex, "version": seen.version, "move": plain_move(move)}
        with self._changed:
            if self._seen and self._seen.over:
                self.on_notice(Problem("join-move-dropped", move=str(move), cause=Problem("table-finished")))
            else:
                self._queue(_Unsent("/moves", body, seen.late_moves))

    def answer(self, question: Question, agree: bool) -> None:
        self._queue(_Unsent("/consent", {"proposal": question.id, "agree": agree}))

    def stop(self) -> None:
        self._stopped = True
        self._woken.set()

    def _queue(self, request: _Unsent) -> None:
        with self._changed:
            self._unsent.append(request)
            self._seen = self._seen and waiting(self._seen)
        self._woken.set()

    def _follow(self) -> None:
        wait = _SHORTEST_WAIT
        while not (self._stopped or self._failure or (self._seen and self._seen.over and not self._unsent)):
            try:
                wait = _SHORTEST_WAIT if self._refresh() else min(1.3 * wait, _LONGEST_WAIT)
            except Unavailable as cause:
                self._note_hold_up(Problem("join-trying-again", cause=cause))
                wait = connection.SECONDS_BETWEEN_TRIES
            except Exception as error:
                with self._changed:
                    self._failure = error.with_advice() if isinstance(error, Refused) else error
                    self._changed.notify_all()
            self._woken.wait(wait)
            self._woken.clear()

    def _refresh(self) -> bool:
        """Whether anything is new."""
        while self._unsent:
            request = self._unsent[0]
            if (refusal := self._command("POST", request.route, request.body)) and "move" in request.body:
                self._dropped = request, refusal
            self._unsent.popleft()
        sent = self.link.table(here=True)
        left = (sent.get("clock") or {}).get("left")
        self._clock_ends = None if left is None else time.monotonic() + left
        readable = sent["phase"] != "lobby" and self._load_earlier(sent)
        self._note_hold_up(_hold_up_in(sent))
        if not readable:
            return False
        seen, own = seen_in(sent, self._earlier), sent["seats"][sent["seat"]]
        if own["stand_in"] and not seen.over:
            self._command("PATCH", f"/players/{own['id']}", {"stand_in": False})
        self._note_lost_move(seen)
        with self._changed:
            before, self._seen = self._seen, waiting(seen) if self._unsent else seen
            self._changed.notify_all()
        return before != self._seen

    def _command(self, method: str, route: str, body: Sent) -> Refused | None:
        """The refusal, if the table has gone on. The next view shows how."""
        try:
            self.link.ask(method, route, body)
        except Refused as refusal:
            if refusal.status != Conflict.status:
                raise
            return refusal
        return None

    def _note_hold_up(self, hold_up: Problem | None) -> None:
        before, self._hold_up = self._hold_up, hold_up
        if hold_up and (before is None or before.code != hold_up.code):
            self.on_notice(hold_up)

    def _note_lost_move(self, seen: Seen) -> None:
        notice = Problem("join-out-of-time")
        if self._dropped:
            (request, refusal), self._dropped = self._dropped, None
            if seen.late_moves == request.late_moves:
                notice = Problem("join-moved-on") if refusal.reason == "table-stale" else refusal
            notice = Problem("join-move-dropped", move=str(request.body["move"]), cause=notice)
        elif self._seen is None or seen.late_moves == self._seen.late_moves:
            return
        self._lost_move = notice
        self.on_notice(notice)

    def _load_earlier(self, sent: Sent) -> bool:
        """A view holds two rounds, and the record the others. False if a take-back came between the two."""
        count = sent["round"] - 1
        last = (round_of(sent["previous"], Rules.from_plain(sent["rules"])),) if count else ()
        if (len(self._earlier), self._earlier[-1:]) != (count, last):
            self._earlier = from_record(self.link.ask("GET", "/record")).rounds[:count] if count else ()
        return (len(self._earlier), self._earlier[-1:]) == (count, last)


def waiting(seen: Seen) -> Seen:
    """While a move or an answer is on its way, the seat has nothing to do."""
    return seen._replace(may_move=False, question=None)


def _hold_up_in(sent: Sent) -> Problem | None:
    if sent["phase"] == "lobby":
        return Problem("join-not-started")
    if sent["paused"] and sent["phase"] != "finished":
        return Problem("table-on-pause")
    proposal = sent.get("proposal")
    if proposal and proposal["kind"] == "take-back" and sent["seat"] not in proposal["undecided"]:
        return Problem("join-others-decide")
    return None
