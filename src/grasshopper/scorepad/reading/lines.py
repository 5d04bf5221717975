"""From the rows under a header, in either shape, to each game's lines: one for each player and round."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from grasshopper.errors import Problem
from grasshopper.names import name_key
from grasshopper.rules import MAX_PLAYERS, Rules
from grasshopper.scorepad.reading.grid import Row, Unsaved, name_in, short, whole_number
from grasshopper.scorepad.reading.headers import Header, Seat, header_at
from grasshopper.scorepad.reading.words import BLIND, column_of, is_nobody, is_summary, key

# The blind round may be written as a word. Its number follows from the round before it.
_BLIND_ROUND = -1
_ROUND = re.compile(r"([^\d(\-−]*)(\d{1,3})(?:st|nd|rd|th|re|ère|e|ème|ª|º|°|a)?\b([^\d(]*)(?:\(.*\))?")
_MOST_ROWS_OF_A_GAME = MAX_PLAYERS * Rules().round_count
_ABOUT = ("game", "date", "played_at", "max_hand", "lead", "first_dealer", "ended_early")


class Line(NamedTuple):
    row: int
    round: int
    player: str
    bid: str
    tricks: str


@dataclass(slots=True)
class Written:
    """One game as it stands in the file, not checked yet."""

    lines: list[Line] = field(default_factory=list)
    # For each optional column, the values that it has, and the first row of each.
    about: dict[str, dict[str, int]] = field(default_factory=dict)
    # Every date in the file: one such as 25/12/2025 tells how 01/02/2026 is meant.
    all_dates: set[str] = field(default_factory=set)

    @property
    def is_blank(self) -> bool:
        return not any(line.bid or line.tricks for line in self.lines)


def games_in(rows: Sequence[Row]) -> list[Written] | None:
    """None when there is no header."""
    games: list[Written] = []
    latest: dict[str, tuple[Written, object]] = {}
    dates: set[str] = set()
    sections = _sections(rows)
    for section, (header, body) in enumerate(sections):
        about = [(column, header.columns[column]) for column in _ABOUT if column in header.columns]
        label = date = ""
        for row, lines in _lines(header, body):
            # A value that is written once, or merged downward, holds for the rows below.
            label = row[header.columns.get("game")] or label
            date = row[header.columns.get("date")] or date
            game, place = latest.get(label.casefold(), (None, None))
            if game is None or (place != (section, date) and _starts_again(game, lines[0])):
                game = Written(all_dates=dates)
                games.append(game)
            latest[label.casefold()] = game, (section, date)
            _add(game, lines)
            for column, at in about:
                if cell := (date if column == "date" else row[at]):
                    game.about.setdefault(column, {}).setdefault(cell, row.number)
            dates.add(date)
    return games if sections else None


def _starts_again(game: Written, line: Line) -> bool:
    if line.round != 1:
        return False
    players = {name_key(each.player) for each in game.lines[:_MOST_ROWS_OF_A_GAME] if each.round == 1}
    return bool(players) and (game.lines[-1].round > 1 or name_key(line.player) in players)


def _add(game: Written, lines: list[Line]) -> None:
    if lines[0].round == _BLIND_ROUND:
        # Rounds come in pairs, so the blind one has an even number.
        last = game.lines[-1].round if game.lines else 1
        lines = [each._replace(round=last + last % 2) for each in lines]
    game.lines += lines


def _sections(rows: Sequence[Row]) -> list[tuple[Header, list[Row]]]:
    """Each header with the rows below it. Games may stand under one another, each with its own."""
    sections: list[tuple[Header, list[Row]]] = []
    index = 0
    while index < len(rows):
        if header := header_at(rows, index):
            sections.append((header, []))
            index += header.takes_next_row
        elif sections:
            sections[-1][1].append(rows[index])
        index += 1
    return sections


def _lines(header: Header, body: list[Row]) -> Iterator[tuple[Row, list[Line]]]:
    columns = header.columns
    seats = [seat for seat in header.seats if not _is_sum(seat, header.seats, body)]
    counted = [at for seat in seats for at in (seat.bid, seat.tricks)] or [columns["bid"], columns["tricks"]]
    above: list[Row] = []
    number = None
    for row in body:
        written = row[columns["round"]]
        stated = _round_number(written)
        if stated is None and _is_no_round(row, header, counted, above):
            continue
        if stated is None and (written or seats or number is None):
            raise _no_round(row.number, written)
        number = stated if stated is not None else number
        assert number is not None
        _check_width(row, header)
        above.append(row)
        if seats:
            yield row, [Line(row.number, number, s.name, row[s.bid], row[s.tricks]) for s in seats]
        elif name := row[columns["player"]]:
            yield row, [Line(row.number, number, name_in(name, row.number), *(row[at] for at in counted))]
        elif any(row[at] for at in counted):
            raise Problem("sheet-no-player", row=row.number)


def _round_number(cell: str) -> int | None:
    """The number in `3`, `3.`, `3rd`, `Round 3`, `3. kör` or `20 (blind)`."""
    number = whole_number(cell)
    if number is not None:
        return number if number >= 0 else None
    if key(cell) in BLIND:
        return _BLIND_ROUND
    match = _ROUND.fullmatch(cell[:60]) if type(cell) is not Unsaved else None
    if match and all(_says_round(words) for words in (match[1], match[3])):
        return int(match[2])
    return None


def _says_round(words: str) -> bool:
    return key(words) in ("", "r", "no", "nr") or key(words) in BLIND or column_of(words) == "round"


def _is_no_round(row: Row, header: Header, counted: list[int], above: list[Row]) -> bool:
    """Whether a row with no round's number is a remark or a row of totals."""
    written = row[header.columns["round"]]
    numbers = [whole_number(row[at]) for at in counted]
    column = None if header.seats else header.columns["player"]
    has_numbers = any(number is not None for number in numbers)
    if not has_numbers and (written or not row[column]):
        return True
    recent = above[-_MOST_ROWS_OF_A_GAME:]
    theirs = [each for each in recent if row[column] and each[column] == row[column]]
    if is_summary(written) or (not written and not theirs and any(map(is_summary, row.cells))):
        return True
    if not written and row[column] and _waits_for(row[column], recent, header):
        return False
    return not has_numbers or (len(recent) > 1 and _sums_of(theirs or recent, counted, numbers))


