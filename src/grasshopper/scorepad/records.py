"""The sheet of a game record."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from grasshopper.errors import Problem
from grasshopper.names import clean_name
from grasshopper.record import from_record
from grasshopper.record.fields import quoted
from grasshopper.rules import DECK, MAX_PLAYERS, MIN_PLAYERS, Colour, Rules, Score, highest_bidder, strength
from grasshopper.scorepad.reading.dates import moment_of
from grasshopper.scorepad.sheet import Sheet

_CARDS = frozenset(map(str, DECK))
_STRENGTHS = {trump.value: {str(card): strength(card, trump) for card in DECK} for trump in Colour}


def sheet_of(record: Mapping[str, Any]) -> Sheet:
    """`record` comes from `parse_record`."""
    try:
        sheet = _whole_game(record)
    except (LookupError, TypeError, ValueError):
        game = from_record(record, seed=0)
        sheet = Sheet(game.players, game.rules, game.scores, game.first_dealer)
    name, when = record.get("id"), record.get("played_at")
    played_at = moment_of(when)
    if when not in (None, "") and played_at is None:
        raise Problem("sheet-not-a-date", found=quoted(when).strip("'"))
    return replace(
        sheet,
        players=tuple(map(clean_name, sheet.players)),
        id=None if name in (None, "") else str(name),
        played_at=played_at,
        ended_early=record.get("ended_early") is True and not sheet.finished,
        practice=record.get("practice") is True,
    )


def _whole_game(record: Mapping[str, Any]) -> Sheet:
    """A finished, legal game in its usual spelling. Anything else raises, and is left to `from_record`.

    That builds a new `Game` for every card, which is too slow for a season of a thousand records.
    """
    players, dealer, rules = record["players"], record["first_dealer"], Rules(**record["rules"])
    _need(type(players) is list and MIN_PLAYERS <= len(players) <= MAX_PLAYERS)
    _need(set(map(type, players)) == {str} and type(dealer) is int and 0 <= dealer < len(players))
    scores = tuple(
        _score(fields, size, len(players), (dealer + index) % len(players), rules)
        for index, (fields, size) in enumerate(zip(record["rounds"], rules.hand_sizes, strict=True))
    )
    return Sheet(tuple(players), rules, scores, dealer)


def _score(fields: Mapping[str, Any], size: int, seats: int, dealer: int, rules: Rules) -> Score:
    dealt, bids, plays = fields["hands"], fields["bids"], fields["plays"]
    _need(set(map(type, (dealt, bids, plays, *dealt))) == {list} and set(map(len, dealt)) == {size})
    _need(len(dealt) == len(bids) == seats and len(plays) == seats * size)
    _need(set(map(type, bids)) == {int} and min(bids) >= 0 and max(bids) <= size)
    _need(len(_CARDS.intersection((*plays, fields["trump"]))) == len(plays) + 1)
    trump, hands = fields["trump"][0], list(map(set, dealt))
    leader, tricks = highest_bidder(bids, dealer), [0] * seats
    for start in range(0, len(plays), seats):
        cards = plays[start : start + seats]
        trump_led = cards[0][0] == trump
        for hand, card in zip(hands[leader:] + hands[:leader], cards, strict=True):
            hand.remove(card)
            if trump_led and card[0] != trump:
                _need(trump not in "".join(hand))
        taker = (leader + cards.index(max(cards, key=_STRENGTHS[trump].__getitem__))) % seats
        tricks[taker] += 1
        if rules.lead == "winner":
            leader = taker
    return Score(tuple(bids), tuple(tricks))


def _need(condition: bool) -> None:
    if not condition:
        raise ValueError
