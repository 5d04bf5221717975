"""The one reader of score sheets: bytes, to a grid of cells, to lines, to checked games."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from grasshopper.errors import Problem
from grasshopper.files.reading import MAX_FILE_BYTES
from grasshopper.scorepad.reading.checking import checked
from grasshopper.scorepad.reading.choices import choices_for
from grasshopper.scorepad.reading.encodings import WINDOWS
from grasshopper.scorepad.reading.grid import Grid
from grasshopper.scorepad.reading.headers import header_at, header_of_any_names
from grasshopper.scorepad.reading.headless import why_no_header
from grasshopper.scorepad.reading.lines import HeaderFinder, Written, games_in
from grasshopper.scorepad.reading.summaries import sums_up
from grasshopper.scorepad.reading.text import text_grid
from grasshopper.scorepad.sheet import Sheet

_ZIP = b"PK\x03\x04"
# Old or password-protected Excel, PDF, PNG, JPEG and gzip.
_NOT_FOR_US = (b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")


def parse_sheets(
    content: bytes,
    max_hand: int | None = None,
    *,
    any_length: bool = False,
    encoding: str | None = None,
    order: str | None = None,
) -> list[Sheet]:
    """Every game in a CSV or .xlsx file.

    A game's length is `max_hand`, or the sheet's own column, or else the usual 10. With `any_length`,
    a game that is written down to its blind round may tell its length by that. `order` is that of the
    two numbers in a cell such as `1/2`, where the sheet does not show it.
    """
    try:
        grids = _grids(content, encoding)
    except Problem as problem:
        if problem.code != "sheet-unclear-encoding":
            raise
        # The readings may differ in a title or a remark alone, and then there is nothing to ask.
        west, central = (
            parse_sheets(content, max_hand, any_length=any_length, encoding=each, order=order)
            for each in WINDOWS
        )
        if west != central:
            raise
        return west
    try:
        return _sheets(grids, header_at, max_hand, any_length, order)
    except Problem as usual:
        # A player may be named like a heading. Only the sums of the tricks can show that.
        try:
            return _sheets(grids, header_of_any_names, max_hand, any_length, order)
        except Problem as other:
            got_further = usual.code in ("sheet-column-missing", "sheet-no-header") or choices_for(other)
            raise (other if got_further else usual) from None


def _sheets(
    grids: list[Grid], find_header: HeaderFinder, max_hand: int | None, any_length: bool, order: str | None
) -> list[Sheet]:
    found: list[tuple[Grid, Written]] = []
    has_header = False
    for grid in grids:
        with _in_tab(grid, grids):
            games = games_in(grid.rows, find_header)
        has_header |= games is not None
        found += [(grid, game) for game in games or ()]
    if not has_header:
        rows = [row for grid in grids for row in grid.rows]
        raise why_no_header(rows) if rows else Problem("file-empty")
    if not found:
        raise Problem("sheet-no-rounds")

    # A blank form beside filled ones is no game.
    found = [each for each in found if not each[1].is_blank] or found[:1]
    with_tricks = {grid.title for grid, game in found if not game.has_only_entries}
    sheets: dict[int, Sheet] = {}
    left_out = []
    # A table of points may only repeat one of bids and tricks, so those are read first.
    for index, (grid, game) in sorted(enumerate(found), key=lambda each: each[1][1].has_only_entries):
        neighbours = (sheets[each] for each in (index - 1, index + 1, 0) if each in sheets)
        if game.has_only_entries and any(sums_up(game, sheet) for sheet in neighbours):
            continue
        try:
            with _in_tab(grid, grids):
                sheets[index] = checked(game, max_hand, any_length, order)
        except Problem as cause:
            # Beside a tab of bids and tricks, one of other figures stops nothing.
            if not with_tricks or grid.title in with_tricks or choices_for(cause):
                raise
            left_out.append(Problem("sheet-table-left-out", cause=cause))
    first, *others = (sheets[index] for index in sorted(sheets))
    return [replace(first, notes=(*first.notes, *left_out)), *others]


@contextmanager
def _in_tab(grid: Grid, grids: list[Grid]) -> Iterator[None]:
    try:
        yield
    except Problem as cause:
        if len(grids) == 1:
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
