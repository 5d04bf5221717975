"""The table: it shows each move at a human pace, and takes the person's."""

import asyncio
from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import Screen
from textual.widgets import Static

from grasshopper.client.seen import Question
from grasshopper.errors import Problem
from grasshopper.locales import say
from grasshopper.rules import IllegalMove, Move, View
from grasshopper.rules.moves import check_move
from grasshopper.terminal import drawing, pages, scenes, words
from grasshopper.terminal.seats import SECONDS_BETWEEN_LOOKS, Seat, one_move_apart
from grasshopper.terminal.solo import HUMAN
from grasshopper.workers import in_daemon_thread

BEAT_SECONDS = {"slow": 1.0, "normal": 0.55, "fast": 0.2}
_SECONDS_BEFORE_THINKING_SHOWS = 0.4


def _offered(view: View) -> list[Move]:
    """Also what may not be chosen, which is shown greyed out."""
    return list(range(view.round.hand_size + 1)) if view.round.bidding else list(view.hand)


class TableScreen(Screen[None]):
    """Dismissed when the game is over."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)"),
        Binding("right", "step(1)"),
        Binding("enter,space", "confirm"),
        *(Binding(str(digit), f"digit({digit})") for digit in range(10)),
        Binding("h", "hint"),
        Binding("s", "sheet"),
        Binding("l", "last_trick"),
        Binding("v", "speed"),
        Binding("question_mark", "help"),
        Binding("q", "app.quit"),
    ]

    def __init__(self, seat: Seat, speed: str) -> None:
        super().__init__()
        self._seat, self.speed = seat, speed
        # What has been shown so far, which lags behind the game.
        self._view = seat.view
        self._scene = scenes.present(self._view)
        self._chosen = 0
        self._chosen_in: View | None = None
        self._aside = self._status = ""
        self._question: Question | None = None
        self._hinting = self._agrees = False
        self._chances: list[float] = []
        self._confirmed: asyncio.Future[None] | None = None
        self._in_sight = asyncio.Event()

    def compose(self) -> ComposeResult:
        with Vertical(classes="frame"):
            yield from (Static(id=part) for part in ("header", "seats", "trick", "news", "hand"))
            yield pages.key_bar({"h": "hint", "s": "sheet", "l": "last", "?": "help", "q": "quit"})

    def on_mount(self) -> None:
        self._play()

    def on_screen_resume(self) -> None:
        self._in_sight.set()

    def on_screen_suspend(self) -> None:
        self._in_sight.clear()

    @property
    def waiting(self) -> bool:
        """For the person's move or answer, or for them to have read the round's points."""
        return self._confirmed is not None and not self._confirmed.done()

    @property
    def _legal(self) -> list[Move]:
        return self._view.legal_moves if self.waiting and not (self._scene.scored or self._question) else []

    @property
    def _choices(self) -> list[Move]:
        return _offered(self._view) if self._legal else []

    @work
    async def _play(self) -> None:
        seat = self._seat
        while not seat.over:
            self._show(scenes.present(self._view))
            if not any(bid is not None for bid in self._view.round.bids):
                await self._rest(1)
            try:
                if seat.question:
                    await self._ask_consent(seat.question)
                elif seat.may_move and not seat.outdated:
                    await self._human_move()
                else:
                    await self._others_move()
            except Problem as problem:
                self.app.exit(problem)
                return
            for scene in (
                scenes.after_move(self._view, seat.view) if one_move_apart(self._view, seat.view) else ()
            ):
                if scene.scored:
                    self._view = seat.view
                self._show(scene)
                await (self._confirmation() if scene.scored else self._rest(scene.beats))
            self._view = seat.view
        await self._in_sight.wait()
        self.dismiss()

    async def _rest(self, beats: float) -> None:
        await asyncio.sleep(beats * BEAT_SECONDS[self.speed])
        await self._in_sight.wait()

    async def _confirmation(self, too_late: Callable[[], bool] = lambda: False) -> bool:
        """Whether it came in time."""
        self._aside, self._chances = "", []
        self._confirmed = asyncio.get_running_loop().create_future()
        self._draw()
        while self.waiting and not too_late():
            await asyncio.wait([self._confirmed], timeout=SECONDS_BETWEEN_LOOKS)
            if self.waiting and self._seat.seconds_left is not None:
                self._draw()
        confirmed, self._confirmed, self._aside = self._confirmed.done(), None, ""
        return confirmed

    async def _ask_consent(self, question: Question) -> None:
        self._question = question
        if await self._confirmation(lambda: self._seat.coming_question != question):
            self._seat.answer(question, self._agrees)
        self._question = None
        # Answered or withdrawn, the table's next state shows it.
        await self._others_move()

    async def _human_move(self) -> None:
        view = self._view
        choices = _offered(view)
        # News from a server's table interrupts the choice, which stands while the position does.
        if view != self._chosen_in:
            self._chosen, self._chosen_in = choices.index(view.legal_moves[0]), view
        if await self._confirmation(lambda: self._seat.outdated):
            self._seat.play(choices[self._chosen])

    async def _others_move(self) -> None:
        move = in_daemon_thread(self._seat.await_others)
        while not (await asyncio.wait([move], timeout=_SECONDS_BEFORE_THINKING_SHOWS))[0]:
            thinking = say("terminal-thinking", name=self._view.players[self._view.to_move or 0])
            if self._seat.trouble or not self._aside or self._aside == self._status:
                self._status = words.refusal(self._seat.trouble) if self._seat.trouble else thinking
                self._remark(self._status)
        self._aside = "" if self._aside == self._status else self._aside
        move.result()()

    def _show(self, scene: scenes.Scene) -> None:
        self._scene = scene
        self._draw()

    def _remark(self, text: str) -> None:
        self._aside = text
        self._draw()

    def _draw(self) -> None:
        scene, coloured = self._scene, not self.app.no_color
        middle = drawing.round_scores(scene.round) if scene.scored else drawing.trick(scene, coloured)
        hand = drawing.hand(scene, self._legal, self._chosen, coloured)
        if self._legal and scene.round.bidding:
            buttons = drawing.centred(
                [Text(), *drawing.bid_buttons(scene.round, self._chosen, self._chances)]
            )
            # The blind round's cards lie on the table, which leaves the hand's place free.
            middle, hand = (middle, buttons) if scene.round.blind else (buttons, hand)
        parts = {
            "header": drawing.header(self._view, scene.round),
            "seats": drawing.seats(self._view.players, self._seat.levels, scene),
            "trick": middle,
            "news": Text(self._news()),
            "hand": hand,
        }
        for part, text in parts.items():
            self.query_one(f"#{part}", Static).update(text, layout=False)

    def _news(self) -> str:
        scene = self._scene
        if self._question:
            proposal = drawing.fitted(words.proposal(self._question), drawing.WIDTH - 2).plain.strip()
            return f"{proposal}\n{words.yes_or_no('join-ask-consent')}"
        if self._aside:
            return self._aside
        if scene.scored:
            outcome = words.outcome(scene.round, HUMAN)
            news = say(f"terminal-round-{outcome}", points=scene.round.score.points[HUMAN])
        elif self._legal:
            news = say("terminal-choose-bid" if scene.round.bidding else "terminal-choose-card")
            news = words.with_clock(news, self._seat.seconds_left)
        else:
            news = scene.news
        if self._seat.trouble:
            return f"{news}\n{words.refusal(self._seat.trouble)}"
        if self._legal and (forbidden := scene.round.forbidden_bid) is not None:
            return f"{say('terminal-forbidden', bid=forbidden)}\n{news}"
        return f"{say('terminal-blind')}\n{news}" if scene.round.blind and scene.round.bidding else news

    def _choose(self, index: int) -> None:
        if index < len(self._choices):
            self._chosen = index
            self._draw()

    def action_step(self, by: int) -> None:
        if legal := [index for index, move in enumerate(self._choices) if move in self._legal]:
            position = legal.index(self._chosen) if self._chosen in legal else -1
            self._choose(legal[(position + by) % len(legal)])

    def action_digit(self, digit: int) -> None:
        if not self._view.round.bidding:
            self._choose((digit - 1) % 10)
        elif (self._chosen, digit) == (1, 0) and 10 in self._choices:
            self._choose(10)
        else:
            self._choose(digit)

    def on_key(self, event: events.Key) -> None:
        agrees = words.agrees((event.character or "").lower()) if self._question else None
        if agrees is not None and self._confirmed and self.waiting:
            # In Italian the yes is also the score sheet's key.
            event.stop()
            self._agrees = agrees
            self._confirmed.set_result(None)

    def on_click(self, event: events.Click) -> None:
        """One click lifts a card, and a second plays it."""
        choice = event.style.meta.get("choice")
        if self._scene.scored or choice == self._chosen:
            self.action_confirm()
        elif choice is not None:
            self._choose(choice)

    def action_confirm(self) -> None:
        if self._confirmed is None or not self.waiting or self._question:
            return
        try:
            if self._legal:
                check_move(self._view.round, self._view.hand, self._choices[self._chosen])
        except IllegalMove as rule:
            self._remark(words.refusal(rule))
        else:
            self._confirmed.set_result(None)

    @work
    async def action_hint(self) -> None:
        if not self._legal or self._hinting:
            return
        if not self._seat.hints:
            self._remark(say("coach-no-hints"))
            return
        view, self._hinting = self._view, True
        self._remark(say("terminal-hint-coming"))
        try:
            await in_daemon_thread(self._seat.note_hint)
            advice = await in_daemon_thread(lambda: words.hint(view))
        except Problem as problem:
            self._remark(words.refusal(problem))
            return
        finally:
            self._hinting = False
        if view is self._view and self._legal:
            self._chosen, self._chances = self._choices.index(advice.move), advice.chances
            self._remark(advice.lines[0])

    def action_last_trick(self) -> None:
        last = words.last_trick(self._view)
        self._remark("" if self._aside == last else last)

    def action_speed(self) -> None:
        speeds = list(BEAT_SECONDS)
        self.speed = speeds[(speeds.index(self.speed) + 1) % len(speeds)]
        self._remark(f"{say('terminal-setup-speed')}: {say(f'terminal-speed-{self.speed}')}")

    def action_sheet(self) -> None:
        self.app.push_screen(pages.sheet(self._view))

    def action_help(self) -> None:
        self.app.push_screen(pages.help_page(self._view, self._seat.place))
