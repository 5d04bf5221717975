"""From a game's lines to its sheet, or to a message that names the row and the cause."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from operator import ne

from grasshopper.errors import Problem
from grasshopper.rules import LEADS, MAX_HAND, MAX_PLAYERS, MIN_PLAYERS, RULEBOOK_SCORING, Rules
from grasshopper.scorepad.bots import stated_bots
from grasshopper.scorepad.formulas import unguarded
from grasshopper.scorepad.reading.agreed import possible_rules, why_no_deals
from grasshopper.scorepad.reading.cells import HAND_SIZES, Line
from grasshopper.scorepad.reading.dates import possible_moments
from grasshopper.scorepad.reading.entries import other_notation, spelled_out
from grasshopper.scorepad.reading.grid import short, whole_number
from grasshopper.scorepad.reading.lines import Written, length_by_cards
from grasshopper.scorepad.reading.presets import refuse_for_a_preset
from grasshopper.scorepad.reading.seating import Key, Rounds, player_keys, players_of, start_of, wrong_count
from grasshopper.scorepad.reading.words import YES, key
from grasshopper.scorepad.sheet import Sheet, SheetRound
from grasshopper.scorepad.writing import NOT_WRITTEN, PERSON, VERSION

# A round by seat, with None for whoever has nothing written in it.
Seated = list[Line | None]
_OF_THE_DEALS = ("sheet-tricks-sum", "sheet-tricks-sum-rows", "sheet-other-deals", "sheet-round-range")


def checked(game: Written, max_hand: int | None, given: Rules, any_length: bool, order: str | None) -> Sheet:
    for cell, row in game.about.get("sheet_version", {}).items():
        if (whole_number(cell) or 0) > VERSION:
            raise Problem("sheet-newer", row=row)
    stated = _stated_length(game, max_hand) or length_by_cards(game.cards)
    read = partial(_first_fit, game, stated=stated, any_length=any_length, order=game.order or order)
    try:
        sheet = _dated(_described(read(given), game), game)
    except Problem as cause:
        if game.has_only_entries and not game.carries_rules:
            refuse_for_a_preset(given, read, cause)
        raise (given.scoring == RULEBOOK_SCORING and other_notation(game.lines)) or cause from None
    if any(sheet.rules.house().get(name) != value for name, value in given.house().items()):
        return replace(sheet, notes=(*sheet.notes, Problem("sheet-own-rules", row=game.lines[0].row)))
    return sheet


def _first_fit(game: Written, given: Rules, stated: int | None, any_length: bool, order: str | None) -> Sheet:
    refusals = []
    for rules in possible_rules(game, given):
        length = stated or (rules.max_hand if rules.max_hand < MAX_HAND else None)
        try:
            spelled = replace(game, lines=spelled_out(game.lines, order, rules, length))
            return _scored(spelled, rules, length, any_length)
        except Problem as refusal:
            refusals.append(refusal)
    raise (refusals[0].code in _OF_THE_DEALS and why_no_deals(game)) or refusals[0]


def _scored(game: Written, rules: Rules, stated: int | None, any_length: bool) -> Sheet:
    key_of = player_keys(game.lines)
    rounds = _rounds(game.lines, key_of, HAND_SIZES[MAX_HAND] if rules.deals_by_the_book else rules.hands)
    players, notes = players_of(game, rounds, key_of)
    written = [_seated(rounds[number], players) for number in sorted(rounds)]
    # The last round may have its bids and no tricks yet: it is still being played.
    in_play = written.pop() if written and not any(line and line.tricks for line in written[-1]) else []
    tricks = [tuple(_number(line, "tricks") if line else None for line in each) for each in written]
    sums = tuple(sum(filter(None, each)) for each in tricks)
    if rules.deals_by_the_book:
        rules = replace(rules, hands=HAND_SIZES[_length(written, sums, game.cards, stated, any_length)])
        if game.blind_round and game.blind_round % 2:
            row = next(line.row for line in game.lines if line.round == game.blind_round)
            raise Problem("sheet-round-missing", row=row, round=game.blind_round)
    else:
        for seated, taken in zip(written, sums, strict=True):
            _check_sum(seated, taken, rules.hands)
    scores = tuple(SheetRound(_bids(each, rules), taken) for each, taken in zip(written, tricks, strict=True))
    broken = [cause for seated in written for cause in _against_the_rules(seated, rules)]
    # The pad lets the rules change after a round, and its export must still open.
    if broken and "sheet_version" not in game.about:
        raise broken[0]
    notes += broken[:1]
    notes += [line.refusal("sheet-round-in-play") for line in filter(None, in_play)][:1]
    names, start = tuple(players.values()), start_of(game, players, key_of)
    sheet = Sheet(names, rules, scores, open_bids=_bids(in_play, rules), start=start, notes=tuple(notes))
    return replace(sheet, away=_away(sheet, game))


def _rounds(lines: list[Line], key_of: Key, longest: tuple[int, ...]) -> Rounds:
    """Up to the last round in which anything is written: a blank form numbers them all beforehand."""
    last = max((line.round for line in lines if line.bid or line.tricks), default=0)
    rounds: Rounds = {}
    for line in lines:
        if line.round > last:
            continue
        _hand_size(line, longest)
        first = rounds.setdefault(line.round, {}).setdefault(key_of(line.player), line)
        if first is not line:
            raise _doubled(first, line, lines, key_of)
    for number in range(1, last):
        if not any(line.bid or line.tricks for line in rounds.get(number, {}).values()):
            following = rounds[min(each for each in rounds if each >= number)]
            raise Problem("sheet-round-missing", row=next(iter(following.values())).row, round=number)
    return rounds


def _doubled(first: Line, again: Line, lines: list[Line], key_of: Key) -> Problem:
    counts = Counter(key_of(line.player) for line in lines if line.round == again.round)
    code = "sheet-round-twice" if len(counts) > 1 and min(counts.values()) > 1 else "sheet-player-twice"
    return again.refusal("sheet-player-columns-twice" if first.row == again.row else code, first=first.row)


def _seated(lines: dict[str, Line], players: dict[str, str]) -> Seated:
    return [line if line and (line.bid or line.tricks) else None for line in map(lines.get, players)]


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
    raise line.refusal("sheet-not-a-number" if cell else "sheet-cell-empty", cell, what=what)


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
    rounds: list[Seated], sums: tuple[int, ...], cards: dict[int, int], stated: int | None, any_length: bool
) -> int:
    """The game's `max_hand`, once the tricks of every round are seen to fit it."""
    misfits = {size: sum(map(ne, sums, each)) + len(sums[len(each) :]) for size, each in HAND_SIZES.items()}
    length = stated or MAX_HAND
    best = min(misfits, key=lambda size: (misfits[size], size != length, -size))
    # One slip is no other way of dealing, unless a column of hand sizes bears it out.
    is_even = misfits[best] > 1 and all(abs(b - a) <= 1 for a, b in pairwise(sums)) and min(sums) > 0
    if is_even or (misfits[best] and sums == tuple(map(cards.get, range(1, len(sums) + 1)))):
        raise min(filter(None, rounds[0])).refusal("sheet-other-deals", ", ".join(map(str, sums)))
    # In a game of another length with a slip in it, that slip is the thing to mend first.
    if (any_length and stated is None and len(sums) == 2 * best) or 0 < misfits[best] < misfits[length] - 1:
        length = best
    for seated, taken in zip(rounds, sums, strict=True):
        first = min(filter(None, seated))
        is_table = MIN_PLAYERS <= len(seated) - seated.count(None) <= MAX_PLAYERS
        if is_table and not misfits[best] and HAND_SIZES[length][first.round - 1 : first.round] != (taken,):
            raise first.refusal("sheet-other-length", str(taken), max_hand=length, fits=best)
        _check_sum(seated, taken, HAND_SIZES[length])
    return length


