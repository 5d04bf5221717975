"""The game line by line, for screen readers and pipes: no colour, no drawing and no waiting."""

import asyncio
import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from grasshopper.errors import Problem
from grasshopper.locales import say
from grasshopper.names import clean_name
from grasshopper.rule_words import house_words
from grasshopper.rules import Card, Game, IllegalMove, Round, View, as_move, bidding_order
from grasshopper.rules.moves import check_move
from grasshopper.terminal import prompts, review, scenes, words
from grasshopper.terminal.prompts import tell
from grasshopper.terminal.saves import Saves
from grasshopper.terminal.seats import RemoteSeat, Seat, SoloSeat, one_move_apart
from grasshopper.terminal.solo import HUMAN, Setup, SoloGame


def play(setup: Setup, saves: Saves, offered: list[SoloGame]) -> None:
    """Until the game ends, or the person leaves by `q`, Ctrl-C or the end of the input."""
    with _until_left():
        solo = _resumed(saves, offered) or SoloGame.start(_named(setup))
        saves.keep(solo)
        own, bots = solo.view.players[HUMAN], words.company(solo.view, solo.levels)
        tell([say("terminal-welcome", name=own, bots=bots)])
        _sit(SoloSeat(solo, saves))


def play_remote(seat: RemoteSeat) -> None:
    own, others = seat.view.players[HUMAN], words.company(seat.view, seat.levels)
    with _until_left():
        tell([say("join-welcome", name=own, others=others)])
        _sit(seat)


def _until_left() -> suppress:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    return suppress(EOFError, KeyboardInterrupt)


def _sit(seat: Seat) -> None:
    tell(_welcome(seat))
    trouble = None
    while not seat.over:
        # A server's table tells of its own troubles as they come.
        if seat.place == "here" and seat.trouble and not trouble:
            print(words.refusal(seat.trouble), file=sys.stderr)
        before, trouble = seat.view, seat.trouble
        if (seat.may_move or seat.question) and not seat.outdated:
            _take_a_line(seat)
        else:
            seat.await_others()()
        if one_move_apart(before, seat.view):
            tell(_news(before, seat.view))
        elif seat.view.rounds != before.rounds and not seat.over:
            tell(["", *_table(seat.view)])
    tell(["", say("terminal-game-over"), *words.ranking(seat.view), words.winners(seat.view)])
    _offer_review(seat)


def _resumed(saves: Saves, offered: list[SoloGame]) -> SoloGame | None:
    while offered:
        numbered = {str(number): solo for number, solo in enumerate(offered, 1)}
        tell(
            [
                say("terminal-saved-games"),
                *(f"{key}. {words.saved_game(each)}" for key, each in numbered.items()),
            ]
        )
        answer = prompts.command(say("terminal-ask-resume"))
        if not answer or words.agrees(answer):
            return offered[0]
        if answer == "new" or words.agrees(answer) is False:
            break
        if answer in numbered:
            return numbered[answer]
        if answer.startswith("d") and answer[1:] in numbered:
            saves.discard(offered.pop(int(answer[1:]) - 1))
    return None


def _named(setup: Setup) -> Setup:
    while not setup.name and prompts.somebody_types():
        if not (typed := prompts.ask(say("terminal-ask-name"))):
            break
        try:
            return replace(setup, name=clean_name(typed))
        except Problem as problem:
            print(words.refusal(problem))
    return setup


def _take_a_line(seat: Seat) -> None:
    """A move, an answer to the table's question, or a request to be told something."""
    view = seat.view
    prompt = (
        prompts.consent(seat.question)
        if seat.question
        else words.with_clock(_move_prompt(view), seat.seconds_left)
    )
    typed, question = prompts.command_at_table(prompt, seat)
    if question and (agree := words.agrees(typed)) is not None:
        seat.answer(question, agree)
    elif not typed and (question or seat.outdated):
        return
    elif not typed and len(view.legal_moves) == 1:
        seat.play(view.legal_moves[0])
    elif (answer := _answer(typed, seat)) is not None:
        tell(answer)
    elif not seat.question:
        _try_move(typed, seat)


def _try_move(typed: str, seat: Seat) -> None:
    try:
        move = as_move(int(typed) if typed.removeprefix("-").isdecimal() else typed.upper())
        check_move(seat.view.round, seat.view.hand, move)
    except IllegalMove as rule:
        print(words.refusal(rule))
    else:
        seat.play(move)


