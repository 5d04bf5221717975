"""What a seat's player needs to know of a game that has started."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from grasshopper.client.views import Sent, view_of
from grasshopper.names import printable
from grasshopper.rules import Round, View

# In place of a level, for a seat that somebody's own program plays.
PROGRAM = "program"


class Question(NamedTuple):
    """A proposal that lacks this seat's consent. `name` asks; a latecomer would replace `bot`."""

    id: int
    kind: Literal["take-back", "take-over"]
    name: str
    bot: str
    move: int | str | None


class Seen(NamedTuple):
    """`late_moves` counts those that a bot has made for this seat because the clock ran out."""

    view: View
    version: int
    may_move: bool
    question: Question | None
    over: bool
    bots: tuple[str | None, ...]
    hints: bool
    late_moves: int


def seen_in(sent: Sent, earlier: Sequence[Round]) -> Seen:
    view, own, proposal = view_of(sent, earlier), sent["seats"][sent["seat"]], sent.get("proposal")
    question = None
    if proposal and sent["seat"] in proposal["undecided"]:
        name, bot = printable(proposal["name"]), view.players[proposal["seat"]]
        question = Question(proposal["id"], proposal["kind"], name, bot, proposal.get("move"))
    return Seen(
        view,
        sent["version"],
        # While a take-back is open, a move would count as a no.
        may_move=bool(sent["legal_moves"]) and not (proposal and proposal["kind"] == "take-back"),
        question=question,
        over=sent["phase"] == "finished",
        bots=tuple(PROGRAM if seat.get("program") else seat["bot"] for seat in sent["seats"]),
        hints=own["hints"],
        late_moves=own.get("late_moves", 0),
    )
