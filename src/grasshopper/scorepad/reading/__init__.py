"""The one reader of score sheets: bytes, to a grid of cells, to lines, to checked games."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from grasshopper.errors import Problem
from grasshopper.files.reading import MAX_FILE_BYTES
from grasshopper.rules import Rules
from grasshopper.scorepad.reading.checking import checked
from grasshopper.scorepad.reading.choices import choices_for
from grasshopper.scorepad.reading.encodings import WINDOWS
from grasshopper.scorepad.reading.grid import Grid
from grasshopper.scorepad.reading.headers import why_no_header
from grasshopper.scorepad.reading.lines import Written, games_in
from grasshopper.scorepad.reading.presets import OTHER_SCORING
from grasshopper.scorepad.reading.stated import Stated
from grasshopper.scorepad.reading.text import text_grid
from grasshopper.scorepad.sheet import Sheet

_ZIP = b"PK\x03\x04"
# Old or password-protected Excel, PDF, PNG, JPEG and gzip.
_NOT_FOR_US = (b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")


def parse_sheets(
    content: bytes,
    max_hand: int | None = None,
    *,
    rules: Rules | None = None,
    any_length: bool = False,
    encoding: str | None = None,
    order: str | None = None,
    points: str | None = None,
) -> list[Sheet]:
    """Every game in a CSV or .xlsx file. The options answer the refusals in `choices`.

    A game's length is `max_hand`, or the sheet's own column, or else the usual 10. With `any_length`,
    a game that is written down to its blind round may tell its length by that.
    `rules` are for a sheet that does not carry its own.
    """
    try:
        grids = _grids(content, encoding)
    except Problem as problem:
        if problem.code != "sheet-unclear-encoding":
            raise
        # The readings may differ in a title or a remark alone, and then there is nothing to ask.
        read = partial(
            parse_sheets, content, max_hand, rules=rules, any_length=any_length, order=order, points=points
        )
        west, central = (read(encoding=each) for each in WINDOWS)
        if west != central:
            raise
        return west
    found = _tables(grids)
    with_tricks = {grid.title for grid, game in found if not game.has_only_entries}
    read_so_far: dict[int, tuple[Sheet, Stated]] = {}
    left_out, all_games = [], Counter[tuple[str, int]]()
    # A table of points may only repeat one of bids and tricks, so those are read first.
    for index, (grid, game) in sorted(enumerate(found), key=lambda each: each[1][1].has_only_entries):
        near = (read_so_far[each][1] for each in (index - 1, index + 1, 0) if each in read_so_far)
        stated = next((each for each in near if game.has_only_entries and each.is_repeated_by(game)), None)
        try:
            with _in_tab(grid, grids):
                if stated is None:
                    sheet = checked(game, max_hand, rules or Rules(), any_length, order)
                    read_so_far[index] = sheet, (stated := Stated(sheet, game, all_games))
                if points != "ignore":
                    stated.check(game)
        except Problem as cause:
            # Beside a tab of bids and tricks, one of other figures stops nothing.
            if not with_tricks or grid.title in with_tricks or choices_for(cause):
                raise
            left_out.append(Problem("sheet-table-left-out", cause=cause))
    first, *others = (read_so_far[index][0] for index in sorted(read_so_far))
    return [replace(first, notes=(*first.notes, *left_out)), *others]


def _tables(grids: list[Grid]) -> list[tuple[Grid, Written]]:
    games = []
    for grid in grids:
        with _in_tab(grid, grids):
            games.append(games_in(grid.rows))
    if all(each is None for each in games):
        rows = [row for grid in grids for row in grid.rows]
        raise why_no_header(rows) if rows else Problem("file-empty")
    found = [(grid, game) for grid, each in zip(grids, games, strict=True) for game in each or ()]
    if not found:
        raise Problem("sheet-no-rounds")
    # A blank form beside filled ones is no game.
    return [each for each in found if not each[1].is_blank] or found[:1]


@contextmanager
def _in_tab(grid: Grid, grids: list[Grid]) -> Iterator[None]:
    try:
        yield
    except Problem as cause:
        if len(grids) == 1:
            raise
        if cause.code.startswith(OTHER_SCORING):
            # The pad goes by this code, so it stays on the outside.
            cause.details["cause"] = Problem("sheet-in-tab", tab=grid.title, cause=cause.details["cause"])
            raise
        raise Problem("sheet-in-tab", tab=grid.title, cause=cause) from None


def _grids(content: bytes, encoding: str | None) -> list[Grid]:
    if len(content) > MAX_FILE_BYTES:
        raise Problem("file-too-large", limit=MAX_FILE_BYTES)
    if content.startswith(_NOT_FOR_US):
        raise Problem("sheet-other-format")
    if content.startswith(_ZIP):
        from grasshopper.scorepad.reading.workbook import workbook_grids

        return workbook_grids(content)
    return [text_grid(content, encoding)]
