"""What `expert` and `champion` must never get wrong, over many generated positions."""

import random
from dataclasses import replace

import pytest

from grasshopper import Rules, bots, new_game
from grasshopper.bots.champion import LEAST_EFFORT, Champion
from grasshopper.rules import DECK, LEADS, Card, Round, View, strength

PLAYERS = ("A", "B", "C", "D", "E", "F", "G")


@pytest.fixture(scope="module")
def both():
    # The less that it searches, the likelier noise is to lead it astray.
    return bots.create("expert"), Champion(seed=1, effort=LEAST_EFFORT)


def position(chance, seats, size):
    """A round before its first bid, and its hands."""
    deck = chance.sample(DECK, len(DECK))
    round_ = Round(
        size, size, False, chance.randrange(seats), Rules(chance.choice(LEADS)), deck.pop(), (None,) * seats
    )
    return round_, [[deck.pop() for _ in range(size)] for _ in range(seats)]


def view_of(round_, hand):
    hand = tuple(sorted(hand, key=lambda card: strength(card, round_.trump)))
    return View(PLAYERS[: round_.seats], round_.rules, (round_,), (), round_.to_move, hand)


@pytest.mark.parametrize(("turned_up", "highest"), [(7, 20), (20, 19)])
def test_never_zero_with_the_highest_trump(both, turned_up, highest):
    chance = random.Random(highest)
    for _ in range(150):
        round_, _ = position(chance, chance.randint(2, 7), chance.randint(1, 10))
        round_ = replace(round_, trump_card=Card(round_.trump, turned_up))
        for _ in range(chance.randrange(round_.seats)):
            round_ = round_.with_bid(round_.to_move, chance.randint(0, round_.hand_size))
        low = [card for card in DECK if card.number < 7]
        view = view_of(round_, [Card(round_.trump, highest), *chance.sample(low, round_.hand_size - 1)])
        assert all(bot.choose(view) > 0 for bot in both)


def test_the_blind_bid_does_not_peek_at_the_highest_trump(both):
    game = new_game(PLAYERS[:5], Rules(max_hand=1), seed=0)
    while not game.round.blind:
        game = game.after(game.view(game.to_move).legal_moves[0])
    game = replace(game, hands=((Card(game.round.trump, 20),),) * 5)
    assert both[0].choose(game.view(game.to_move)) == 0


def without_trump(round_):
    plays = list(round_.plays())
    leads = (plays[index - index % round_.seats][1] for index in range(len(plays)))
    return {
        seat
        for (seat, card), led in zip(plays, leads, strict=True)
        if led.colour is round_.trump and card.colour is not round_.trump
    }


def always_kept(round_, seat, last_card, unseen):
    """By the rules alone: the others try the weakest card, the strongest, and the strongest plain one."""
    if round_.finished:
        return round_.taken[seat] == round_.bids[seat]
    if round_.to_move == seat:
        return always_kept(round_.with_card(last_card), seat, None, unseen)
    plain = [card for card in unseen if card.colour is not round_.trump]
    possible = plain if round_.to_move in without_trump(round_) else unseen
    return all(
        always_kept(round_.with_card(card), seat, last_card, [other for other in unseen if other != card])
        for card in dict.fromkeys([possible[-1], possible[0], plain[-1]])
    )


@pytest.mark.parametrize(("seats", "count"), [(2, 1500), (3, 1000), (4, 700)])
def test_with_two_cards_left_a_certain_bid_is_kept(both, seats, count):
    chance, decided = random.Random(seats), 0
    for _ in range(count):
        round_, held = position(chance, seats, chance.choice([2, 2, 3, 4, 6]))
        while round_.bidding:
            round_ = round_.with_bid(round_.to_move, chance.choice([0, 1, 1, 2]))
        for _ in range((round_.hand_size - 2) * seats + chance.randrange(seats)):
            card = chance.choice(view_of(round_, held[round_.to_move]).legal_moves)
            held[round_.to_move].remove(card)
            round_ = round_.with_card(card)
        view = view_of(round_, held[round_.to_move])
        seen = {round_.trump_card, *view.hand, *(card for _, card in round_.plays())}
        unseen = sorted(set(DECK) - seen, key=lambda card: (strength(card, round_.trump), card))
        certain = [
            card
            for card in view.legal_moves
            if always_kept(round_.with_card(card), view.seat, *set(view.hand) - {card}, unseen)
        ]
        if 0 < len(certain) < len(view.legal_moves):
            decided += 1
            assert all(bot.choose(view) in certain for bot in both), view
    assert decided >= 10
