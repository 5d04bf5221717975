"""Screens that only show something: the score sheet, the help and the end of the game."""

from collections.abc import Mapping
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import Screen
from textual.widgets import Static

from grasshopper.locales import say
from grasshopper.rules import View
from grasshopper.terminal import drawing, words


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
    return Page(drawing.sheet(view), Text(f"{say('terminal-sheet-legend')}  ", drawing.FADED) + _back())


def help_page(view: View) -> Page:
    paragraphs = [*words.rules(view), say("terminal-notation"), say("terminal-table-help")]
    return Page(Text("\n\n".join(paragraphs)), _back(), prose=True)


class EndScreen(Screen[None]):
    """Dismissed when the person wants another game."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "dismiss"),
        Binding("s", "sheet"),
        Binding("q,escape", "app.quit"),
    ]

    def __init__(self, view: View, offers_another: bool = True) -> None:
        super().__init__()
        self._view, self._offers_another = view, offers_another

    def compose(self) -> ComposeResult:
        keys = [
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

    def action_sheet(self) -> None:
        self.app.push_screen(sheet(self._view))
