"""From a grid to each game's lines: one for each player and round."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from grasshopper.errors import Problem
from grasshopper.names import name_key
from grasshopper.scorepad.reading.across import turned
from grasshopper.scorepad.reading.cells import Line
from grasshopper.scorepad.reading.dates import date_in
from grasshopper.scorepad.reading.grid import Row
from grasshopper.scorepad.reading.headers import Header
from grasshopper.scorepad.reading.rows import MOST_ROWS_OF_A_GAME, START_ROUND, length_by_cards, rows_of
from grasshopper.scorepad.reading.words import BLIND_ROUND, order_in, round_number

_ABOUT = (
    *("game", "date", "played_at", "max_hand", "lead", "first_dealer", "ended_early"),
    *("sheet_version", "away", "bots", "revision"),
)
_ROWS_OF_A_TITLE = 10
HeaderFinder = Callable[[Sequence[Row], int], Header | None]


@dataclass(slots=True)
class Written:
    """One game as it stands in the file, not checked yet."""

    lines: list[Line] = field(default_factory=list)
    starts: list[Line] = field(default_factory=list)
    # For each optional column, the values that it has, and the first row of each.
    about: dict[str, dict[str, int]] = field(default_factory=dict)
    # Every date in the file: one such as 25/12/2025 tells how 01/02/2026 is meant.
    all_dates: set[str] = field(default_factory=set)
    # What a heading says of cells such as `1/2`, and what a column of hand sizes says of the length.
    order: str | None = None
    max_hand: int | None = None

    @property
    def is_blank(self) -> bool:
        return not any(line.bid or line.tricks or line.entry for line in self.lines)

    @property
    def has_only_entries(self) -> bool:
        return not self.is_blank and not any(line.tricks for line in self.lines)


@dataclass(slots=True)
class _Section:
    header: Header
    title: Sequence[Row]
    body: list[Row] = field(default_factory=list)


def games_in(rows: Sequence[Row], header_at: HeaderFinder) -> list[Written] | None:
    """None when there is no header."""
    sections = _sections(rows, header_at)
    if not sections:
        sections = _sections(turned(rows), header_at)
    elif "round" not in sections[0].header.columns:
        # Rounds that are numbered across the top are surer than ones that are only counted down the page.
        with suppress(Problem):
            sections = _sections(turned(rows), header_at) or sections
    games: list[Written] = []
    latest: dict[str, tuple[Written, object]] = {}
    dates: set[str] = set()
    for index, section in enumerate(sections):
        header = section.header
        about = [(column, header.columns[column]) for column in _ABOUT if column in header.columns]
        title = [(found, row.number) for row in section.title if (found := date_in(row.cells))]
        order = header.order or order_in([cell for row in section.title for cell in row.cells])
        found_rows = rows_of(header, section.body)
        max_hand = _length(header, found_rows)
        label, date = "", title[-1][0] if title else ""
        game, waiting = None, []
        for row, lines in found_rows:
            if lines[0].round == START_ROUND:
                # It belongs to the game that it names, or else to the one that it stands in or before.
                named = latest.get(row[header.columns.get("game")].casefold(), (None, None))[0]
                is_above = game is None or (row[header.columns.get("game")] and named is None)
                waiting += lines if is_above else []
                if game is not None and not is_above:
                    (named or game).starts.extend(lines)
                continue
            # A value that is written once, or merged downward, holds for the rows below.
            label = row[header.columns.get("game")] or label
            date = row[header.columns.get("date")] or date
            game, place = latest.get(label.casefold(), (None, None))
            if game is None or (place != (index, date) and _starts_again(game, lines[0])):
                game = Written(all_dates=dates, order=order, max_hand=max_hand)
                games.append(game)
                if title and date == title[-1][0]:
                    game.about["date"] = dict(title[-1:])
            latest[label.casefold()] = game, (index, date)
            _add(game, lines)
            game.starts += waiting
            waiting = []
            for column, at in about:
                if cell := (date if column == "date" else row[at]):
                    game.about.setdefault(column, {}).setdefault(cell, row.number)
            dates.add(date)
    return games if sections else None


def _length(header: Header, rows: list[tuple[Row, list[Line]]]) -> int | None:
    column = header.columns.get("cards", None if header.says_round else header.columns.get("round"))
    if column is None:
        return None
    sizes = {lines[0].round: round_number(row[column]) for row, lines in rows if row[column]}
    return length_by_cards([size for number, size in sizes.items() if number != START_ROUND])


def _starts_again(game: Written, line: Line) -> bool:
    if line.round != 1:
        return False
    players = {name_key(each.player) for each in game.lines[:MOST_ROWS_OF_A_GAME] if each.round == 1}
    return bool(players) and (game.lines[-1].round > 1 or name_key(line.player) in players)


def _add(game: Written, lines: list[Line]) -> None:
    if lines[0].round == BLIND_ROUND:
        # Rounds come in pairs, so the blind one has an even number.
        last = game.lines[-1].round if game.lines else 1
        lines = [each._replace(round=last + last % 2) for each in lines]
    game.lines += lines


def _sections(rows: Sequence[Row], header_at: HeaderFinder) -> list[_Section]:
    """Each header with the rows below it. Games may stand under one another, each with its own."""
    sections: list[_Section] = []
    index = 0
    while index < len(rows):
        if header := header_at(rows, index):
            above = rows[max(0, index - _ROWS_OF_A_TITLE) : index + 1]
            sections.append(_Section(header, _title(above, sections[-1].header if sections else None)))
            index += header.takes_next_row
        elif sections:
            sections[-1].body.append(rows[index])
        index += 1
    return sections


def _title(above: Sequence[Row], before: Header | None) -> Sequence[Row]:
    """The rows since the last round of the table before."""
    column = before.columns.get("round", 0) if before else None
    rounds = [at for at, row in enumerate(above) if before and round_number(row[column]) is not None]
    return above[rounds[-1] + 1 :] if rounds else above
