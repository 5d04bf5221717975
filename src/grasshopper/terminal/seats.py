"""The person's seat, as both terminal games see it: against bots here, or at a server's table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from grasshopper.client.following import Follower, Seen
from grasshopper.client.views import from_seat_0, moves_made, rewound
from grasshopper.errors import Problem
from grasshopper.rules import Move, View
from grasshopper.terminal.saves import Saves
from grasshopper.terminal.solo import HUMAN, SoloGame


class Seat(Protocol):
    """In `view` the person has seat 0. `levels` has the other seats' bots, with None for a person."""

    @property
    def view(self) -> View: ...
    @property
    def levels(self) -> Sequence[str | None]: ...
    @property
    def may_move(self) -> bool: ...
    @property
    def over(self) -> bool: ...
    @property
    def trouble(self) -> Problem | None: ...

    def play(self, move: Move) -> None: ...

    def await_others(self) -> Callable[[], None]:
        """Slow, and safe in a thread. What it returns moves the game on."""


def one_move_apart(before: View, after: View) -> bool:
    """Else nothing has happened, or the game has jumped, as by a take-back."""
    count = moves_made(before)
    return moves_made(after) == count + 1 and rewound(after, count).rounds == before.rounds


class SoloSeat:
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

    def await_others(self) -> Callable[[], None]:
        return partial(self.play, self.solo.bot_move())


class RemoteSeat:
    """It goes through the table's moves one by one, however many have come at once."""

    def __init__(self, follower: Follower) -> None:
        self._follower = follower
        self._show(follower.wait_until(lambda _: True))

    @property
    def trouble(self) -> Problem | None:
        return self._follower.trouble

    def play(self, move: Move) -> None:
        self._follower.send(move, self._shown.version)
        self._show(self._shown._replace(may_move=False))

    def await_others(self) -> Callable[[], None]:
        seen = self._follower.wait_until(lambda now: now != self._shown)
        count = moves_made(self._shown.view) + 1
        if moves_made(seen.view) > count and one_move_apart(
            self._shown.view, step := rewound(seen.view, count)
        ):
            seen = seen._replace(view=step, may_move=False, over=False)
        return partial(self._show, seen)

    def _show(self, seen: Seen) -> None:
        own = seen.view.seat or 0
        self._shown, self.view, self.may_move, self.over = (
            seen,
            from_seat_0(seen.view),
            seen.may_move,
            seen.over,
        )
        self.levels = seen.bots[own + 1 :] + seen.bots[:own]
