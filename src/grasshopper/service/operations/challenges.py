"""Challenges, and `champion` with one's cards. A challenge is stored nowhere: its link holds all of it."""

from functools import partial
from typing import Annotated, Any

from annotated_types import MaxLen

from grasshopper.coach import challenge
from grasshopper.coach.replay import Line
from grasshopper.coach.review import check_seat
from grasshopper.data import Data
from grasshopper.errors import Problem
from grasshopper.names import clean_name
from grasshopper.plain_rules import PlainRules
from grasshopper.record import from_record
from grasshopper.service.call import Call
from grasshopper.service.callers import ANYBODY, OPENER
from grasshopper.service.inputs import Short, Small
from grasshopper.service.operation import Keyed, operation
from grasshopper.service.rates import NEW_TABLES, READS, Rate
from grasshopper.service.replays import Replay
from grasshopper.service.tickets import Ticket, open_table
from grasshopper.table.circumstances import circumstances_in
from grasshopper.table.commands.opening import arranged_table

CHALLENGES = Rate("challenges", 600, 60)
REPLAYED_ROUNDS = Rate("replays", 6000, 3600)
# Room for the record of the longest game.
_BODY_BYTES = 100_000


class PlayedCards(Data):
    record: dict[str, Any]
    """With a level in `bots` for every other seat."""
    seat: Small
    name: Short
    helped: bool = False
    day: challenge.Day | None = None
    """Whose daily deal it was."""


class ChallengeLink(Data):
    text: Annotated[str, MaxLen(challenge.MAX_LENGTH)]
    """What follows `#/challenge/`."""


class ShownChallenge(Data):
    """It names no card."""

    text: str
    cards: str
    """Equal for all who have played this seat of these deals."""
    sender: str
    lines: list[Line]
    helped: bool
    day: str | None
    rules: PlainRules
    opponents: list[str]
    """Their levels."""


@operation("POST", "challenges", who=ANYBODY, rate=CHALLENGES, max_bytes=_BODY_BYTES)
async def make_challenge(call: Call, body: PlayedCards) -> ShownChallenge:
    """From a game against bots."""
    return await call.service.files.run(_made, body)


@operation("POST", "challenges/read", who=ANYBODY, rate=CHALLENGES)
async def read_challenge(_: Call, body: ChallengeLink) -> ShownChallenge:
    return _shown(challenge.unpack(body.text))


class Taker(Keyed, ChallengeLink):
    name: str


@operation("POST", "challenges/play", who=OPENER, rate=NEW_TABLES, status=201)
async def take_challenge(call: Call, body: Taker) -> Ticket:
    """With no hints and no take-backs. It is practice, since the sender chose these cards and knows them."""
    taken = challenge.unpack(body.text)
    table = partial(arranged_table, taken.game_for(clean_name(body.name)), taken.seat, bots=taken.bots)
    return await open_table(call, partial(table, kind="challenge", bot_seed=taken.bot_seed, hints=False))


@operation("GET", "reviews/{review_id}/seats/{seat}/champion", who=ANYBODY, rate=READS)
async def champions_replay(call: Call, review_id: str, seat: int) -> Replay:
    """`champion` in that seat, with the same cards and bots. Each request plays one more round."""
    record = await call.service.reviews.record(review_id)
    return await call.service.replays.go_on(record, seat, lambda: call.limit(REPLAYED_ROUNDS))


def _made(sent: PlayedCards) -> ShownChallenge:
    played, known = from_record(sent.record), circumstances_in(sent.record)
    check_seat(sent.seat, len(played.players))
    if "bots" not in known:
        raise Problem("challenge-needs-bots")
    levels = [None if seat == sent.seat else level for seat, level in enumerate(known["bots"])]
    made = challenge.challenge_from(played, levels, int(known.get("bot_seed", 0)), sent.helped, sent.day)
    return _shown(made.sent_by(clean_name(sent.name)))


def _shown(found: challenge.Challenge) -> ShownChallenge:
    return ShownChallenge(
        text=challenge.pack(found),
        cards=found.cards,
        sender=found.game.players[found.seat],
        lines=list(found.lines),
        helped=found.helped,
        day=found.day,
        rules=found.game.rules.plain(),
        opponents=[level for level in found.bots if level],
    )
