"""The one reader of score sheets: bytes, to a grid of cells, to lines, to checked games."""

from grasshopper.errors import Problem
from grasshopper.files import MAX_FILE_BYTES
from grasshopper.scorepad.reading.checking import checked
from grasshopper.scorepad.reading.grid import Grid, Row
from grasshopper.scorepad.reading.headers import why_no_header
from grasshopper.scorepad.reading.lines import games_in
from grasshopper.scorepad.reading.text import text_grid
from grasshopper.scorepad.sheet import Sheet

_ZIP = b"PK\x03\x04"
# Old or password-protected Excel, PDF, PNG, JPEG and gzip.
_NOT_FOR_US = (b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")


def parse_sheets(
    content: bytes, max_hand: int | None = None, *, any_length: bool = False, encoding: str | None = None
) -> list[Sheet]:
    """Every game in a CSV or .xlsx file.

    A game's length is `max_hand`, or the sheet's own column, or else the usual 10. With `any_length`,
    a game that is written down to its blind round may tell its length by that.
    """
    sheets: list[Sheet] = []
    grids = _grids(content, encoding)
    has_header = False
    for grid in grids:
        try:
            games = games_in(grid.rows)
            has_header |= games is not None
            sheets += [checked(game, max_hand, any_length) for game in games or ()]
        except Problem as cause:
            if len(grids) == 1:
                raise
            raise Problem("sheet-in-tab", tab=grid.title, cause=cause) from None
    if not has_header:
        rows: list[Row] = [row for grid in grids for row in grid.rows]
        raise why_no_header(rows) if rows else Problem("file-empty")
    if not sheets:
        raise Problem("sheet-no-rounds")
    return sheets


def _grids(content: bytes, encoding: str | None) -> list[Grid]:
    if len(content) > MAX_FILE_BYTES:
        raise Problem("file-too-large", limit=MAX_FILE_BYTES)
    if content.startswith(_NOT_FOR_US):
        raise Problem("sheet-other-format")
    if content.startswith(_ZIP):
        from grasshopper.scorepad.reading.workbook import workbook_grids

        return workbook_grids(content)
    return [text_grid(content, encoding)]
