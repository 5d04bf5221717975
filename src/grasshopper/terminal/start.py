"""Before the game: going on with a saved one, or setting up a new one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, Generic, TypeVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input, Static

from grasshopper import bots
from grasshopper.errors import Problem
from grasshopper.locales import say
from grasshopper.names import MAX_NAME_LENGTH, clean_name
from grasshopper.rules import LEADS, MAX_HAND, MAX_PLAYERS, Rules
from grasshopper.terminal import drawing, pages, words
from grasshopper.terminal.saves import Saves
from grasshopper.terminal.solo import Setup, SoloGame
from grasshopper.terminal.table import BEAT_SECONDS

Value = TypeVar("Value")
_MOVING: list[BindingType] = [Binding("up", "app.focus_previous"), Binding("down", "app.focus_next")]
_LABEL_WIDTH = 20


class Chooser(Widget, Generic[Value], can_focus=True):
    """A labelled row that steps through its options, and reads the same without colour."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("left", "step(-1)"), Binding("right,space", "step(1)")]

    class Changed(Message):
        pass

    def __init__(self, label: str, options: Mapping[Value, str], value: Value) -> None:
        super().__init__()
        self.label, self.options, self.value = label, options, value

    def render(self) -> Text:
        label = Text(self.label, drawing.FADED)
        label.truncate(_LABEL_WIDTH, overflow="ellipsis", pad=True)
        style = f"bold reverse {drawing.GOLD}" if self.has_focus else ""
        return Text.assemble(label, (f"‹ {self.options[self.value]} ›", style))

    def action_step(self, by: int) -> None:
        values = list(self.options)
        self.value = values[(values.index(self.value) + by) % len(values)]
        self.refresh()
        self.post_message(self.Changed())

    def on_click(self, event: events.Click) -> None:
        self.action_step(-1 if event.x in (_LABEL_WIDTH, _LABEL_WIDTH + 1) else 1)


class Entry(Static, can_focus=True):
    """A line that a click presses, as Enter does."""

    def __init__(self, label: str, solo: SoloGame | None = None) -> None:
        super().__init__(Text(label))
        self.solo = solo

    async def on_click(self) -> None:
        self.screen.set_focus(self)
        await self.run_action("screen.go")


def _form(rows: Sequence[Widget], button: str, notice: str, keys: Mapping[str, str]) -> Widget:
    title = (
        Static("G R A S S H O P P E R", classes="title"),
        Static(Text(say("terminal-motto")), classes="motto"),
    )
    end = Entry(button).add_class("main"), Static(Text(notice), id="notice")
    return Vertical(Vertical(*title, *rows, *end, classes="body form"), pages.key_bar(keys), classes="frame")


class ResumeScreen(Screen[SoloGame | None]):
    """Gives the saved game that was picked, or None for a new one."""

    AUTO_FOCUS = "Entry"
    BINDINGS: ClassVar[list[BindingType]] = [
        *_MOVING,
        Binding("enter,space", "go"),
        Binding("n", "dismiss"),
        Binding("delete", "discard"),
        Binding("q,escape", "app.quit"),
    ]

    def __init__(self, saves: Saves, offered: list[SoloGame], notice: str) -> None:
        super().__init__()
        self._saves, self._offered, self._notice = saves, offered, notice

    def compose(self) -> ComposeResult:
        games = (Entry(words.saved_game(solo), solo) for solo in self._offered)
        rows = [Static(Text(say("terminal-saved-games"))), *games]
        keys = {"Enter": "resume", "Del": "delete", "q": "quit"}
        yield _form(rows, say("terminal-new-game"), self._notice, keys)

    def action_go(self) -> None:
        if isinstance(self.focused, Entry):
            self.dismiss(self.focused.solo)

    def action_discard(self) -> None:
        if isinstance(entry := self.focused, Entry) and entry.solo:
            self._saves.discard(entry.solo)
            self.focus_next()
            entry.remove()


class SetupScreen(Screen[tuple[Setup, str]]):
    """Gives the choices for a new game, and the speed."""

    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        *_MOVING,
        Binding("enter", "go", priority=True),
        Binding("escape,q", "app.quit"),
    ]

    def __init__(self, setup: Setup, speed: str, notice: str) -> None:
        super().__init__()
        self._setup, self._notice = setup, notice
        levels = {name: words.level(name) for name in (*bots.LEVELS, *setup.levels)}
        self._bots = [
            Chooser(
                say("terminal-setup-bot", number=seat),
                levels if seat == 1 else {"": say("terminal-setup-nobody"), **levels},
                setup.levels[seat - 1] if seat <= len(setup.levels) else "",
            )
            for seat in range(1, MAX_PLAYERS)
        ]
        lengths = {
            (rules.hands, rules.blind): say("terminal-length", rounds=rules.round_count, cards=rules.max_hand)
            for rules in (Rules(max_hand=size) for size in range(1, MAX_HAND + 1))
        }
        own = setup.rules.hands, setup.rules.blind
        lengths.setdefault(own, say("terminal-own-deals", rounds=setup.rules.round_count))
        self._length = Chooser(say("terminal-setup-length"), lengths, own)
        leads = {lead: say(f"terminal-lead-{lead}") for lead in LEADS}
        self._lead = Chooser(say("terminal-setup-lead"), leads, setup.rules.lead)
        self._dealer = Chooser(say("terminal-setup-dealer"), self._dealers(), setup.first_dealer)
        speeds = {each: say(f"terminal-speed-{each}") for each in BEAT_SECONDS}
        self._speed = Chooser(say("terminal-setup-speed"), speeds, speed)

    def compose(self) -> ComposeResult:
        keys = {"↑↓": "move", "←→": "change", "Enter": "start", "Esc": "quit"}
        entry = Input(
            self._setup.name, say("terminal-default-name"), max_length=MAX_NAME_LENGTH, compact=True
        )
        name = Horizontal(Static(Text(say("terminal-setup-name"))), entry, id="name")
        rows: list[Widget] = [name, *self._bots, self._length, self._lead, self._dealer, self._speed]
        yield _form(rows, say("terminal-start"), self._notice, keys)

    def _dealers(self) -> dict[int | None, str]:
        dealers: dict[int | None, str] = {None: say("terminal-setup-by-lot"), 0: say("terminal-you")}
        return dealers | dict(enumerate((row.label for row in self._bots if row.value), 1))

    def on_chooser_changed(self) -> None:
        self._dealer.options = self._dealers()
        if self._dealer.value not in self._dealer.options:
            self._dealer.value = None
        self._dealer.refresh()

    def action_go(self) -> None:
        typed = self.query_one(Input).value
        try:
            name = clean_name(typed) if typed.strip() else ""
        except Problem as problem:
            self.query_one("#notice", Static).update(Text(words.refusal(problem)))
            return
        levels = tuple(row.value for row in self._bots if row.value)
        hands, blind = self._length.value
        rules = replace(self._setup.rules, lead=self._lead.value, hands=hands, blind=blind)
        setup = replace(self._setup, name=name, levels=levels, rules=rules, first_dealer=self._dealer.value)
        self.dismiss((setup, self._speed.value))
