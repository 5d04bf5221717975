"""The person's seat, as both terminal games see it: against bots here, or at a server's table."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Literal, Protocol

from grasshopper.client.following import Follower, waiting
from grasshopper.client.seen import Question, Seen
from grasshopper.client.views import Sent, from_seat_0, moves_made, rewound
from grasshopper.errors import Problem
from grasshopper.record import from_record
from grasshopper.rules import Game, Move, View
from grasshopper.terminal.saves import Saves
from grasshopper.terminal.solo import HUMAN, SoloGame

Place = Literal["here", "server"]
# While the person is choosing, how often to look whether the table has gone on without them.
SECONDS_BETWEEN_LOOKS = 0.2


class Seat(Protocol):
    """In `view` the person has seat 0. `levels` has the other seats' bots, with None for a person."""

    place: Place
    hints: bool
    question: Question | None
    levels: Sequence[str | None]

    @property
    def view(self) -> View: ...
    @property
    def may_move(self) -> bool: ...
    @property
    def over(self) -> bool: ...
    @property
    def trouble(self) -> Problem | None: ...

    @property
    def seconds_left(self) -> int | None: ...

    @property
    def outdated(self) -> bool:
        """Whether the table is ahead of all the above, so that `await_others` would not wait."""

    @property
    def coming_question(self) -> Question | None:
        """The `question` once the seat has caught up."""

    def play(self, move: Move) -> None: ...
    def answer(self, question: Question, agree: bool) -> None: ...

    def note_hint(self) -> None:
        """Before one is shown. Slow, and safe in a thread."""

    def ended_game(self) -> tuple[Game, int]:
        """With all hands, and the person's seat in it. Slow, and safe in a thread."""

    def await_others(self) -> Callable[[], None]:
        """Slow, and safe in a thread. What it returns moves the game on."""


def one_move_apart(before: View, after: View) -> bool:
    """Else nothing has happened, or the game has jumped, as by a take-back."""
    count = moves_made(before)
    return moves_made(after) == count + 1 and rewound(after, count).rounds == before.rounds


class SoloSeat:
    place: Place = "here"
    hints, outdated = True, False
    question: Question | None = None
    coming_question = seconds_left = None
    levels: Sequence[str | None]

    def __init__(self, solo: SoloGame, saves: Saves) -> None:
        self.solo, self._saves, self.levels = solo, saves, solo.levels

    @property
    def view(self) -> View:
        return self.solo.view

    @property
    def may_move(self) -> bool:
        return self.solo.game.to_move == HUMAN

    @property
    def over(self) -> bool:
        return self.solo.game.finished

    @property
    def trouble(self) -> Problem | None:
        return self._saves.trouble and Problem("terminal-not-saved", cause=self._saves.trouble)

    def play(self, move: Move) -> None:
        self._saves.play(self.solo, move)

    def answer(self, question: Question, agree: bool) -> None:
        raise AssertionError("bots ask no questions")

    def note_hint(self) -> None:
        """Nobody is told."""

    def ended_game(self) -> tuple[Game, int]:
        return self.solo.game, HUMAN

    def await_others(self) -> Callable[[], None]:
        return partial(self.play, self.solo.bot_move())


class RemoteSeat:
    """It goes through the table's moves one by one, however many have come at once."""

    place: Place = "server"
    levels: Sequence[str | None]

    def __init__(self, follower: Follower) -> None:
        self._follower = follower
        self._show(follower.wait_until(lambda _: True))

    @property
    def trouble(self) -> Problem | None:
        return self._follower.notice

    @property
    def outdated(self) -> bool:
        return self._follower.latest != self._shown

    @property
    def coming_question(self) -> Question | None:
        latest = self._follower.latest
        return latest.question if latest else None

    @property
    def seconds_left(self) -> int | None:
        return self._follower.seconds_left

    @cached_property
    def record(self) -> Sent:
        """For a game that is over."""
        record: Sent = self._follower.link.ask("GET", "/record")
        return record

    def play(self, move: Move) -> None:
        self._follower.send(move, self._shown)
        self._show(waiting(self._shown))

    def answer(self, question: Question, agree: bool) -> None:
        self._follower.answer(question, agree)
        self._show(waiting(self._shown))

    def note_hint(self) -> None:
        self._follower.link.ask("POST", "/hinted")

    def ended_game(self) -> tuple[Game, int]:
        return from_record(self.record), self.number

    def await_others(self) -> Callable[[], None]:
        seen = self._follower.wait_until(lambda now: now != self._shown)
        count = moves_made(self._shown.view) + 1
        if moves_made(seen.view) > count and one_move_apart(
            self._shown.view, step := rewound(seen.view, count)
        ):
            seen = waiting(seen)._replace(view=step, over=False)
        return partial(self._show, seen)

    def _show(self, seen: Seen) -> None:
        self._shown, self.view = seen, from_seat_0(seen.view)
        self.may_move, self.question = seen.may_move, seen.question
        self.over, self.hints = seen.over, seen.hints
        # The person's seat as the server counts.
        self.number = seen.view.seat or 0
        self.levels = seen.bots[self.number + 1 :] + seen.bots[: self.number]
