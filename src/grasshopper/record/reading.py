"""From plain data to a game, checked move by move."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from grasshopper.dealing import deal_game, shuffler
from grasshopper.errors import Problem
from grasshopper.files.reading import parse_json, read_bytes
from grasshopper.record.fields import as_card, as_fields, as_list, as_number, by_seat, quoted, required, whole
from grasshopper.record.writing import FORMAT, VERSION
from grasshopper.rules import Deal, DealtRound, Game, IllegalMove, Rules, bidding_order
from grasshopper.rules.options import MAX_HAND, MAX_PLAYERS, MIN_PLAYERS


def read_record(path: Path) -> Mapping[str, Any]:
    return parse_record(read_bytes(path))


def parse_record(content: bytes) -> Mapping[str, Any]:
    """A record file's fields. `from_record` checks the game in them."""
    return _of_this_format(parse_json(content))


def from_record(record: Mapping[str, Any], seed: int | None = None) -> Game:
    """The game where the record stops. Rounds that it does not hold are dealt afresh, from `seed`."""
    players = _players(_of_this_format(record))
    rules = rules_of(required(record, "rules"))
    first_dealer = as_number(required(record, "first_dealer"), "first_dealer", 0, len(players) - 1)
    rounds = as_list(required(record, "rounds"), "rounds")
    if len(rounds) > rules.round_count:
        raise Problem("record-too-many-rounds", found=len(rounds), limit=rules.round_count)

    deals = []
    for index, fields in enumerate(rounds):
        with _at("record-in-round", round=index + 1):
            deals.append(_deal(as_fields(fields, "rounds"), players, rules.hands[index]))
    if len(deals) < rules.round_count:
        deals += deal_game(len(players), rules, shuffler(seed))[len(deals) :]

    game = Game.start(players, rules, deals, first_dealer)
    for number, fields in enumerate(rounds, 1):
        if game.round.number != number:
            raise Problem("record-round-unfinished", round=number - 1)
        with _at("record-in-round", round=number):
            bids = by_seat(required(fields, "bids"), "bids", len(players))
            plays = as_list(required(fields, "plays"), "plays")
        game = game.with_round(_after_plays(_after_bids(game.in_play, players, bids), players, plays))
    return game


def _located(cause: Problem, place: str, /, **where: str | int) -> Problem:
    return (IllegalMove if isinstance(cause, IllegalMove) else Problem)(place, cause=cause, **where)


@contextmanager
def _at(place: str, /, **where: str | int) -> Iterator[None]:
    try:
        yield
    except Problem as cause:
        raise _located(cause, place, **where) from None


def _of_this_format(record: object) -> Mapping[str, Any]:
    if not isinstance(record, Mapping) or record.get("format") != FORMAT:
        raise Problem("record-wrong-format", format=FORMAT)
    version = whole(required(record, "version"))
    if type(version) is int and version > VERSION:
        raise Problem("record-newer", found=quoted(version), known=VERSION)
    as_number(version, "version", 1, VERSION)
    return record


def _players(record: Mapping[str, Any]) -> Sequence[str]:
    players = as_list(required(record, "players"), "players")
    if not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
        raise Problem("record-player-count", lowest=MIN_PLAYERS, highest=MAX_PLAYERS, found=len(players))
    for name in players:
        if not isinstance(name, str):
            raise Problem("record-no-name", found=quoted(name))
    return players


def rules_of(given: object) -> Rules:
    """The object that a record has under `rules`, as people and other programs write it."""
    fields = as_fields(given, "rules")
    tidied = dict(fields)
    for name, value in fields.items():
        if name == "max_hand":
            tidied[name] = as_number(value, name, 1, MAX_HAND)
        elif isinstance(value, str):
            tidied[name] = value.strip().lower()
        elif isinstance(value, list):
            tidied[name] = list(map(whole, value))
        elif isinstance(value, Mapping):
            tidied[name] = {key: whole(number) for key, number in value.items()}
    return Rules.from_plain(tidied)


def _deal(fields: Mapping[str, Any], players: Sequence[str], size: int) -> Deal:
    trump_card = as_card(required(fields, "trump"))
    seen = {trump_card}
    hands = []
    for player, names in zip(players, by_seat(required(fields, "hands"), "hands", len(players)), strict=True):
        hand = tuple(map(as_card, as_list(names, "hands")))
        if len(hand) != size:
            raise Problem("record-hand-size", player=player, found=len(hand), size=size)
        for card in hand:
            if card in seen:
                raise Problem("record-card-twice", player=player, card=str(card))
            seen.add(card)
        hands.append(hand)
    return Deal(tuple(hands), trump_card)


def _after_bids(dealt: DealtRound, players: Sequence[str], bids: Sequence[Any]) -> DealtRound:
    for seat in bidding_order(dealt.round.dealer, len(bids)):
        if bids[seat] is None:
            continue
        with _at("record-at-bid", round=dealt.round.number, player=players[seat]):
            if seat != dealt.round.to_move:
                raise Problem("record-bid-out-of-turn", player=players[dealt.round.to_move or 0])
            bid = whole(bids[seat])
            dealt = dealt.after(bid if type(bid) is int else as_number(bid, "bids", 0, dealt.round.hand_size))
    return dealt


def _after_plays(dealt: DealtRound, players: Sequence[str], plays: Sequence[Any]) -> DealtRound:
    number, limit = dealt.round.number, len(players) * dealt.round.hand_size
    # The blind trick has played itself by now, so its cards are compared instead.
    turned = list(dealt.round.plays())
    for index, name in enumerate(plays[:limit]):
        try:
            card = as_card(name)
            if not turned:
                dealt = dealt.after(card)
            elif card != turned[index][1]:
                raise IllegalMove("illegal-not-in-hand", card=str(card))
        except Problem as cause:
            seat, trick = turned[index][0] if turned else dealt.round.to_move or 0, index // len(players) + 1
            raise _located(
                cause, "record-at-trick", round=number, trick=trick, player=players[seat]
            ) from None
    if len(plays) > limit:
        raise Problem("record-too-many-plays", round=number, found=len(plays), limit=limit)
    return dealt
