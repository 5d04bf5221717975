"""Screens that only show something: the score sheet, the help, the end of the game and its review."""

from collections.abc import Mapping
from typing import ClassVar

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import Screen
from textual.widgets import Static

from grasshopper.errors import Problem
from grasshopper.locales import say
from grasshopper.rules import View
from grasshopper.terminal import drawing, review, words
from grasshopper.terminal.seats import Place, Seat
from grasshopper.workers import in_daemon_thread


class Page(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,enter,space,s,question_mark,q", "dismiss")]

    def __init__(self, body: Text, footer: Text, *, prose: bool = False) -> None:
        super().__init__()
        self._body, self._footer, self._prose = body, footer, prose

    def compose(self) -> ComposeResult:
        with Vertical(classes="frame"):
            with VerticalScroll(classes="body"):
                yield Static(self._body, classes="prose" if self._prose else "")
            yield Static(self._footer, classes="keys")

    def on_click(self) -> None:
        self.dismiss()


def key_bar(keys: Mapping[str, str]) -> Static:
    labels = ((key, say(f"terminal-key-{what}")) for key, what in keys.items())
    return Static(drawing.keys(*labels), classes="keys")


def _back() -> Text:
    return drawing.keys(("Esc", say("terminal-key-back")))


def sheet(view: View) -> Page:
    legend = say("terminal-sheet-legend" if view.rules.scoring.grasshopper else "terminal-sheet-legend-plain")
    return Page(drawing.sheet(view), Text(f"{legend}  ", drawing.FADED) + _back())


def help_page(view: View, place: Place) -> Page:
    paragraphs = [*words.rules(view), say("terminal-notation"), say("terminal-table-help", place=place)]
    return Page(Text("\n\n".join(paragraphs)), _back(), prose=True)


class ReviewScreen(Screen[None]):
    """The rounds come as they are worked out, and then the summary goes on top."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,enter,r,q", "dismiss")]

    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self._seat = seat

    def compose(self) -> ComposeResult:
        with Vertical(classes="frame"):
            with VerticalScroll(classes="body review"):
                yield Static(Text(f"{say('coach-reviewing')}…"), id="summary")
                yield Static(id="rounds")
            yield key_bar({"↑ ↓": "scroll", "Esc": "back"})

    @work
    async def on_mount(self) -> None:
        rounds: list[Text] = []
        try:
            async for part in review.parts_of(*await in_daemon_thread(self._seat.ended_game)):
                if part.is_summary:
                    self._fill("#summary", part.lines)
                else:
                    rounds += part.lines
                    self._fill("#rounds", rounds)
        except Problem as problem:
            self._fill("#summary", [Text(words.refusal(problem))])

    def _fill(self, part: str, lines: list[Text]) -> None:
        self.query_one(part, Static).update(Text("\n").join(lines))


class EndScreen(Screen[None]):
    """Dismissed when the person wants another game."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "another"),
        Binding("r", "review"),
        Binding("s", "sheet"),
        Binding("q,escape", "app.quit"),
    ]

    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self._seat, self._view, self._offers_another = seat, seat.view, seat.place == "here"

    def compose(self) -> ComposeResult:
        keys = [
            ("r", say("terminal-key-review")),
            ("s", say("terminal-key-sheet")),
            *[("n", say("terminal-new-game"))] * self._offers_another,
            ("q", say("terminal-key-quit")),
        ]
        with Vertical(classes="frame"):
            with VerticalScroll(classes="body"):
                yield Static(Text(words.winners(self._view)), classes="title")
                yield Static(drawing.podium(self._view))
                yield Static(Text("\n".join(words.ranking(self._view))), classes="prose")
            yield Static(drawing.keys(*keys), classes="keys")

    def action_another(self) -> None:
        if self._offers_another:
            self.dismiss()

    def action_review(self) -> None:
        self.app.push_screen(ReviewScreen(self._seat))

    def action_sheet(self) -> None:
        self.app.push_screen(sheet(self._view))
