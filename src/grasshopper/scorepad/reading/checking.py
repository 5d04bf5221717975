"""From a game's lines to its sheet, or to a message that names the row and the cause."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from operator import ne

from grasshopper.errors import Problem
from grasshopper.names import keys_within_game
from grasshopper.rules import LEADS, MAX_HAND, MAX_PLAYERS, MIN_PLAYERS, Rules, Score
from grasshopper.scorepad.formulas import unguarded
from grasshopper.scorepad.reading.dates import played_at
from grasshopper.scorepad.reading.grid import Unsaved, short, whole_number
from grasshopper.scorepad.reading.lines import Line, Written
from grasshopper.scorepad.reading.words import YES, key
from grasshopper.scorepad.sheet import Sheet

# Each round's lines, by the key of the player's name.
Rounds = dict[int, dict[str, Line]]
Key = Callable[[str], str]
_HAND_SIZES = {size: Rules(max_hand=size).hand_sizes for size in range(1, MAX_HAND + 1)}


def checked(game: Written, max_hand: int | None, any_length: bool) -> Sheet:
    key_of = _player_keys(game.lines)
    rounds = _rounds(game.lines, key_of)
    players, notes = _players(game, rounds, key_of)
    written = [_seated(number, rounds, players) for number in range(1, max(rounds, default=0) + 1)]
    # The last round may have its bids and no tricks yet: it is still being played.
    in_play = written.pop() if written and not any(line and line.tricks for line in written[-1]) else None
    full = [_complete(lines, players) for lines in written]
    scores = tuple(
        Score(tuple(_number(line, "bid") for line in lines), tuple(_number(line, "tricks") for line in lines))
        for lines in full
    )
    stated = _stated_length(game, max_hand)
    rules = Rules(max_hand=_length(full, scores, stated, any_length))
    open_bids: tuple[int | None, ...] = ()
    if in_play:
        first = next(filter(None, in_play))
        _check_round_exists(first, rules.max_hand)
        open_bids = tuple(_open_bid(line, rules) for line in in_play)
        notes.append(Problem("sheet-round-in-play", row=first.row, round=first.round))
    sheet = Sheet(tuple(players.values()), rules, scores, open_bids=open_bids, notes=tuple(notes))
    return _described(sheet, game)


def _player_keys(lines: list[Line]) -> Key:
    by_round: dict[int, set[str]] = {}
    for line in lines:
        by_round.setdefault(line.round, set()).add(line.player)
    return keys_within_game(set(map(frozenset, by_round.values())))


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
    return rounds


def _doubled(first: Line, again: Line, lines: list[Line], key_of: Key) -> Problem:
    if first.row == again.row:
        return Problem("sheet-player-columns-twice", row=again.row, player=again.player)
    counts = Counter(key_of(line.player) for line in lines if line.round == again.round)
    where = {"row": again.row, "round": again.round, "first": first.row}
    if len(counts) > 1 and min(counts.values()) > 1:
        return Problem("sheet-round-twice", **where)
    return Problem("sheet-player-twice", player=again.player, **where)


def _players(game: Written, rounds: Rounds, key_of: Key) -> tuple[dict[str, str], list[Problem]]:
    """Names by their key, in order of first appearance."""
    first: dict[str, Line] = {}
    for line in game.lines:
        first.setdefault(key_of(line.player), line)
    notes = []
    for who, line in list(first.items()):
        theirs = [lines[who] for lines in rounds.values() if who in lines]
        if len(rounds) > 1 and not any(each.bid or each.tricks for each in theirs):
            # A form with columns for the whole family, or a row for each of them.
            notes.append(Problem("sheet-player-absent", row=line.row, player=line.player))
            del first[who]
        elif len(rounds) > 2 and len(theirs) == 1 and len(first) > MIN_PLAYERS:
            raise Problem("sheet-player-once", row=theirs[0].row, player=line.player)
    if not MIN_PLAYERS <= len(first) <= MAX_PLAYERS:
        limits = {"lowest": MIN_PLAYERS, "highest": MAX_PLAYERS}
        row = (list(first.values()) or game.lines)[-1].row
        raise Problem("sheet-player-count", row=row, found=len(first), **limits)
    # Where a name is typed in several ways, the commonest is taken.
    spellings = Counter(line.player for line in game.lines)
    usual = {key_of(name): name for name, _ in reversed(spellings.most_common())}
    return {who: usual[who] for who in first}, notes


def _seated(number: int, rounds: Rounds, players: dict[str, str]) -> list[Line | None]:
    lines = rounds.get(number, {})
    if not any(line.bid or line.tricks for line in lines.values()):
        following = lines or rounds[min(each for each in rounds if each > number)]
        raise Problem("sheet-round-missing", row=next(iter(following.values())).row, round=number)
    return [lines.get(who) for who in players]


def _complete(lines: list[Line | None], players: dict[str, str]) -> list[Line]:
    present = [line for line in lines if line]
    for line, name in zip(lines, players.values(), strict=True):
        if line is None:
            row = min(each.row for each in present)
            raise Problem("sheet-player-missing", row=row, round=present[0].round, player=name)
    return present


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
        if number not in _HAND_SIZES:
            raise Problem("sheet-max-hand-range", row=row, found=short(cell), limit=MAX_HAND)
        if wanted is not None and number != wanted:
            raise Problem("sheet-max-hand-differs", row=row, found=cell, other=wanted)
        wanted = number
    return wanted


def _length(rounds: list[list[Line]], scores: tuple[Score, ...], stated: int | None, any_length: bool) -> int:
    """The game's `max_hand`, once every round is seen to fit it."""
    sums = tuple(sum(score.tricks) for score in scores)
    misfits = {
        size: sum(map(ne, sums, sizes)) + max(0, len(sums) - len(sizes))
        for size, sizes in _HAND_SIZES.items()
    }
    length = stated or MAX_HAND
    best = min(misfits, key=lambda size: (misfits[size], size != length, -size))
    if any_length and stated is None and len(sums) == 2 * best:
        length = best
    for lines, score, taken in zip(rounds, scores, sums, strict=True):
        first = min(lines, key=lambda line: line.row)
        size = _HAND_SIZES[length][first.round - 1] if first.round <= 2 * length else None
        if taken != size and misfits[best] == 0:
            where = {"row": first.row, "round": first.round, "found": taken}
            raise Problem("sheet-other-length", max_hand=length, fits=best, **where)
        if taken != size and misfits[best] < misfits[length] - 1:
            # It is a game of another length with a slip in it, and that slip is the thing to mend first.
            _length(rounds, scores, best, any_length)
        _check_round_exists(first, length)
        assert size is not None
        for line, bid in zip(lines, score.bids, strict=True):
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
    sheet = replace(
        sheet,
        rules=replace(sheet.rules, lead=lead),
        first_dealer=dealer if 0 <= dealer < len(sheet.players) else 0,
        id=unguarded(first.get("game", ""))[:100] or None,
        ended_early=not sheet.finished and key(first.get("ended_early", "")) in YES,
    )
    try:
        return replace(sheet, played_at=played_at(first.get("date"), first.get("played_at"), game.all_dates))
    except Problem as cause:
        row = game.about["date"][first["date"]]
        return replace(sheet, date_problem=Problem("sheet-in-row", row=row, cause=cause))
