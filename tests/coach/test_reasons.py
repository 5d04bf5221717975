"""Every reason is checked against the rules by playing the position on, not by the coach's own helpers."""

import random
import re
from collections import Counter
from functools import cache

import pytest

from grasshopper import Rules, new_game
from grasshopper.coach.reasons import reason_for, true_reasons
from grasshopper.locales import FOLDER, LANGUAGES, say
from grasshopper.rules import DECK, LEADS, SCORING_PRESETS, Scoring, winning_card
from tests.helpers import with_other_unseen_cards


class Facts:
    def __init__(self, view, move):
        self.view, self.move, self.round, self.hand = view, move, view.round, view.hand
        self.trump, self.table = view.round.trump, view.round.on_table
        self.trumps = [card for card in self.hand if card.colour is self.trump]
        self.high = [card for card in self.hand if card not in self.trumps and card.number >= 17]
        self.claimed = sum(bid for bid in self.round.bids if bid is not None)
        self.last = len(self.table) == len(view.players) - 1
        self.ranked = sorted(self.hand, key=lambda card: (card in self.trumps, card.number), reverse=True)
        self.net = view.rules.scoring.net_points
        self.top = self.ranked[0] if self.hand else None

    def risks_zero(self, number):
        return (
            self.move == 0
            and self.top in self.trumps
            and self.top.number == number
            and self.beatable(self.top)
        )

    def beats(self, card, earlier):
        return card != earlier and winning_card([earlier, card], self.trump) == card

    def ahead(self, card):
        return winning_card([*self.table, card], self.trump) == card

    def beatable(self, card):
        seen = {self.round.trump_card, *self.hand, *self.table}
        seen.update(card for trick in self.round.tricks for card in trick.cards)
        return any(self.beats(other, card) for other in DECK if other not in seen)

    def needs(self, name=None):
        seat = self.view.seat if name is None else self.view.players.index(name)
        return self.round.bids[seat] - sum(trick.winner == seat for trick in self.round.tricks)

    def gain(self, later=0):
        bid = self.round.bids[self.view.seat]
        taken = bid - self.needs() + later
        return self.net(bid, taken + 1) - self.net(bid, taken)

    def has_enough(self):
        return self.needs() <= 0 and self.gain() < 0

    def can_make_bid(self, name=None):
        return 0 <= self.needs(name) <= self.round.hand_size - len(self.round.tricks)

    def wants(self, count=None):
        return self.can_make_bid() and self.needs() > 0 and count in (None, self.needs())

    def stronger(self):
        return [card for card in self.hand if self.beats(card, self.move)]

    def later_players(self):
        round_ = self.round.with_card(self.move)
        while round_.on_table:
            yield self.view.players[round_.to_move]
            round_ = round_.with_card(self.move)

    def safe(self):
        return self.has_enough() and not self.ahead(self.move)

    def at_risk(self):
        return self.has_enough() and not self.last and self.beatable(self.move)

    def certain(self):
        return self.ahead(self.move) and (self.last or not self.beatable(self.move))

    def best_on_table(self):
        return winning_card(self.table, self.trump)


