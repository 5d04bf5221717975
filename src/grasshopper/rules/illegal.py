"""The error for a move that breaks the rules. Its words are the `illegal-` messages in the Fluent files."""

from grasshopper.errors import Problem


class IllegalMove(Problem):
    """A move that the rules forbid. The message names the rule, and `code` is its stable id."""
