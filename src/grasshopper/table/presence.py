"""Who is at a table just now, and their reactions. None of it is part of the log."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

REQUEST_COUNTS_FOR = 15.0
# Long enough for a reload not to show as an absence.
CLOSED_SOCKET_COUNTS_FOR = 3.0
REACTION_LASTS = 6.0
_MOST_REACTIONS = 14


class Reaction(NamedTuple):
    until: float
    id: str
    player: int
    name: str


@dataclass(frozen=True, slots=True)
class Attendance:
    """By player id. Those `here` are not away; those `attending` are also looking at the table."""

    here: frozenset[int] = frozenset()
    attending: frozenset[int] = frozenset()
    reactions: tuple[Reaction, ...] = ()

    def __or__(self, other: "Attendance") -> "Attendance":
        reactions = tuple(sorted(self.reactions + other.reactions))
        return Attendance(self.here | other.here, self.attending | other.attending, reactions)

    def written(self) -> list[Any]:
        return [sorted(self.here), sorted(self.attending), self.reactions]

    @staticmethod
    def joined(written: Iterable[list[Any]]) -> "Attendance":
        total = NOBODY
        for here, attending, reactions in written:
            total |= Attendance(frozenset(here), frozenset(attending), tuple(Reaction(*r) for r in reactions))
        return total


NOBODY = Attendance()


class Presence:
    """What this process sees of one table's players."""

    def __init__(self) -> None:
        self._sockets: Counter[int] = Counter()
        # Those of them whose page is hidden.
        self._hidden: Counter[int] = Counter()
        self._here_until: dict[int, float] = {}
        self._attending_until: dict[int, float] = {}
        self._reactions: list[Reaction] = []

    def connect(self, player: int) -> None:
        self._sockets[player] += 1

    def hide(self, player: int, hidden: bool) -> None:
        """For one of the player's sockets, which must be shown again before it disconnects."""
        self._hidden[player] += 1 if hidden else -1
        self._attending_until.pop(player, None)

    def disconnect(self, player: int, now: float, was_looking: bool = True) -> None:
        self._sockets -= Counter([player])
        self._here_until[player] = now + CLOSED_SOCKET_COUNTS_FOR
        if was_looking:
            self._attending_until[player] = now + CLOSED_SOCKET_COUNTS_FOR

    def see(self, player: int, now: float, *, attending: bool = False) -> None:
        self._here_until[player] = now + REQUEST_COUNTS_FOR
        if attending:
            self._attending_until[player] = now + REQUEST_COUNTS_FOR

    def react(self, id: str, player: int, name: str, now: float) -> None:
        if all(each.id != id for each in self._reactions):
            self._reactions.append(Reaction(now + REACTION_LASTS, id, player, name))
        del self._reactions[:-_MOST_REACTIONS]

    def may_lapse(self, attendance: Attendance) -> bool:
        """Whether time alone can change it: not while everybody in it has a socket."""
        has_hidden = any(self._hidden.values())
        return bool(attendance.reactions) or has_hidden or not self._sockets.keys() >= attendance.here

    def attendance(self, now: float) -> Attendance:
        # Should the clock have been set back, nothing lasts longer for that.
        for ends in (self._here_until, self._attending_until):
            ends.update({player: min(until, now + REQUEST_COUNTS_FOR) for player, until in ends.items()})
        self._reactions = [each for each in self._reactions if each.until <= now + 2 * REACTION_LASTS]
        connected = frozenset(self._sockets)
        return Attendance(
            connected.union(player for player, until in self._here_until.items() if until > now),
            frozenset(self._sockets - self._hidden).union(
                player for player, until in self._attending_until.items() if until > now
            ),
            tuple(reaction for reaction in self._reactions if reaction.until > now),
        )
