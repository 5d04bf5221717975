"""From a game's lines to its sheet, or to a message that names the row and the cause."""

from collections import Counter
from dataclasses import replace
from operator import ne

from grasshopper.errors import Problem
from grasshopper.rules import LEADS, MAX_HAND, MAX_PLAYERS, MIN_PLAYERS, Rules
from grasshopper.scorepad.bots import stated_bots
from grasshopper.scorepad.formulas import unguarded
from grasshopper.scorepad.reading.cells import HAND_SIZES, Line, spelled_out
from grasshopper.scorepad.reading.dates import possible_moments
from grasshopper.scorepad.reading.grid import Unsaved, short, whole_number
from grasshopper.scorepad.reading.lines import Written
from grasshopper.scorepad.reading.seating import Key, Rounds, player_keys, players_of, start_of, wrong_count
from grasshopper.scorepad.reading.words import YES, key
from grasshopper.scorepad.sheet import Sheet, SheetRound
from grasshopper.scorepad.writing import NOT_WRITTEN, PERSON, VERSION

# A round by seat, with None for whoever has nothing written in it.
Seated = list[Line | None]


def checked(game: Written, max_hand: int | None, any_length: bool, order: str | None) -> Sheet:
    for cell, row in game.about.get("sheet_version", {}).items():
        if (whole_number(cell) or 0) > VERSION:
            raise Problem("sheet-newer", row=row)
    stated = _stated_length(game, max_hand) or game.max_hand
    game = replace(game, lines=spelled_out(game.lines, game.order or order, stated))
    key_of = player_keys(game.lines)
    rounds = _rounds(game.lines, key_of)
    players, notes = players_of(game, rounds, key_of)
    written = [_seated(rounds[number], players) for number in sorted(rounds)]
    # The last round may have its bids and no tricks yet: it is still being played.
    in_play = written.pop() if written and not any(line and line.tricks for line in written[-1]) else None
    scores = tuple(map(_score, written))
    rules = Rules(max_hand=_length(written, scores, stated, any_length))
    open_bids: tuple[int | None, ...] = ()
    if in_play:
        first = next(filter(None, in_play))
        _check_round_exists(first, rules.max_hand)
        open_bids = tuple(_open_bid(line, rules) for line in in_play)
        notes.append(Problem("sheet-round-in-play", row=first.row, round=first.round))
    start = start_of(game, players, key_of)
    sheet = Sheet(
        tuple(players.values()), rules, scores, open_bids=open_bids, start=start, notes=tuple(notes)
    )
    return _dated(_described(replace(sheet, away=_away(sheet, game)), game), game)


def _rounds(lines: list[Line], key_of: Key) -> Rounds:
    """Up to the last round in which anything is written: a blank form numbers them all beforehand."""
    last = max((line.round for line in lines if line.bid or line.tricks), default=0)
    rounds: Rounds = {}
    for line in lines:
        if line.round > last:
            continue
        if not 1 <= line.round <= 2 * MAX_HAND:
            raise Problem("sheet-round-range", row=line.row, round=line.round, limit=2 * MAX_HAND)
        first = rounds.setdefault(line.round, {}).setdefault(key_of(line.player), line)
        if first is not line:
            raise _doubled(first, line, lines, key_of)
    for number in range(1, last):
        if not any(line.bid or line.tricks for line in rounds.get(number, {}).values()):
            following = rounds[min(each for each in rounds if each >= number)]
            raise Problem("sheet-round-missing", row=next(iter(following.values())).row, round=number)
    return rounds


def _doubled(first: Line, again: Line, lines: list[Line], key_of: Key) -> Problem:
    if first.row == again.row:
        return Problem("sheet-player-columns-twice", row=again.row, player=again.player)
    counts = Counter(key_of(line.player) for line in lines if line.round == again.round)
    where = {"row": again.row, "round": again.round, "first": first.row}
    if len(counts) > 1 and min(counts.values()) > 1:
        return Problem("sheet-round-twice", **where)
    return Problem("sheet-player-twice", player=again.player, **where)


def _seated(lines: dict[str, Line], players: dict[str, str]) -> Seated:
    return [line if line and (line.bid or line.tricks) else None for line in map(lines.get, players)]


def _score(lines: Seated) -> SheetRound:
    return SheetRound(
        tuple(_number(line, "bid") if line and line.bid != NOT_WRITTEN else None for line in lines),
        tuple(_number(line, "tricks") if line else None for line in lines),
    )


def _away(sheet: Sheet, game: Written) -> tuple[int, ...]:
    """Those who have left, and those who the pad says are leaving."""
    if sheet.finished:
        return ()
    seats = range(len(sheet.players))
    stated = next(iter(game.about.get("away", {})), "") if "sheet_version" in game.about else ""
    away = {seat for seat in seats if seat not in sheet.stayed and sheet.rounds_played(seat)}
    away |= {seat for seat in seats if seat in map(whole_number, stated.split())}
    away -= {seat for seat, bid in enumerate(sheet.open_bids) if bid is not None}
    if not MIN_PLAYERS <= len(seats) - len(away) <= MAX_PLAYERS:
        raise wrong_count(game.lines[-1].row, len(seats) - len(away))
    return tuple(sorted(away))