def _offer_review(seat: Seat) -> None:
    # A program that plays through pipes waits for the end, and would never answer.
    if prompts.somebody_types() and words.agrees(prompts.command(words.yes_or_no("terminal-ask-review"))):
        tell([f"{say('coach-reviewing')}…", ""])
        try:
            asyncio.run(_tell_review(*seat.ended_game()))
        except Problem as problem:
            print(words.refusal(problem), file=sys.stderr)


async def _tell_review(game: Game, seat: int) -> None:
    async for part in review.parts_of(game, seat):
        tell(line.plain for line in part.lines)


def _move_prompt(view: View) -> str:
    round_ = view.round
    if (forbidden := round_.forbidden_bid) is not None:
        return say("terminal-ask-bid-but", size=round_.hand_size, bid=forbidden)
    if round_.bidding:
        return say("terminal-ask-bid", size=round_.hand_size)
    allowed = words.cards(move for move in view.legal_moves if isinstance(move, Card))
    return say("terminal-ask-card", cards=allowed, bid=round_.bids[HUMAN] or 0, tricks=round_.taken[HUMAN])


def _answer(typed: str, seat: Seat) -> Iterable[str] | None:
    """What there is to say, if `typed` is a question and not a move."""
    view = seat.view
    match typed:
        case "" | "?" | "help":
            return [say("terminal-plain-help", place=seat.place), say("terminal-notation")]
        case "c" | "cards" | "hand":
            return [_hand(view)]
        case "t" | "table":
            return _table(view)
        case "l" | "last":
            return [words.last_trick(view)]
        case "s" | "score":
            return [
                *(_sheet_line(view, each) for each in view.rounds[: len(view.scores)]),
                *words.ranking(view),
            ]
        case "h" | "hint":
            if not seat.hints:
                return [say("coach-no-hints")]
            if not view.legal_moves:
                return [say("coach-not-your-turn")]
            try:
                seat.note_hint()
            except Problem as problem:
                return [words.refusal(problem)]
            return words.hint(view).lines
        case "r" | "rules":
            return words.rules(view)
    return None


def _welcome(seat: Seat) -> Iterator[str]:
    view = seat.view
    yield say(f"terminal-lead-{view.rules.lead}") + "."
    if view.rules.has_house_rules:
        yield house_words(view.rules)
    yield say("terminal-notation")
    yield say("terminal-plain-help", place=seat.place)
    yield from _opening(view)
    if any(bid is not None for bid in view.round.bids):
        yield from _so_far(view)


def _opening(view: View) -> list[str]:
    round_ = view.round
    trump = say("terminal-trump-is", colour=words.colour(round_.trump), card=str(round_.trump_card))
    dealer = say("terminal-deals", name=view.players[round_.dealer])
    return ["", f"{words.heading(round_, view.rules.round_count)}. {dealer} {trump}", _hand(view)]


def _hand(view: View) -> str:
    return say("terminal-blind") if view.round.blind else say("terminal-hand", cards=words.cards(view.hand))


def _table(view: View) -> list[str]:
    return [*_opening(view)[1:], *_so_far(view)]


def _so_far(view: View) -> Iterator[str]:
    round_ = view.round
    for seat in bidding_order(round_.dealer, round_.seats):
        if (bid := round_.bids[seat]) is not None:
            yield say("terminal-standing", name=view.players[seat], bid=bid, tricks=round_.taken[seat])
    yield words.balance(round_) + "."
    if round_.winning is not None:
        plays = words.played(view, round_.leader, round_.on_table)
        yield say("terminal-on-table", plays=plays, name=view.players[round_.winning])


def _news(before: View, after: View) -> Iterator[str]:
    """All that came of one move."""
    yield from (scene.news for scene in scenes.after_move(before, after) if scene.news)
    now, names = after.rounds[before.round.number - 1], before.players
    if now.finished:
        score = now.score
        for seat, name in enumerate(names):
            figures = {"bid": score.bids[seat], "tricks": score.tricks[seat], "points": score.points[seat]}
            outcome = words.outcome(now, seat)
            yield say(f"terminal-bid-{outcome}", name=name, total=after.totals[seat], **figures)
        if after.round is not now:
            yield from _opening(after)


def _sheet_line(view: View, round_: Round) -> str:
    cells = zip(view.players, round_.score.points, words.caught(round_), strict=True)
    line = ", ".join(f"{name} {points}{'-' * missed}" for name, points, missed in cells)
    return f"{say('result-round')} {round_.number}: {line}"
