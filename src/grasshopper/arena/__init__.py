"""Matches between bots, on the same deals with the seats rotated. See docs/programmers/research.md."""

from grasshopper.arena.match import BotFailure, Match
from grasshopper.arena.running import run
from grasshopper.arena.standings import Standing

__all__ = ["BotFailure", "Match", "Standing", "run"]
