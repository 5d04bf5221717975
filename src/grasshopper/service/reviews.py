"""Reviews. A record is handed in once; then any process can serve it, and finish what another began."""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from grasshopper.bots.champion import fingerprint
from grasshopper.coach.positions import Position, open_positions
from grasshopper.coach.review import Decision, RoundReview, Summary, check_seat, review_round, summarise
from grasshopper.coach.tally import Tally, tally
from grasshopper.data import Data
from grasshopper.errors import Conflict, NotFound, Problem, Unavailable
from grasshopper.names import MAX_NAME_LENGTH, printable, stored_name
from grasshopper.record import from_record, parse_record, to_record
from grasshopper.rules import Game, Rules
from grasshopper.service import cache
from grasshopper.service.interfaces import Cache
from grasshopper.service.jobs import Admit, Jobs
from grasshopper.table.circumstances import circumstances_in

Record = Mapping[str, Any]
# While it lasts, other processes leave a review to the one that is working on it.
_LEASE_SECONDS = 10
_ID_LENGTH = len(cache.digest(""))


class ReviewedGame(Data):
    id: str
    game_id: str | None
    """The record's own `id`."""
    players: list[str]
    tricks: list[int]
    """For each round that was begun, how many tricks were."""
    finished: bool


class SeatReview(Data):
    judge: str
    """Names the weights and the search behind the figures."""
    complete: bool
    """If not, ask again."""
    rounds: list[RoundReview]
    """Those that are ready, after the first `known`."""
    summary: Summary
    """Of all rounds that are ready."""
    place: int
    """In the queue, where 1 is next. It is 0 once the coach has begun."""


async def reviewed_rounds(values: Cache, jobs: Jobs, record: Record, seat: int) -> AsyncIterator[RoundReview]:
    """Each round from the cache, or else worked out and cached."""
    game = from_record(record)
    for number, key in enumerate(cache.round_keys(record, seat), 1):
        cached = await cache.load(values, key, RoundReview)
        yield cached or await cache.save(values, key, await jobs.step(review_round, game, seat, number))


class Reviews:
    def __init__(self, values: Cache, background: Jobs, short: Jobs, files: Jobs, ahead: Jobs) -> None:
        self._values = values
        self._background = background
        self._short = short
        self._files = files
        self._ahead = ahead

    async def open(self, content: bytes) -> ReviewedGame:
        record = await self._files.run(_normalised, content)
        review_id = cache.digest(record)
        await cache.save(self._values, f"coach-record-{review_id}", record)
        return _about(review_id, record)

    async def about(self, review_id: str) -> ReviewedGame:
        return _about(review_id, await self.record(review_id))

    async def positions(self, review_id: str, number: int) -> list[Position]:
        if not 1 <= number <= len((await self.record(review_id))["rounds"]):
            raise NotFound("coach-no-such-position")
        return open_positions(await self.game(review_id), number)

    async def of_seat(self, review_id: str, seat: int, known: int, admit: Admit) -> SeatReview:
        """The rounds that are ready. Asking sets the coach to work on the rest."""
        record = await self.record(review_id)
        check_seat(seat, len(record["players"]))
        keys = cache.round_keys(record, seat)
        lease = f"{keys[-1]}-lease"
        stored = await self._values.get_many([*keys, lease])
        rounds = _own_choices(record, seat, _ready(keys, stored))
        complete = len(rounds) == len(keys)
        if not complete and lease not in stored and lease not in self._background.running:
            admit()
            self._background.start(lease, lambda: self._work_through(record, seat, lease))
        return SeatReview(
            fingerprint(), complete, rounds[known:], summarise(rounds), self._background.place(lease)
        )

    def work_ahead(self, key: str, present: Callable[[], Game], seat: int) -> None:
        """Judge a seat's choices in a game that goes on, if there is room for it."""
        with suppress(Unavailable):
            self._ahead.start(key, lambda: self._catch_up(present(), seat))

    async def tally(self, review_id: str, seat: int) -> Tally:
        """Of a complete review. The levels move without a search, so it takes a moment."""
        record = await self.record(review_id)
        check_seat(seat, len(record["players"]))
        keys = cache.round_keys(record, seat)
        rounds = _ready(keys, await self._values.get_many(keys))
        if len(rounds) < len(keys):
            raise Conflict("coach-review-not-ready")
        return await self._short.run(_tally, record, seat, _own_choices(record, seat, rounds))

    async def game(self, review_id: str) -> Game:
        return await self._files.run(from_record, await self.record(review_id))

    async def _catch_up(self, game: Game, seat: int) -> None:
        record = to_record(game, finished_rounds_only=True)
        keys = cache.round_keys(record | {"players": list(map(_usable, game.players))}, seat)
        stored = await self._values.get_many(keys)
        for round_, key in zip_longest(game.rounds, keys):
            # Whoever is waiting for the coach goes first.
            if self._background.running or self._short.running:
                return
            if key not in stored:
                review = await self._ahead.step(review_round, game, seat, round_.number)
                # Of the round in play, only the worker's memory keeps anything.
                if key:
                    await cache.save(self._values, key, review)

    async def _work_through(self, record: Record, seat: int, lease: str) -> None:
        await self._values.put(lease, "", lifetime=_LEASE_SECONDS)
        async for _ in reviewed_rounds(self._values, self._background, record, seat):
            await self._values.put(lease, "", lifetime=_LEASE_SECONDS)

    async def record(self, review_id: str) -> Record:
        plausible = len(review_id) == _ID_LENGTH and review_id.isascii() and review_id.isalnum()
        record = await cache.load(self._values, f"coach-record-{review_id}", dict) if plausible else None
        if record is None:
            raise NotFound("coach-no-such-review")
        return record