def _number(line: Line, what: str) -> int:
    cell = line.bid if what == "bid" else line.tricks
    number = whole_number(cell)
    if number is not None and number >= 0:
        return number
    if type(cell) is Unsaved:
        raise Problem("sheet-unsaved-formula", row=line.row, found=short(cell))
    code = "sheet-not-a-number" if cell else "sheet-cell-empty"
    raise Problem(code, row=line.row, round=line.round, player=line.player, what=what, found=short(cell))


def _stated_length(game: Written, wanted: int | None) -> int | None:
    for cell, row in game.about.get("max_hand", {}).items():
        number = whole_number(cell)
        if number not in HAND_SIZES:
            raise Problem("sheet-max-hand-range", row=row, found=short(cell), limit=MAX_HAND)
        if wanted is not None and number != wanted:
            raise Problem("sheet-max-hand-differs", row=row, found=cell, other=wanted)
        wanted = number
    return wanted


def _length(
    rounds: list[Seated], scores: tuple[SheetRound, ...], stated: int | None, any_length: bool
) -> int:
    """The game's `max_hand`, once every round is seen to fit it."""
    sums = tuple(sum(filter(None, score.tricks)) for score in scores)
    misfits = {
        size: sum(map(ne, sums, sizes)) + max(0, len(sums) - len(sizes)) for size, sizes in HAND_SIZES.items()
    }
    length = stated or MAX_HAND
    best = min(misfits, key=lambda size: (misfits[size], size != length, -size))
    if any_length and stated is None and len(sums) == 2 * best:
        length = best
    for seated, score, taken in zip(rounds, scores, sums, strict=True):
        lines = [line for line in seated if line]
        if not MIN_PLAYERS <= len(lines) <= MAX_PLAYERS:
            raise wrong_count(max(line.row for line in lines), len(lines))
        first = min(lines, key=lambda line: line.row)
        size = HAND_SIZES[length][first.round - 1] if first.round <= 2 * length else None
        if taken != size and misfits[best] == 0:
            where = {"row": first.row, "round": first.round, "found": taken}
            raise Problem("sheet-other-length", max_hand=length, fits=best, **where)
        if taken != size and misfits[best] < misfits[length] - 1:
            # It is a game of another length with a slip in it, and that slip is the thing to mend first.
            _length(rounds, scores, best, any_length)
        _check_round_exists(first, length)
        assert size is not None
        for line, bid in zip(seated, score.bids, strict=True):
            if line and bid:
                _check_bid(line, bid, size)
        if taken != size:
            rows = {"row": first.row, "last": max(line.row for line in lines)}
            code = "sheet-tricks-sum" if rows["row"] == rows["last"] else "sheet-tricks-sum-rows"
            raise Problem(code, round=first.round, found=taken, size=size, **rows)
    return length


def _check_round_exists(line: Line, length: int) -> None:
    if line.round > 2 * length:
        raise Problem("sheet-round-range", row=line.row, round=line.round, limit=2 * length)


def _check_bid(line: Line, bid: int, size: int) -> None:
    if bid > size:
        raise Problem(
            "sheet-bid-too-high", row=line.row, round=line.round, player=line.player, bid=bid, size=size
        )


def _open_bid(line: Line | None, rules: Rules) -> int | None:
    if line is None or not line.bid:
        return None
    bid = _number(line, "bid")
    _check_bid(line, bid, rules.hand_sizes[line.round - 1])
    return bid


def _described(sheet: Sheet, game: Written) -> Sheet:
    """With what the optional columns say. The pad's own are taken only where they make sense."""
    first = {column: next(iter(cells)) for column, cells in game.about.items()}
    dealer = whole_number(first.get("first_dealer", "")) or 0
    lead = next((lead for lead in LEADS if lead == key(first.get("lead", ""))), sheet.rules.lead)
    levels = unguarded(first.get("bots", "")).split() if "sheet_version" in first else []
    return replace(
        sheet,
        rules=replace(sheet.rules, lead=lead),
        first_dealer=dealer if 0 <= dealer < len(sheet.players) else 0,
        id=unguarded(first.get("game", ""))[:100] or None,
        saved_as=unguarded(first.get("revision", "")) if "sheet_version" in first else "",
        ended_early=not sheet.finished and key(first.get("ended_early", "")) in YES,
        bots=stated_bots([None if each == PERSON else each for each in levels], len(sheet.players)),
    )


def _dated(sheet: Sheet, game: Written) -> Sheet:
    """A date changes no score, so one that cannot be read is left out, with a note."""
    day, exact = (next(iter(game.about.get(column, {})), None) for column in ("date", "played_at"))
    moments = possible_moments(day, exact, game.all_dates)
    if day is None or len(moments) == 1:
        return replace(sheet, played_at=next(iter(moments), None))
    days = tuple(each.date().isoformat() for each in moments)
    cause = (
        Problem("sheet-unclear-date", found=short(day), one=days[0], other=days[1])
        if days
        else Problem("sheet-date-left-out", found=short(day))
    )
    note = Problem("sheet-in-row", row=game.about["date"][day], cause=cause)
    return replace(sheet, possible_days=days, notes=(*sheet.notes, note))
