"""What each row under a header is: a round, the points to start on, totals, or something to pass over."""

from collections.abc import Iterator, Sequence

from grasshopper.errors import Problem
from grasshopper.names import name_key
from grasshopper.rules import MAX_HAND, MAX_PLAYERS, MAX_ROUNDS
from grasshopper.scorepad.reading import words
from grasshopper.scorepad.reading.cells import (
    Line,
    bid_and_tricks,
    is_figure,
    is_nothing,
    is_score,
    points_in,
)
from grasshopper.scorepad.reading.grid import Row, Unsaved, name_in, refused, whole_number
from grasshopper.scorepad.reading.headers import Header
from grasshopper.scorepad.reading.seats import Seat
from grasshopper.scorepad.reading.words import BLIND_ROUND, column_of, is_summary, is_total, key, round_number

# In place of a round's number.
START_ROW, TOTAL_ROW = -2, -3
MOST_ROWS_OF_A_GAME = MAX_PLAYERS * MAX_ROUNDS
# Points, grasshoppers and totals.
_ROWS_OF_SUMS = 3


class Table:
    def __init__(self, header: Header, body: Sequence[Row]) -> None:
        self._header, self._body = header, body
        self._round, self._player = header.columns.get("round"), header.columns.get("player")
        self._seats = [
            seat._replace(name=seat.name and name_in(seat.name, header.row.number_at(seat.first)))
            for seat in header.seats
        ]
        rounds = [row for row in body if self._round is None or round_number(row[self._round]) is not None]
        # Points beside tricks may be a formula's, which scores empty cells too. So tricks come first.
        has_tricks = any(cell for row in rounds for cell in self._cells(row, "tricks"))
        has_marks = any(cell.endswith("-") for row in rounds for cell in self._cells(row, "points"))
        self._by_points = not has_tricks and (has_marks or "tricks" not in self._seats[0].columns)
        self._kinds = ("bid", "points" if self._by_points else "tricks")
        self._above: list[Row] = []
        if self._player is None:
            self._check_unread(rounds)

    def _cells(self, row: Row, *kinds: str) -> list[str]:
        return [row[seat.columns.get(kind)] for seat in self._seats for kind in kinds]

    def _check_unread(self, rounds: list[Row]) -> None:
        """The sums miss nobody who takes a trick. This finds the column of somebody who takes none."""
        read = {self._round, *(at for seat in self._seats for at in seat.columns.values())}
        for at in sorted(set(range(max((len(row.cells) for row in rounds), default=0))) - read):
            cells = [row[at] for row in rounds if row[at]]
            scores = [bid_and_tricks(cell) or () for cell in cells]
            # The same 20 down a whole page is the number of rounds, or the like.
            varies = len(set(cells)) > 1 or 1 < len(cells) < MAX_HAND
            if varies and any(map(is_score, cells)) and all("0" in each for each in scores):
                top = self._header.row
                raise refused(top[at] or cells[0], "sheet-column-unread", top.number_at(at), column=at + 1)

    def rows(self) -> Iterator[tuple[Row, list[Line]]]:
        """The rows that count, each with its lines, and with the rounds numbered as they are written."""
        number, latest = 0, ""
        # The heading of a second table, such as one of players and their totals.
        summary: Row | None = None
        for index, row in enumerate(self._body):
            label = row[self._round]
            stated = round_number(label)
            # In the long shape, a label may stand beside its first player alone.
            latest = label or (latest if row[self._player] else row[0])
            lines = []
            if stated is None and key(label or row[0]) in words.START:
                lines = self._figures(row, START_ROW)
            elif stated is None and self._above and self._heads_summary(row):
                summary = row
            elif summary and not self._goes_on(row, stated, number):
                lines = self._summed_up(row, summary)
            elif stated is None and is_total(latest):
                lines = self._figures(row, TOTAL_ROW)
            elif stated is not None or self._is_unnumbered_round(row, len(self._body) - index):
                number, summary = number + (self._round is None) if stated is None else stated, None
                lines = self._lines(row, number)
            if lines:
                yield row, lines

    def _name(self, row: Row, seat: Seat) -> str:
        return seat.name or (row[self._player] and name_in(row[self._player], row.number))

    def _lines(self, row: Row, number: int) -> list[Line]:
        width = self._header.row.width
        # `2,0` between commas is two cells, and every cell after it would slip into the wrong column.
        if width is not None and any(whole_number(cell) is not None for cell in row.cells[width:]):
            raise Problem("sheet-row-too-long", row=row.number, found=len(row.cells), columns=width)
        self._above = [*self._above[-MOST_ROWS_OF_A_GAME:], row]
        lines = []
        for seat in self._seats:
            bid, tricks, points, total = (row[seat.columns.get(kind)] for kind in words.MEASURES)
            written = (bid, tricks, points if self._by_points else "")
            bid, tricks, entry = ("", "", "") if all(map(is_nothing, written)) else written
            place = row.number_at(seat.first)
            if name := self._name(row, seat):
                lines.append(Line(place, number, name, bid, tricks, entry, points, total))
            elif bid or tricks or entry:
                place = self._header.row.number if self._player is None else place
                raise Problem("sheet-no-player", row=place)
        return lines

    def _figures(self, row: Row, kind: int) -> list[Line]:
        """One for each player. Empty for a remark, such as the hour at which the game began."""
        lines = []
        for seat in self._seats:
            cells = {what: row[at] for what, at in seat.columns.items() if not is_nothing(row[at])}
            cell = cells.get("total") or cells.get("points")
            # A figure under the bids or the tricks may be their own sum.
            if (
                cells
                and not cell
                and (kind == START_ROW or (len(cells) == 1 and not self._adds_up_above(row)))
            ):
                cell = cells.get("tricks") or cells["bid"]
            if cell and (name := self._name(row, seat)):
                lines.append(Line(row.number_at(seat.first), kind, name, points=cell))
        return lines if any(points_in(line.points) is not None for line in lines) else []

    def _heads_summary(self, row: Row) -> bool:
        cells = [cell for cell in row.cells if cell]
        if len(cells) < 2 or any(cell[:1].isdigit() or cell[:1] == "-" for cell in cells):
            return False
        has_names = len({seat.name for seat in self._seats}.intersection(cells)) > 1
        return has_names or any(column_of(cell) == "player" or is_summary(cell) for cell in cells)

    def _summed_up(self, row: Row, heading: Row) -> list[Line]:
        """The totals in a second table: beside a player's name, or under it."""
        if is_total(row[0]):
            found = list(zip(heading.cells, row.cells, strict=False))
        else:
            name = next((at for at, cell in enumerate(heading.cells) if column_of(cell) == "player"), 0)
            found = [(row[name], row[at]) for at, cell in enumerate(heading.cells) if is_total(cell)]
        return [Line(row.number, TOTAL_ROW, name, points=cell) for name, cell in found]

    def _goes_on(self, row: Row, stated: int | None, number: int) -> bool:
        """Whether this is the game's next row after all."""
        if stated is None or self._taken(row) is None:
            return False
        is_next = stated in (number + 1, BLIND_ROUND)
        if self._player is None:
            return is_next and not any(seat.name in row.cells[:3] for seat in self._seats if seat.name)
        return is_next or (stated == number and self._waits_for(row[self._player]))

    def _taken(self, row: Row) -> int | None:
        """The row's tricks. None unless most players' cells could be those of a round."""
        found = []
        for seat in self._seats:
            bid, last = (row[seat.columns.get(kind)] for kind in self._kinds)
            cells = bid_and_tricks(last) or ("",) if self._by_points else (bid, last)
            numbers = [0 if cell == "?" else whole_number(cell) for cell in cells]
            if bid or last:
                found.append(numbers[-1] if all(each in range(MAX_HAND + 1) for each in numbers) else None)
        return sum(filter(None, found)) if 2 * found.count(None) < len(found) else None

    def _is_unnumbered_round(self, row: Row, rows_left: int) -> bool:
        """False for a remark, sums or penalties. A likely round with a slip in its number is refused."""
        label, player = row[self._round], row[self._player]
        if not label and player and self._waits_for(player):
            # A row of sums has tricks in it, and its label is nobody's name.
            is_known = any(each[self._player] == player for each in self._above)
            return is_known or not is_summary(player) or self._taken(row) == 0
        if not any(map(is_figure, self._cells(row, *self._kinds))) or self._adds_up_above(row):
            return False
        if any(map(is_summary, [label] if label else row.cells)):
            return False
        taken = self._taken(row)
        if self._round is None:
            return taken is not None or (rows_left > _ROWS_OF_SUMS and not row[0][:1].isalpha())
        # Hands grow and shrink by one card, which tells a round from most penalties and totals.
        before = self._taken(self._above[-1]) if self._above and self._player is None else taken
        has_pairs = any("/" in cell for cell in self._cells(row, *self._kinds))
        if type(label) is Unsaved or (taken is not None and (has_pairs or abs(taken - (before or 0)) <= 1)):
            raise refused(label, "sheet-not-a-round" if label else "sheet-no-round", row.number)
        return False

    def _waits_for(self, player: str) -> bool:
        """Whether the round above lacks this player. Its number may stand beside its first player alone."""
        latest = ""
        for row in reversed(self._above):
            if latest and row[self._round] != latest:
                break
            if row[self._player] == player:
                return False
            latest = row[self._round]
        return bool(self._above)

    def _adds_up_above(self, row: Row) -> bool:
        theirs = [each for each in self._above if each[self._player] == row[self._player]] or self._above
        columns = zip(*(self._cells(each, *self._kinds) for each in (row, *theirs)), strict=True)
        fits = {whole_number(own) == sum(filter(None, map(whole_number, up))) for own, *up in columns if own}
        return len(self._above) > 1 and fits == {True}


def counted(rounds: Sequence[list[Line]]) -> list[int]:
    """The rounds' numbers, where what stands in their place are hand sizes."""
    numbers: list[int] = []
    size, number, players = None, 0, set[str]()
    for first, *_ in rounds:
        if first.round != size or name_key(first.player) in players:
            size, number, players = first.round, number + 1, set()
        players.add(name_key(first.player))
        numbers.append(number)
    return numbers