def _ready(keys: Sequence[str], stored: Mapping[str, str]) -> list[RoundReview]:
    """The rounds before the first that is missing."""
    rounds: list[RoundReview] = []
    while len(rounds) < len(keys) and (ready := cache.parse(RoundReview, stored.get(keys[len(rounds)]))):
        rounds.append(ready)
    return rounds


def _own_choices(record: Record, seat: int, rounds: Sequence[RoundReview]) -> list[RoundReview]:
    """Nobody is blamed for what a clock or a stand-in did in their seat."""
    stood_in = {(each["round"], each["place"]) for each in record.get("stood_in", ())}
    seats = len(record["players"])

    def is_own(made: Decision) -> bool:
        if made.trick is None:
            place = (seat - record["first_dealer"] - made.round) % seats
        else:
            place = seats + record["rounds"][made.round - 1]["plays"].index(made.move)
        return (made.round, place) not in stood_in

    def own_part(review: RoundReview) -> RoundReview:
        decisions = list(filter(is_own, review.decisions))
        tricks = {made.trick for made in decisions}
        puzzles = [each for each in review.puzzles if each.position.trick in tricks]
        return replace(review, decisions=decisions, puzzles=puzzles)

    return list(map(own_part, rounds))


def _tally(record: Record, seat: int, rounds: Sequence[RoundReview]) -> Tally:
    return tally(from_record(record), seat, rounds)


def _normalised(content: bytes) -> Record:
    """The record in one spelling, with the rounds that were begun and names that a table can take."""
    fields = parse_record(content)
    record = to_record(from_record(fields))
    rounds = [each for each in record["rounds"] if any(bid is not None for bid in each["bids"])]
    if not rounds:
        raise Problem("coach-nothing-played")
    game_id = fields.get("id")
    return record | {
        **circumstances_in(fields),
        "id": printable(game_id[:64]) if isinstance(game_id, str) else None,
        "players": list(map(_usable, record["players"])),
        "rounds": rounds,
    }


def _usable(name: str) -> str:
    try:
        return stored_name(printable(name[:MAX_NAME_LENGTH])[:MAX_NAME_LENGTH])
    except Problem:
        return "?"


def _about(review_id: str, record: Record) -> ReviewedGame:
    seats, rounds = len(record["players"]), record["rounds"]
    tricks = [-(-len(each["plays"]) // seats) for each in rounds]
    hands = Rules.from_plain(record["rules"]).hands
    finished = len(rounds) == len(hands) and len(rounds[-1]["plays"]) == seats * hands[-1]
    return ReviewedGame(review_id, record["id"], record["players"], tricks, finished)
