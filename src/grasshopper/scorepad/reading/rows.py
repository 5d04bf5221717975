"""What each row under a header is: a round, the points to start on, or a remark or sum to pass over."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grasshopper.errors import Problem
from grasshopper.names import name_key
from grasshopper.rules import MAX_HAND, MAX_PLAYERS, Rules
from grasshopper.scorepad.reading.cells import HAND_SIZES, Line, bid_and_tricks, is_nothing, signed_number
from grasshopper.scorepad.reading.grid import Row, Unsaved, name_in, short, whole_number
from grasshopper.scorepad.reading.headers import Header
from grasshopper.scorepad.reading.seats import Seat
from grasshopper.scorepad.reading.words import (
    BLIND_ROUND,
    START,
    column_of,
    is_nobody,
    is_summary,
    key,
    round_number,
)

# In place of a round's number, for the points that a latecomer starts on.
START_ROUND = -2
MOST_ROWS_OF_A_GAME = MAX_PLAYERS * Rules().round_count


def rows_of(header: Header, body: list[Row]) -> list[tuple[Row, list[Line]]]:
    """The rows that count, each with its lines, and with the rounds numbered from 1."""
    found = list(_Table(header, body).rows())
    rounds = [lines for _, lines in found if lines[0].round != START_ROUND]
    numbers = [lines[0].round for lines in rounds]
    if 0 in numbers and (1 in numbers or max(numbers) == 0):
        numbers = [number + (number >= 0) for number in numbers]
    elif not header.says_round:
        numbers = _counted(rounds) or numbers
    for lines, number in zip(rounds, numbers, strict=True):
        if number != lines[0].round:
            lines[:] = [line._replace(round=number) for line in lines]
    return found


def length_by_cards(sizes: Sequence[int | None]) -> int | None:
    """The `max_hand` of a column of hand sizes, once they have begun to shrink."""
    written = tuple(size for size in sizes if size and size != BLIND_ROUND)
    length = max(written, default=0)
    return length if len(written) > length and HAND_SIZES.get(length, ())[: len(written)] == written else None


def _counted(rounds: list[list[Line]]) -> list[int] | None:
    """The rounds' numbers, if what stands in their place are hand sizes."""
    sizes: list[int] = []
    numbers = []
    players: set[str] = set()
    for first, *_ in rounds:
        if not sizes or first.round != sizes[-1] or name_key(first.player) in players:
            sizes.append(first.round)
            players = set()
        players.add(name_key(first.player))
        numbers.append(len(sizes))
    return numbers if length_by_cards(sizes) else None


