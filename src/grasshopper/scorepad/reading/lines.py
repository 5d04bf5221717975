"""From a grid to each game's lines: one for each player and round."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from grasshopper.errors import Problem
from grasshopper.names import name_key
from grasshopper.scorepad.reading.across import turned
from grasshopper.scorepad.reading.cells import HAND_SIZES, Line
from grasshopper.scorepad.reading.dates import date_in
from grasshopper.scorepad.reading.grid import Row
from grasshopper.scorepad.reading.headers import Header, header_at
from grasshopper.scorepad.reading.rows import MOST_ROWS_OF_A_GAME, START_ROW, TOTAL_ROW, Table, counted
from grasshopper.scorepad.reading.words import (
    ABOUT,
    BLIND_ROUND,
    COLUMNS,
    heading_key,
    order_in,
    round_number,
)

_ROWS_OF_A_TITLE = 10
# A header, the rows of its title, and the rows below it.
_Section = tuple[Header, Sequence[Row], list[Row]]


@dataclass(slots=True)
class Written:
    """One game as it stands in the file, not checked yet."""

    # Every date in the file: one such as 25/12/2025 tells how 01/02/2026 is meant.
    all_dates: set[str]
    # What a heading says of cells such as `1/2`.
    order: str | None
    lines: list[Line] = field(default_factory=list)
    starts: list[Line] = field(default_factory=list)
    # Each with the round that it stands below.
    totals: list[Line] = field(default_factory=list)
    # By round, what a column of hand sizes says.
    cards: dict[int, int] = field(default_factory=dict)
    # The round that the sheet calls blind.
    blind_round: int | None = None
    # For each optional column, the values that it has, and the first row of each.
    about: dict[str, dict[str, int]] = field(default_factory=dict)

    @property
    def carries_rules(self) -> bool:
        """An export without house rules is of a game by the rulebook."""
        return "sheet_version" in self.about or "house_rules" in self.about

    @property
    def is_blank(self) -> bool:
        return not any(line.bid or line.tricks or line.entry for line in self.lines)

    @property
    def has_only_entries(self) -> bool:
        return not self.is_blank and not any(line.tricks for line in self.lines)


def length_by_cards(cards: dict[int, int]) -> int | None:
    """The `max_hand` of a column of hand sizes, once they have begun to shrink."""
    sizes = tuple(size for size in cards.values() if size > 0)
    length = max(sizes, default=0)
    return length if len(sizes) > length and HAND_SIZES.get(length, ())[: len(sizes)] == sizes else None


def games_in(rows: Sequence[Row]) -> list[Written] | None:
    """None when there is no header."""
    sections = _sections(rows) or _sections(turned(rows))
    if sections and "round" not in sections[0][0].columns:
        # Rounds that are numbered across the top are surer than ones that are only counted down the page.
        with suppress(Problem):
            sections = _sections(turned(rows)) or sections
    games: list[Written] = []
    # By its label, the latest game, and the section and date that it was last seen under.
    latest: dict[str, tuple[Written, object]] = {}
    dates: set[str] = set()
    for index, (header, title, body) in enumerate(sections):
        dated = {day: row.number for row in title if (day := date_in(row.cells))}
        order = order_in([cell for row in (header.row, *title) for cell in row.cells])
        label, date, game, waiting = "", next(reversed(dated), ""), None, []
        for row, lines, cards in _numbered(header, body):
            about = {column: row[header.columns.get(column)] for column in ABOUT}
            if lines[0].round in (START_ROW, TOTAL_ROW):
                # It belongs to the game that it names, or else to the one that it stands in or before.
                owner = latest.get(about["game"].casefold(), (None,))[0] if about["game"] else game
                if owner is None:
                    waiting += lines
                else:
                    _add(owner, lines)
                continue
            # A value that is written once, or merged downward, holds for the rows below.
            label, date = about["game"] or label, about["date"] or date
            game, place = latest.get(label.casefold(), (None, None))
            if game is None or (place != (index, date) and _starts_again(game, lines[0])):
                games.append(game := Written(dates, order))
            latest[label.casefold()] = game, (index, date)
            _add(game, [*waiting, *lines])
            waiting = []
            if cards == BLIND_ROUND:
                game.blind_round, cards = game.lines[-1].round, 1
            game.cards |= {game.lines[-1].round: cards} if cards else {}
            dates.add(date)
            for column, cell in (about | {"date": date}).items():
                if cell:
                    game.about.setdefault(column, {}).setdefault(cell, dated.get(cell, row.number))
    return games if sections else None


def _numbered(header: Header, body: list[Row]) -> Iterator[tuple[Row, list[Line], int | None]]:
    """With the rounds counted from 1, and with the hand size where the row has one."""
    found = list(Table(header, body).rows())
    rounds = [lines for _, lines in found if lines[0].round not in (START_ROW, TOTAL_ROW)]
    numbers = written = [lines[0].round for lines in rounds]
    corner, cards = header.columns.get("round"), header.columns.get("cards")
    # Under `#`, `Hand` or nothing there may be hand sizes.
    says_round = heading_key(header.row[corner]) in COLUMNS["round"][:-1]
    if 0 in written and (1 in written or max(written) == 0):
        numbers = [number + (number >= 0) for number in written]
    elif corner is not None and not says_round:
        sizes = dict(zip(counted(rounds), written, strict=True))
        if corner == cards or length_by_cards(sizes):
            numbers, cards = counted(rounds), corner
    for lines, number in zip(rounds, numbers, strict=True):
        lines[:] = [line._replace(round=number) for line in lines] if number != lines[0].round else lines
    return ((row, lines, round_number(row[cards])) for row, lines in found)


def _starts_again(game: Written, line: Line) -> bool:
    players = {name_key(each.player) for each in game.lines[:MOST_ROWS_OF_A_GAME] if each.round == 1}
    return (
        line.round == 1 and bool(players) and (game.lines[-1].round > 1 or name_key(line.player) in players)
    )


def _add(game: Written, lines: list[Line]) -> None:
    for line in lines:
        last = game.lines[-1].round if game.lines else 0
        if line.round == START_ROW:
            game.starts.append(line)
        elif line.round == TOTAL_ROW:
            game.totals.append(line._replace(round=last))
        elif line.round == BLIND_ROUND:
            game.blind_round = game.blind_round or last + 1
            game.lines.append(line._replace(round=game.blind_round))
        else:
            game.lines.append(line)


def _sections(rows: Sequence[Row]) -> list[_Section]:
    """Games may stand under one another, each with its own header."""
    sections: list[_Section] = []
    index = since_round = 0
    while index < len(rows):
        if header := header_at(rows, index):
            sections.append((header, rows[max(since_round, index - _ROWS_OF_A_TITLE) : index + 1], []))
            index += header.takes_next_row
        elif sections:
            sections[-1][2].append(rows[index])
            if round_number(rows[index][sections[-1][0].columns.get("round", 0)]) is not None:
                since_round = index + 1
        index += 1
    return sections
