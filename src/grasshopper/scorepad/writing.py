"""A sheet as CSV for Excel. The pad writes the same bytes, and one table of cases holds both to it."""

import csv
import io

from grasshopper.scorepad.formulas import guarded
from grasshopper.scorepad.sheet import Sheet


def to_csv(sheet: Sheet, separator: str = ",") -> bytes:
    """The wide shape: there a name is part of a heading, so Excel never takes `007` for a number."""
    headings = [guarded(f"{name} {what}") for name in sheet.players for what in ("bid", "tricks", "points")]
    about = {
        "game": guarded(sheet.id or ""),
        "date": sheet.day or "",
        "max_hand": sheet.rules.max_hand,
        "lead": sheet.rules.lead,
        "first_dealer": sheet.first_dealer,
        "played_at": sheet.played_at.isoformat() if sheet.played_at else "",
        "ended_early": "yes" if sheet.ended_early else "no",
    }
    lines: list[list[int | None]] = [
        [cell for seat in zip(score.bids, score.tricks, score.points, strict=True) for cell in seat]
        for score in sheet.scores
    ]
    if not sheet.finished:
        bids = sheet.open_bids or (None,) * len(sheet.players)
        lines.append([cell for bid in bids for cell in (bid, None, None)])

    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(["round", *headings, *about])
    writer.writerows([number, *line, *about.values()] for number, line in enumerate(lines, 1))
    if sheet.scores:
        totals = (cell for total in sheet.result()["totals"] for cell in (None, None, total))
        writer.writerow(["total", *totals, *(None for _ in about)])
    # Without the byte order mark, Excel reads UTF-8 as the local code page.
    return text.getvalue().encode("utf-8-sig")
