"""Sentences that both terminal games say. They are built from a seat's view, never from the game."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from grasshopper import bots
from grasshopper.arena.entrants import short_name
from grasshopper.client.seen import PROGRAM, Question
from grasshopper.coach import hints
from grasshopper.coach.reasons import Reason
from grasshopper.errors import Problem, explain
from grasshopper.locales import say
from grasshopper.names import printable
from grasshopper.rule_words import play_words, scoring_words
from grasshopper.rules import Card, Colour, IllegalMove, Move, Round, View, highest_bidder, scoring
from grasshopper.terminal.solo import SoloGame


def cards(some: Iterable[Card]) -> str:
    return " ".join(map(str, some))


def colour(of: Colour) -> str:
    return say(f"terminal-colour-{of.name.lower()}")


def level(name: str) -> str:
    return say(f"terminal-level-{name}") if name in (*bots.NAMES, PROGRAM) else printable(short_name(name))


def company(view: View, levels: Sequence[str | None]) -> str:
    """The others in playing order, each bot with its level."""
    others = zip(view.players[1:], levels, strict=True)
    return ", ".join(f"{name} ({level(bot)})" if bot else name for name, bot in others)


def proposal(question: Question) -> str:
    move = say("join-a-bid", bid=question.move) if isinstance(question.move, int) else question.move
    return say(f"join-{question.kind}", name=question.name, bot=question.bot, move=printable(move or "?"))


def with_clock(text: str, seconds_left: int | None) -> str:
    return text if seconds_left is None else f"{say('join-seconds-left', seconds=seconds_left)} {text}"


def yes_or_no(message: str) -> str:
    """The question, with the two letters that answer it."""
    return f"{say(message)} ({say('terminal-yes').split()[0]}/{say('terminal-no').split()[0]})"


def agrees(typed: str) -> bool | None:
    """None if it is neither a yes nor a no."""
    if typed in ("y", "yes", *say("terminal-yes").split()):
        return True
    return False if typed in ("n", "no", *say("terminal-no").split()) else None


def refusal(error: Problem) -> str:
    told = explain(error)
    return printable(say("terminal-illegal", cause=told) if isinstance(error, IllegalMove) else told)


def heading(round_: Round, round_count: int) -> str:
    if round_.blind:
        return say("terminal-round-blind", round=round_.number, rounds=round_count)
    return say("terminal-round", round=round_.number, rounds=round_count, cards=round_.hand_size)


def balance(round_: Round) -> str:
    """How the bids add up against the tricks."""
    bids = sum(bid or 0 for bid in round_.bids)
    more = "over" if bids > round_.hand_size else "under" if bids < round_.hand_size else "even"
    return say(f"terminal-bids-{'so-far' if round_.bidding else more}", bids=bids, tricks=round_.hand_size)


def bids_closed(round_: Round, names: Sequence[str]) -> str:
    leads = say("terminal-leads", name=names[highest_bidder(round_.bids, round_.dealer)])
    return f"{balance(round_)}. {leads}"


def last_trick(view: View) -> str:
    tricks = [trick for round_ in view.rounds[-2:] for trick in round_.tricks]
    if not tricks:
        return say("terminal-no-trick-yet")
    last = tricks[-1]
    plays = played(view, last.leader, last.cards)
    return say("terminal-last-trick", plays=plays, name=view.players[last.winner])


def played(view: View, leader: int, trick: Iterable[Card]) -> str:
    return ", ".join(
        f"{view.players[seat % len(view.players)]} {card}" for seat, card in enumerate(trick, leader)
    )


def ranking(view: View) -> list[str]:
    totals = view.totals
    return [
        say(
            "terminal-place" if view.rules.scoring.grasshopper else "terminal-place-plain",
            place=1 + sum(other > totals[seat] for other in totals),
            name=view.players[seat],
            total=totals[seat],
            grasshoppers=sum(score.grasshoppers[seat] for score in view.scores),
        )
        for seat in sorted(range(len(totals)), key=lambda seat: -totals[seat])
    ]


def winners(view: View) -> str:
    names = [view.players[seat] for seat in scoring.winners(view.totals)]
    return say("result-winners", count=len(names), names=", ".join(names))


def caught(round_: Round) -> list[bool]:
    """By seat. A miss that costs nothing at the end is no grasshopper."""
    return [missed and round_.rules.scoring.grasshopper > 0 for missed in round_.score.grasshoppers]


def outcome(round_: Round, seat: int) -> str:
    return "missed" if caught(round_)[seat] else "off" if round_.score.grasshoppers[seat] else "kept"


def saved_game(solo: SoloGame) -> str:
    view = solo.view
    where = {"round": view.round.number, "rounds": view.rules.round_count, "players": len(view.players)}
    return say("terminal-saved-game", name=view.players[0], total=view.totals[0], **where)


def rules(view: View) -> list[str]:
    lead = say(f"terminal-lead-{view.rules.lead}")
    bidding = " ".join([say("terminal-rules-bid"), *play_words(view.rules)])
    return [bidding, f"{lead}. {say('terminal-rules-play')}", scoring_words(view.rules.scoring)]


class Advice(NamedTuple):
    """`lines` begin with the move and its reason. `chances` are of keeping the bid, by legal move."""

    move: Move
    lines: list[str]
    chances: list[float]


def hint(view: View) -> Advice:
    """Slow, most of all the first time."""
    found = hints.hint(view)
    return Advice(found.move, hint_lines(found), [option.chance for option in found.options])


def reason_line(reason: Reason) -> str:
    return printable(say(reason.code, **reason.details))


def hint_lines(hint: hints.Hint) -> list[str]:
    """The suggestion with its reason, and for a bid the chance of making each one."""
    if isinstance(hint.best, str):
        return [f"{say('coach-play', card=hint.best)} {reason_line(hint.reason)}"]
    chances = (say("coach-chance", bid=each.move, percent=round(100 * each.chance)) for each in hint.options)
    return [
        f"{say('coach-bid', bid=hint.best)} {reason_line(hint.reason)}",
        say("coach-chances", chances=", ".join(chances)),
    ]
