"""Grasshopper, an unofficial digital edition of the card game Nullern. See docs/programmers/python.md."""

from grasshopper.dealing import new_game
from grasshopper.record import from_record, to_record
from grasshopper.rules import Card, Game, IllegalMove, Rules, View

__all__ = ["Card", "Game", "IllegalMove", "Rules", "View", "from_record", "new_game", "to_record"]
