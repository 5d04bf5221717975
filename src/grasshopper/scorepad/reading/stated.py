"""The points and totals that a sheet states, against those that its bids and tricks give."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from grasshopper.errors import Problem
from grasshopper.names import name_key
from grasshopper.rules import Rules
from grasshopper.scorepad.reading.cells import Line, is_marked, pair_in, points_in
from grasshopper.scorepad.reading.lines import Written
from grasshopper.scorepad.reading.presets import refuse_for_a_preset
from grasshopper.scorepad.sheet import Sheet

# By seat, and then by round.
Figures = list[tuple[int, ...]]


class Stated:
    def __init__(self, sheet: Sheet, written: Written, all_games: Counter[tuple[str, int]]) -> None:
        """Adds the totals to `all_games`, by name and by way of counting."""
        self._sheet, self._written, self._all_games = sheet, written, all_games
        self._seats = {key(name): at for key in (name_key, str) for at, name in enumerate(sheet.players)}
        before = list(zip(*(score.points(sheet.rules.scoring) for score in sheet.scores), strict=True))
        after = list(zip(*(score.net(sheet.rules.scoring) for score in sheet.scores), strict=True))
        self._running = [
            [tuple(accumulate(own, initial=start[at] if start else 0))[1:] for at, own in enumerate(each)]
            for each in (after, before)
            for start in (sheet.start, ())
        ]
        final = [[column[-1:] * len(column) for column in each] for each in self._running]
        for way, figures in enumerate(self._running):
            all_games.update(
                {(name_key(name), way): own[-1] for name, own in zip(sheet.players, figures, strict=False)}
            )
        # A column may hold each round's points or the total, before the grasshoppers or after.
        self._readings = [before, after, *self._running, *final]

    def check(self, table: Written) -> None:
        """Refuses the first figure that disagrees."""

        def check_under(rules: Rules) -> None:
            Stated(replace(self._sheet, rules=rules), self._written, Counter())._check(table)

        try:
            self._check(table)
        except Problem as cause:
            if not self._written.carries_rules:
                refuse_for_a_preset(self._sheet.rules, check_under, cause)
            raise

    def _check(self, table: Written) -> None:
        self._check_column(self._cells(table.lines, "points"))
        totals = self._cells(table.lines, "total")
        # A column "total" that is the same for everybody is one of something else, such as the bids.
        if len({(line.round, cell) for line, _, cell in totals}) > len({line.round for line, *_ in totals}):
            self._check_column(totals)
        for line in table.totals if self._sheet.scores else ():
            if (seat := self._seat(line)) is not None and (found := points_in(line.points)) is not None:
                index = min(line.round, len(self._sheet.scores)) - 1
                fitting = [each[seat][at] for at in (index, -1) for each in self._running]
                fitting += [self._all_games[name_key(line.player), way] for way in range(len(self._running))]
                if found not in fitting:
                    raise line.refusal(
                        "sheet-total-differs", line.points, after=fitting[0], before=fitting[2]
                    )

    def is_repeated_by(self, table: Written) -> bool:
        """Whether a second table only sums this game up, with a slip or two at most."""
        written, own = [line for line in table.lines if line.entry], self._written
        cells = self._cells(written, "points")
        # A table with a name or a date of its own is another game, however alike.
        if any(set(table.about.get(each, ())) - set(own.about.get(each, ())) for each in ("game", "date")):
            return False
        if len(cells) < len(written) or max(line.round for line in written) != len(self._sheet.scores):
            return False
        return len(self._misfits(cells)[0]) <= (0 if own.has_only_entries else len(cells) // 8)

    def _seat(self, line: Line) -> int | None:
        return self._seats.get(line.player if line.player in self._seats else name_key(line.player))

    def _cells(self, lines: Sequence[Line], column: str) -> list[tuple[Line, int, str]]:
        """Those in finished rounds, since a formula may score empty cells too."""
        scores = self._sheet.scores
        return [
            (line, seat, cell)
            for line in lines
            if (cell := getattr(line, column)) and (seat := self._seat(line)) is not None
            if 0 < line.round <= len(scores)
            and (line.entry or scores[line.round - 1].tricks[seat] is not None)
        ]

    def _agrees(self, line: Line, seat: int, cell: str, figure: int) -> bool:
        score = self._sheet.scores[line.round - 1]
        if pair := pair_in(cell):
            return {*pair[:2]} == {score.bids[seat], score.tricks[seat]} and pair[2] in (None, figure)
        if (number := points_in(cell)) is None:
            return not line.entry
        # Excel opens `2-` as -2, and some write -2 as `2-`.
        is_either = number == -figure and (number < 0 or is_marked(cell))
        return number == figure or (is_either and score.grasshoppers[seat])

    def _misfits(self, cells: list[tuple[Line, int, str]]) -> tuple[list[tuple[Line, int, str]], Figures]:
        """Under the reading that has fewest."""
        tried = []
        for figures in self._readings:
            wrong = [each for each in cells if not self._agrees(*each, figures[each[1]][each[0].round - 1])]
            tried.append((wrong, figures))
            if not wrong:
                break
        return min(tried, key=lambda each: len(each[0]))

    def _check_column(self, cells: list[tuple[Line, int, str]]) -> None:
        wrong, figures = self._misfits(cells)
        if not wrong:
            return
        line, seat, cell = min(wrong, key=lambda each: each[0].row)
        scores = self._sheet.scores
        given, is_missed = figures[seat][line.round - 1], scores[line.round - 1].grasshoppers[seat]
        mark = "-" * (figures is self._readings[0] and is_missed and given >= 0)
        raise line.refusal("sheet-points-differ", cell, given=f"{given}{mark}")
