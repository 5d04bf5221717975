"""The full-screen game: from the start, to the table, to the podium, and round again."""

import os
from typing import ClassVar

from textual import work
from textual.app import App
from textual.binding import Binding, BindingType

from grasshopper.errors import Problem
from grasshopper.terminal.pages import EndScreen
from grasshopper.terminal.saves import Saves
from grasshopper.terminal.seats import Seat, SoloSeat
from grasshopper.terminal.solo import Setup, SoloGame
from grasshopper.terminal.start import ResumeScreen, SetupScreen
from grasshopper.terminal.table import TableScreen


class BaseApp(App[Problem]):
    """It returns the problem that has ended it, if one has."""

    TITLE = "Grasshopper"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self) -> None:
        # An empty NO_COLOR asks for nothing. Otherwise, only in its ANSI mode does Textual send no greys.
        if not os.environ.get("NO_COLOR"):
            os.environ.pop("NO_COLOR", None)
        super().__init__(ansi_color="NO_COLOR" in os.environ)


class RemoteApp(BaseApp):
    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self._seat = seat

    @work
    async def on_mount(self) -> None:
        await self.push_screen_wait(TableScreen(self._seat, "normal"))
        self.push_screen(EndScreen(self._seat))


class GrasshopperApp(BaseApp):
    def __init__(self, setup: Setup, saves: Saves, offered: list[SoloGame], speed: str, notice: str) -> None:
        super().__init__()
        self._saves, self._offered = saves, offered
        self._setup, self._speed, self._notice = setup, speed, notice

    @work
    async def on_mount(self) -> None:
        setup, speed, notice, solo = self._setup, self._speed, self._notice, None
        if self._offered:
            solo = await self.push_screen_wait(ResumeScreen(self._saves, self._offered, notice))
        while True:
            if solo is None:
                setup, speed = await self.push_screen_wait(SetupScreen(setup, speed, notice))
                solo = SoloGame.start(setup)
            self._saves.keep(solo)
            seat = SoloSeat(solo, self._saves)
            table = TableScreen(seat, speed)
            await self.push_screen_wait(table)
            view = solo.view
            await self.push_screen_wait(EndScreen(seat))
            setup = Setup(view.players[0], solo.levels, view.rules)
            speed, notice, solo = table.speed, "", None
