"""What waits for a person at a table. The start page, the badge and the notifications all show this."""

from typing import Generic, Literal, NamedTuple, TypeVar

from grasshopper.table.state import Player, Table

# What the table cannot go on without, and then what is only news.
Duty = Literal["question", "clock", "turn"]
Wait = Duty | Literal["started", "resumed", "ended", "rematch"]
Kind = TypeVar("Kind", bound=Wait, covariant=True)
# The last part of a clock's time, in which its player is warned.
_WARNING_SHARE = 0.2
# A shorter clock is over before a warning could help.
_SHORTEST_WARNED = 60


class Notice(NamedTuple, Generic[Kind]):
    kind: Kind
    # Another one of this kind has another id.
    id: str


def _is_pastime(table: Table) -> bool:
    """Only bots wait for it."""
    return table.against_bots_alone and table.pace == "live" and not table.club


def duty_of(table: Table, player: Player, now: float) -> Notice[Duty] | None:
    if table.proposal and player in table.undecided:
        return Notice("question", f"question {table.proposal.id}")
    if table.awaited is not player or table.awaited_bot or _is_pastime(table):
        return None
    is_urgent = (warning := warning_time(table)) is not None and now >= warning
    kind: Duty = "clock" if is_urgent else "turn"
    # After a pause the same turn is news again.
    return Notice(kind, f"{kind} {table.version} {table.news and table.news.revision}")


def news_for(table: Table, player: Player) -> Notice[Wait] | None:
    news = table.news
    return (
        None
        if news is None or player.left or _is_pastime(table)
        else Notice(news.kind, f"{news.kind} {news.revision}")
    )


def warning_time(table: Table) -> float | None:
    if table.deadline is None or (table.clock or 0) < _SHORTEST_WARNED:
        return None
    return table.deadline - _WARNING_SHARE * (table.clock or 0)


def alarm_of(table: Table) -> float | None:
    """A slow game's clock runs with nobody there, so the store must wake the table: first for the warning."""
    return (warning_time(table) or table.deadline) if table.pace == "slow" else None