def _check_sum(seated: Seated, taken: int, sizes: tuple[int, ...]) -> None:
    lines = sorted(filter(None, seated))
    first, last = lines[0], lines[-1].row
    if not MIN_PLAYERS <= len(lines) <= MAX_PLAYERS:
        raise wrong_count(last, len(lines))
    if taken != (size := _hand_size(first, sizes)):
        code = "sheet-tricks-sum" if first.row == last else "sheet-tricks-sum-rows"
        raise first.refusal(code, str(taken), size=size, last=last)


def _against_the_rules(seated: Seated, rules: Rules) -> Iterator[Problem]:
    if rules.bids == "free" and not rules.scoring.per_trick_off:
        return
    lines = list(filter(None, seated))
    unknown = [line for line in lines if line.bid == NOT_WRITTEN]
    if unknown and rules.scoring.per_trick_off:
        yield unknown[0].refusal("sheet-bid-needed")
    if not unknown:
        # Whichever of them dealt, the last bid completes the sum.
        *others, last = (_number(line, "bid") for line in lines)
        if last == rules.forbidden_bid(size := _hand_size(lines[0], rules.hands), sum(others)):
            yield lines[0].refusal("sheet-bids-add-up", size=size)


def _hand_size(line: Line, sizes: tuple[int, ...]) -> int:
    if not 1 <= line.round <= len(sizes):
        raise line.refusal("sheet-round-range", limit=len(sizes))
    return sizes[line.round - 1]


def _bids(lines: Seated, rules: Rules) -> tuple[int | None, ...]:
    bids = tuple(_number(line, "bid") if line and line.bid != NOT_WRITTEN else None for line in lines)
    for line, bid in zip(lines, bids, strict=True):
        if line and (bid or 0) > (size := _hand_size(line, rules.hands)):
            raise line.refusal("sheet-bid-too-high", bid=line.bid, size=size)
    return bids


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
