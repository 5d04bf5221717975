"""A match, and playing its games. Each game depends only on the match and its own number."""

from dataclasses import dataclass, field
from functools import partial
from hashlib import blake2b
from typing import Any, NamedTuple

from grasshopper.arena.entrants import MoveFailure, checked_move, create
from grasshopper.dealing import new_game
from grasshopper.errors import Problem
from grasshopper.record import to_record
from grasshopper.rules import MAX_PLAYERS, MIN_PLAYERS, Rules

MAX_GAMES = 1_000_000


@dataclass(frozen=True)
class Match:
    """One seat for each of `bots`. Each deal is played once per seat, the bots moving on by one."""

    bots: tuple[str, ...]
    games: int
    rules: Rules = field(default_factory=Rules)
    seed: int = 0

    def __post_init__(self) -> None:
        if not MIN_PLAYERS <= len(self.bots) <= MAX_PLAYERS:
            raise Problem("arena-bot-count", lowest=MIN_PLAYERS, highest=MAX_PLAYERS, found=len(self.bots))
        if not 1 <= self.games <= MAX_GAMES:
            raise Problem("arena-game-count", limit=MAX_GAMES)


class Outcome(NamedTuple):
    """One game's totals and kept bids, in the order in which the bots are named."""

    totals: list[int]
    exact: list[int]


class BotFailure(Problem):
    """A bot raised an error or broke a rule. `record` is the game up to the move that it failed to make."""

    def __init__(self, record: dict[str, Any], code: str, /, **details: str | int | float | Problem) -> None:
        super().__init__(code, **details)
        self.record = record

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(BotFailure, self.record, self.code, **self.details), ()


def play_games(match: Match, numbers: range, folder: str) -> list[Outcome]:
    return [_play(match, number, folder) for number in numbers]


def _play(match: Match, number: int, folder: str) -> Outcome:
    seats = len(match.bots)
    deal, shift = divmod(number, seats)
    entrants = [(seat - shift) % seats for seat in range(seats)]
    # Neutral names and hashed seeds: a bot learns neither whom it plays nor how the cards were shuffled.
    game = new_game([f"Seat {seat}" for seat in range(seats)], match.rules, _seed(match, "deal", deal))
    bots = [create(match.bots[each], _seed(match, "bot", number, each), folder) for each in entrants]
    while (seat := game.to_move) is not None:
        try:
            game = game.after(checked_move(bots[seat], match.bots[entrants[seat]], game.view(seat)))
        except MoveFailure as failure:
            raise BotFailure(
                to_record(game), "arena-bot-failed", game=number + 1, seat=seat, cause=failure
            ) from failure.__cause__
    places = [entrants.index(entrant) for entrant in range(seats)]
    return Outcome(
        [game.totals[seat] for seat in places],
        [sum(score.bids[seat] == score.tricks[seat] for score in game.scores) for seat in places],
    )


def _seed(match: Match, *purpose: str | int) -> int:
    # 32 bits for a bot, which is all that some generators take.
    size = 4 if purpose[0] == "bot" else 16
    return int.from_bytes(blake2b(repr((match.seed, purpose)).encode(), digest_size=size).digest())