def _waits_for(player: str, above: list[Row], header: Header) -> bool:
    """Whether the round above lacks this player. Its number may stand beside its first player alone."""
    round_column, player_column = header.columns["round"], header.columns["player"]
    latest = ""
    for row in reversed(above):
        if latest and row[round_column] != latest:
            break
        if row[player_column] == player:
            return False
        latest = row[round_column]
    return bool(above)


def _sums_of(rows: list[Row], counted: list[int], numbers: list[int | None]) -> bool:
    sums = (sum(whole_number(row[at]) or 0 for row in rows) for at in counted)
    return all(number in (None, total) for number, total in zip(numbers, sums, strict=True))


def _is_sum(seat: Seat, seats: Sequence[Seat], body: list[Row]) -> bool:
    """A pair such as "Total bid" and "Total tricks" is a player's unless it is the sum of the others'."""
    if not is_nobody(seat.name):
        return False
    others = [each.tricks for each in seats if each is not seat]
    rounds = (
        row for row in body if all(whole_number(row[at]) is not None for at in (seat.tricks, *others[:1]))
    )
    sums = {
        whole_number(row[seat.tricks]) == sum(whole_number(row[at]) or 0 for at in others) for row in rounds
    }
    return sums == {True} if sums else is_summary(seat.name)


def _check_width(row: Row, header: Header) -> None:
    """`2,0` between commas is two cells, and every cell after it would slip into the wrong column."""
    width = header.row.width
    if width is not None and any(whole_number(cell) is not None for cell in row.cells[width:]):
        raise Problem("sheet-row-too-long", row=row.number, found=len(row.cells), columns=width)


def _no_round(row: int, cell: str) -> Problem:
    if type(cell) is Unsaved:
        return Problem("sheet-unsaved-formula", row=row, found=short(cell))
    return (
        Problem("sheet-not-a-round", row=row, found=short(cell))
        if cell
        else Problem("sheet-no-round", row=row)
    )