CLAIMS = {
    "zero-blind": lambda f, players: f.move == 0 and f.round.blind and players == len(f.view.players),
    "zero-weak": lambda f, number, count: (
        not f.trumps and f.top.number == number < 15 and count == len(f.hand)
    ),
    "zero-lone-card": lambda f, number: not f.trumps and [c.number for c in f.hand] == [number],
    "zero-all-claimed": lambda f, number: f.risks_zero(number) and f.claimed >= len(f.hand),
    "zero-no-trump": lambda f, number: len(f.hand) > 1 and not f.trumps and f.top.number == number >= 15,
    "zero-low-trumps": lambda f, number, count: (
        f.risks_zero(number) and number < 10 and count == len(f.trumps)
    ),
    "zero-small-cards": lambda f, count, number: (
        f.move == 0 and sum(c.number <= number for c in set(f.hand) - set(f.trumps)) == count > 1
    ),
    "zero-pays": lambda f, number: f.risks_zero(number) and f.net(0, 0) > f.net(1, 1),
    "bid-strongest": lambda f, count, number: count == f.move and f.ranked[count - 1].number == number,
    "bid-top-trumps": lambda f, count: sum(not f.beatable(c) for c in f.trumps) == count == f.move,
    "bid-trumps": lambda f, count: len(f.trumps) == count == f.move,
    "bid-high-cards": lambda f, count, number: not f.trumps and len(f.high) == count > 0 and number == 17,
    "bid-trumps-and-high": lambda f, trumps, high: (len(f.trumps), len(f.high)) == (trumps, high) and high,
    "bid-spare-trumps": lambda f, count: len(f.trumps) == count > f.move > 0,
    "last-card": lambda f: f.hand == (f.move,),
    "only-trump": lambda f: f.table[0].colour is f.trump and f.trumps == [f.move],
    "duck": lambda f: f.safe() and all(f.ahead(c) for c in f.stronger() if c in f.view.legal_moves),
    "shed-trump-lead": lambda f: f.at_risk() and not f.table and f.move in f.trumps,
    "shed-under-trump": lambda f: f.safe() and f.best_on_table().colour is f.trump and f.move not in f.trumps,
    "shed-under-equal": lambda f: f.safe() and f.best_on_table().number == f.move.number,
    "shed-under-higher": lambda f, higher: f.safe() and f.best_on_table().number == higher > f.move.number,
    "shed-underbid": lambda f: f.safe() and f.claimed < f.round.hand_size,
    "take-overbid": lambda f: f.wants() and f.ahead(f.move) and f.claimed > f.round.hand_size,
    "cannot-duck": lambda f: f.last and all(map(f.ahead, f.view.legal_moves)) and f.gain() < 0 < f.gain(1),
    "cannot-duck-shed": lambda f: f.last and all(map(f.ahead, f.view.legal_moves)) and f.gain(1) <= 0,
    "shed-spare": lambda f: f.wants() and len(f.stronger()) >= f.needs() and not f.ahead(f.move),
    "bid-one-more": lambda f, number: f.move - 1 == number not in f.view.legal_moves,
    "bid-one-fewer": lambda f, number: f.move + 1 == number not in f.view.legal_moves,
    "weakest": lambda f: f.has_enough() and not any(f.beats(f.move, c) for c in f.view.legal_moves),
    "shed-to-taker": lambda f, name: f.at_risk() and name in f.later_players() and f.needs(name) > 0,
    "shed-early": lambda f: f.at_risk(),
    "take-last": lambda f: (
        f.wants() and f.last and f.round.with_card(f.move).tricks[-1].winner == f.view.seat
    ),
    "take-unbeatable": lambda f: f.wants() and f.ahead(f.move) and not f.beatable(f.move),
    "cannot-take": lambda f: not any(map(f.ahead, f.view.legal_moves)),
    "keep-stronger": lambda f, count: (
        f.wants(count) and len(f.stronger()) >= count and f.move not in f.trumps and f.move.number <= 10
    ),
    "can-wait": lambda f, count: f.wants(count) and count < len(f.hand) and not f.ahead(f.move),
    "strongest": lambda f, count: f.wants(count) and f.ahead(f.move) and not f.stronger() and not f.trumps,
    "strongest-trump": lambda f, count: f.wants(count) and f.move in f.trumps and not f.stronger(),
    "try-to-take": lambda f, count: f.wants(count) and f.ahead(f.move),
    "spoil-take": lambda f, name: not f.can_make_bid() and f.certain() and f.needs(name) > 0,
    "spoil-leave": lambda f, name: (
        not f.can_make_bid()
        and f.needs(name) == 0
        and f.view.players[f.round.with_card(f.move).tricks[len(f.round.tricks)].winner] == name
    ),
    "lost-take": lambda f: not f.can_make_bid() and f.gain() > 0 and f.ahead(f.move),
    "lost-save": lambda f: not f.can_make_bid() and f.gain() > 0 and not f.ahead(f.move) and f.stronger(),
}


@cache
def positions():
    """Random cards and modest bids, so that every state of a bid comes up."""
    found = []
    for seats in range(2, 8):
        scoring = [*SCORING_PRESETS.values(), Scoring(5, 0, 0, 7, 0, 0), Scoring(missed_per_trick=0)][
            seats % 5
        ]
        for lead, house in [
            *((lead, {}) for lead in LEADS),
            ("winner", {"bids": "uneven", "scoring": scoring}),
        ]:
            chance = random.Random(f"{seats}{lead}")
            game = new_game(list("ABCDEFG"[:seats]), Rules(lead, 7, **house), seed=seats)
            while not game.finished:
                found.append(game)
                moves = game.view(game.to_move).legal_moves
                game = game.after(chance.choice(moves[:3] if game.round.bidding else moves))
    return found


@cache
def given_reasons():
    views = (game.view(game.to_move) for game in positions())
    return [(v, move, reason) for v in views for move in v.legal_moves for reason in true_reasons(v, move)]


def test_every_reason_given_is_true_and_every_reason_comes_up():
    seen = Counter()
    for view, move, reason in given_reasons():
        code, details = reason.code, dict(reason.details)
        if not isinstance(move, int):
            assert details.pop("number", move.number) == move.number
        name = code.removeprefix("reason-")
        assert CLAIMS[name](Facts(view, move), **details), (code, details, move, view.hand, view.round)
        seen[name] += 1
    assert set(seen) == set(CLAIMS)


def test_every_reason_with_words_has_a_claim():
    worded = re.findall(r"^reason-(\S+) =", (FOLDER / "en" / "reasons.ftl").read_text("utf-8"), re.MULTILINE)
    assert set(worded) == {*CLAIMS, "best-on-average"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_reason_is_one_short_sentence(language):
    for code, details in {(each.code, tuple(each.details.items())) for _, _, each in given_reasons()}:
        sentence = say(code, language, **dict(details))
        assert len(sentence) <= 125 and sentence.count(". ") == 0 and "{" not in sentence, sentence


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_reason_has_a_number_of_its_own(language):
    """It could be wrong under another scoring."""
    assert not re.search(r"\d", (FOLDER / language / "reasons.ftl").read_text("utf-8"))


def test_reasons_do_not_depend_on_unseen_cards():
    for game in positions()[::37]:
        view = game.view(game.to_move)
        other = with_other_unseen_cards(game, game.to_move).view(game.to_move)
        assert all(reason_for(view, move) == reason_for(other, move) for move in view.legal_moves)


def test_a_bids_reason_speaks_of_the_cards_and_a_last_card_gets_no_advice():
    for view, move, reason in given_reasons():
        if isinstance(move, int) and not view.round.blind:
            assert reason.details.keys() & {"number", "count", "trumps"}, reason
        if len(view.hand) == 1:
            assert "throw away" not in say((first := reason_for(view, move)).code, "en", **first.details)
