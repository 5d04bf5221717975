"""The kinds of problem that a table answers with. A plain `Problem` is bad input."""

from grasshopper.errors import Problem


class NotFound(Problem):
    pass


class NoSeat(Problem):
    """The token is missing, wrong or no longer valid."""


class NotAllowed(Problem):
    """Somebody else could do this, but not this player."""


class Conflict(Problem):
    """Not as the table stands now."""


class TooMany(Problem):
    """Past a limit of rate or number."""


class Unavailable(Problem):
    """Nothing is wrong with the request, and it can be sent again later."""