class _Table:
    def __init__(self, header: Header, body: list[Row]) -> None:
        self._header, self._body = header, body
        columns = header.columns
        self._round = columns.get("round")
        self._player = None if header.seats else columns["player"]
        seats = [self._named(seat) for seat in header.seats if not self._is_sum(seat)]
        self._seats = seats or [Seat("", *map(columns.get, ("bid", "tricks", "points")))]
        # Points beside tricks may be a formula's, which scores empty cells too. So tricks come first.
        rounds = [row for row in body if self._round is None or round_number(row[self._round]) is not None]
        has_tricks = any(row[seat.tricks] for row in rounds for seat in self._seats)
        has_marks = any(row[seat.points].endswith("-") for row in rounds for seat in self._seats)
        self._by_points = not has_tricks and (has_marks or self._seats[0].tricks is None)
        self._counted = [
            at
            for seat in self._seats
            for at in (seat.bid, seat.points if self._by_points else seat.tricks)
            if at is not None
        ]
        self._above: list[Row] = []

    def rows(self) -> Iterator[tuple[Row, list[Line]]]:
        number = None
        in_summary = False
        for row in self._body:
            written = row[self._round]
            stated = round_number(written)
            if stated is None and key(written or row[0]) in START:
                if lines := self._starts(row):
                    yield row, lines
                continue
            if stated is None and self._above and self._heads_summary(row):
                in_summary = True
            if in_summary and not self._goes_on(row, stated, number):
                continue
            in_summary = False
            if self._round is None and self._is_filled(row) and not self._adds_up_above(row):
                stated = (number or 0) + 1
            if stated is None and self._is_no_round(row):
                continue
            if stated is None and (written or self._player is None or number is None):
                raise _no_round(row.number, written)
            number = stated if stated is not None else number
            assert number is not None
            self._check_width(row)
            self._above.append(row)
            if lines := [line for seat in self._seats if (line := self._line(row, number, seat))]:
                yield row, lines

    def _named(self, seat: Seat) -> Seat:
        row = self._header.row.number_at(seat.columns[0])
        return replace(seat, name=name_in(seat.name, row)) if seat.name else seat

    def _line(self, row: Row, number: int, seat: Seat) -> Line | None:
        bid, tricks, entry = row[seat.bid], row[seat.tricks], row[seat.points] if self._by_points else ""
        if is_nothing(bid) and is_nothing(tricks) and is_nothing(entry):
            bid = tricks = entry = ""
        place = row.number_at(seat.columns[0])
        if name := self._name(row, seat):
            return Line(place, number, name, bid, tricks, entry)
        if bid or tricks or entry:
            raise Problem(
                "sheet-no-player", row=place if self._player is not None else self._header.row.number
            )
        return None

    def _name(self, row: Row, seat: Seat) -> str:
        return seat.name or (row[self._player] and name_in(row[self._player], row.number))

    def _starts(self, row: Row) -> list[Line]:
        """Empty for a remark, such as the hour at which the game began."""
        lines = []
        for seat in self._seats:
            cells = [row[at] for at in reversed(seat.columns) if not is_nothing(row[at])]
            if cells and (name := self._name(row, seat)):
                lines.append(Line(row.number_at(seat.columns[0]), START_ROUND, name, "", "", cells[0]))
        return lines if any(signed_number(line.entry) is not None for line in lines) else []

    def _heads_summary(self, row: Row) -> bool:
        """Whether a second table begins here, such as one of players and their totals."""
        cells = [cell for cell in row.cells if cell]
        if len(cells) < 2 or any(cell[:1].isdigit() or cell[:1] == "-" for cell in cells):
            return False
        has_names = len({seat.name for seat in self._seats}.intersection(cells)) > 1
        return has_names or any(column_of(cell) == "player" or is_summary(cell) for cell in cells)

    def _goes_on(self, row: Row, stated: int | None, number: int | None) -> bool:
        """Whether this is the game's next row after all."""
        if stated is None or number is None or not self._is_filled(row):
            return False
        is_next = stated in (number + 1, BLIND_ROUND)
        if self._player is None:
            return is_next and not {seat.name for seat in self._seats} & set(row.cells[:3]) - {""}
        return is_next or (stated == number and self._waits_for(row[self._player]))

    def _tricks_in(self, row: Row, seat: Seat) -> int | None:
        """None unless the seat's cells could be those of a round."""
        cells = bid_and_tricks(row[seat.points]) if self._by_points else (row[seat.bid], row[seat.tricks])
        numbers = [0 if cell == "?" else whole_number(cell) for cell in cells or ("",)]
        return numbers[-1] if all(each is not None and 0 <= each <= MAX_HAND for each in numbers) else None

    def _is_filled(self, row: Row) -> bool:
        seats = [seat for seat in self._seats if any(row[at] for at in seat.columns)]
        return 2 * sum(self._tricks_in(row, seat) is not None for seat in seats) > len(seats)

    def _could_be_next(self, row: Row) -> bool:
        """Hands grow and shrink by one card, which tells a round from most penalties and totals."""
        if not self._is_filled(row) or self._player is not None or not self._above:
            return self._is_filled(row)
        now, before = (
            sum(self._tricks_in(each, seat) or 0 for seat in self._seats) for each in (row, self._above[-1])
        )
        return abs(now - before) <= 1 or any("/" in row[at] for at in self._counted)

    def _is_no_round(self, row: Row) -> bool:
        """Whether a row with no round's number is a remark, or a row of totals or penalties."""
        written, player = row[self._round], row[self._player]
        has_numbers = any(bid_and_tricks(row[at]) or whole_number(row[at]) for at in self._counted)
        if not has_numbers and (written or not player):
            return True
        is_known = any(each[self._player] == player for each in self._recent()) and player
        if is_summary(written) or (not written and not is_known and any(map(is_summary, row.cells))):
            return True
        if not written and player and self._waits_for(player):
            return False
        if type(written) is Unsaved:
            return False
        return not has_numbers or not self._could_be_next(row) or self._adds_up_above(row)

    def _recent(self) -> list[Row]:
        return self._above[-MOST_ROWS_OF_A_GAME:]

    def _waits_for(self, player: str) -> bool:
        """Whether the round above lacks this player. Its number may stand beside its first player alone."""
        latest = ""
        for row in reversed(self._recent()):
            if latest and row[self._round] != latest:
                break
            if row[self._player] == player:
                return False
            latest = row[self._round]
        return bool(self._above)

    def _adds_up_above(self, row: Row) -> bool:
        recent = self._recent()
        theirs = [each for each in recent if row[self._player] and each[self._player] == row[self._player]]
        sums = (sum(whole_number(each[at]) or 0 for each in theirs or recent) for at in self._counted)
        cells = [(row[at], total) for at, total in zip(self._counted, sums, strict=True) if row[at]]
        return len(recent) > 1 and bool(cells) and all(whole_number(cell) == total for cell, total in cells)

    def _is_sum(self, seat: Seat) -> bool:
        """A pair such as "Total bid" and "Total tricks" is a player's unless it is the sum of the others'."""
        if seat.tricks is None or not is_nobody(seat.name):
            return False
        others = [each.tricks for each in self._header.seats if each is not seat]
        rounds = (
            row
            for row in self._body
            if all(whole_number(row[at]) is not None for at in (seat.tricks, *others[:1]))
        )
        sums = {
            whole_number(row[seat.tricks]) == sum(whole_number(row[at]) or 0 for at in others)
            for row in rounds
        }
        # The pad's own export, known by this column, has no such pair.
        is_ours = "first_dealer" in self._header.columns
        return not is_ours and (sums == {True} if sums else is_summary(seat.name))

    def _check_width(self, row: Row) -> None:
        """`2,0` between commas is two cells, and every cell after it would slip into the wrong column."""
        width = self._header.row.width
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
