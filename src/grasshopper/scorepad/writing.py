"""A sheet as CSV for Excel. The pad writes the same bytes, and one table of cases holds both to it."""

import csv
import io
from collections.abc import Iterable

from grasshopper.rules import Scoring
from grasshopper.scorepad.formulas import guarded
from grasshopper.scorepad.house import house_text
from grasshopper.scorepad.sheet import Sheet, SheetRound

VERSION = 4
# The readers of this version would pass over the column `house_rules`, so only the rulebook's games have it.
_RULEBOOK_VERSION = 3
NOT_WRITTEN = "?"
PERSON = "person"
Cell = int | str | None


def to_csv(sheet: Sheet, separator: str = ",") -> bytes:
    """The wide shape: there a name is part of a heading, so Excel never takes `007` for a number."""
    headings = [guarded(f"{name} {what}") for name in sheet.players for what in ("bid", "tricks", "points")]
    about: dict[str, Cell] = {
        "game": guarded(sheet.id or ""),
        "date": sheet.day or "",
        "max_hand": sheet.rules.max_hand,
        "lead": sheet.rules.lead,
        "first_dealer": sheet.first_dealer,
        "played_at": sheet.played_at.isoformat() if sheet.played_at else "",
        "ended_early": "yes" if sheet.ended_early else "no",
        "sheet_version": VERSION if sheet.rules.has_house_rules else _RULEBOOK_VERSION,
        "away": " ".join(map(str, sheet.away)),
        "bots": guarded(" ".join(level or PERSON for level in sheet.bots)),
        "revision": guarded(sheet.saved_as),
    }
    if sheet.rules.has_house_rules:
        about["house_rules"] = house_text(sheet.rules)
    lines = [_cells(score, sheet.rules.scoring) for score in sheet.scores]
    if not sheet.finished:
        bids = sheet.open_bids or (None,) * len(sheet.players)
        lines.append([cell for bid in bids for cell in (bid, None, None)])

    def points_row(label: str, points: Iterable[int]) -> list[Cell]:
        return [label, *(cell for each in points for cell in (None, None, each)), *(None for _ in about)]

    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(["round", *headings, *about])
    if sheet.start:
        writer.writerow(points_row("start", sheet.start))
    writer.writerows([number, *line, *about.values()] for number, line in enumerate(lines, 1))
    if sheet.scores:
        writer.writerow(points_row("total", sheet.totals))
    # Without the byte order mark, Excel reads UTF-8 as the local code page.
    return text.getvalue().encode("utf-8-sig")


def _cells(score: SheetRound, scoring: Scoring) -> list[Cell]:
    cells: list[Cell] = []
    for bid, taken, points in zip(score.bids, score.tricks, score.points(scoring), strict=True):
        cells += [None] * 3 if taken is None else [NOT_WRITTEN if bid is None else bid, taken, points]
    return cells
