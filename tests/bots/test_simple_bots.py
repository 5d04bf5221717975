import subprocess
import sys

import pytest

from grasshopper import Rules, bots, new_game
from grasshopper.arena import Match, run
from grasshopper.bots.heuristics import shown_without_trumps
from grasshopper.errors import Problem
from grasshopper.rules import DECK, LEADS, Card, Deal, Game, card_named, winning_card
from tests.helpers import random_positions, with_other_unseen_cards

SIMPLE = ("random", "zero", "beginner", "casual")
TABLES = [(seats, lead) for seats in range(2, 8) for lead in LEADS]


def turns(seats, lead, seed=0):
    return [game for game in random_positions(seats, lead, seed=seed) if not game.finished]


def arranged(hands, trump, moves):
    """A view of a round with these hands, in which seat 0 bids first."""
    hands = [tuple(map(card_named, hand.split())) for hand in hands]
    seats, size = len(hands), len(hands[0])
    rules = Rules(max_hand=size)
    deals = list(new_game(["P"] * seats, rules, seed=0).deals)
    deals[size - 1] = Deal(tuple(hands), card_named(trump))
    game = Game.start(["P"] * seats, rules, deals, -size % seats)
    while game.round.number < size:
        game = game.after(game.view(game.to_move).legal_moves[0])
    for move in moves.split():
        game = game.after(int(move) if move.isdigit() else move)
    return game.view(game.to_move)


@pytest.mark.parametrize(("seats", "lead"), TABLES)
def test_moves_are_legal_and_blind_to_unseen_cards(seats, lead):
    for game in turns(seats, lead)[::5]:
        view = game.view(game.to_move)
        other = with_other_unseen_cards(game, game.to_move)
        assert other.deals != game.deals or game.round.blind
        for name in SIMPLE:
            move = bots.create(name, seed=3).choose(view)
            assert move in view.legal_moves
            assert bots.create(name, seed=3).choose(other.view(game.to_move)) == move


def test_moves_are_the_same_in_any_process_and_need_no_numpy():
    script = f"""
import sys
from grasshopper import bots, new_game
game, players = new_game(list("abcd"), seed=1), [bots.create(name, 5) for name in {SIMPLE}]
while not game.finished:
    game = game.after(players[game.to_move].choose(game.view(game.to_move)))
print(game.rounds, "numpy" in sys.modules)
"""
    first, second = (
        subprocess.check_output([sys.executable, "-R", "-c", script], text=True) for _ in range(2)
    )
    assert first == second
    assert first.endswith("False\n")


def test_the_seed_matters():
    view = arranged(["R1 R2 R3 R4", "B1 B2 B3 B4"], "G1", "")
    assert {bots.create("random", seed).choose(view) for seed in range(60)} == {0, 1, 2, 3, 4}


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(Problem, match=r'"habits".*random, zero, beginner, casual, expert, champion'):
        bots.create("habits")


@pytest.mark.parametrize("name", SIMPLE)
def test_a_bot_asked_out_of_turn_says_so(name):
    game = new_game(["A", "B"], first_dealer=0)
    with pytest.raises(Problem, match="not this seat's turn"):
        bots.create(name).choose(game.view(0))


@pytest.mark.parametrize(
    ("hands", "moves", "expected"),
    [
        (["B19 G2 Y10", "B3 G4 Y5"], "0 0", "G2"),
        (["B15 G2 Y3", "Y4 G15 Y18"], "0 0 B15", "G15"),
        (["R1 G2 Y3", "Y4 G15 Y20"], "0 0 R1", "Y20"),
        (["B1 G2 Y3", "Y4 G15 Y18"], "0 0 B1", "Y18"),
        (["B1 G2 Y3", "Y4 G15 Y18", "B7 B8 B9"], "0 0 0 B1", "Y4"),
        (["B1 G2 Y3", "Y4 G15 Y18"], "0 0 B1 Y4 G2", "G15"),
    ],
)
def test_zero_ducks_sheds_and_makes_the_best_of_a_lost_bid(hands, moves, expected):
    assert str(bots.create("zero").choose(arranged(hands, "R10", moves))) == expected


@pytest.mark.parametrize(("seats", "lead"), TABLES)
def test_beginner_never_gives_up_its_bid_on_purpose(seats, lead):
    for seed, game in enumerate(turns(seats, lead, seed=1)):
        view, round_ = game.view(game.to_move), game.round
        if round_.bidding or not round_.on_table:
            continue
        beating = [
            card for card in view.legal_moves if winning_card((*round_.on_table, card), round_.trump) == card
        ]
        wanted = round_.bids[view.seat] - round_.taken[view.seat]
        move = bots.create("beginner", seed).choose(view)
        if wanted == 0 and len(beating) < len(view.legal_moves):
            assert move not in beating
        if wanted == len(view.hand) and beating:
            assert move in beating


@pytest.mark.parametrize("name", ["beginner", "casual"])
@pytest.mark.parametrize("seats", range(2, 8))
@pytest.mark.parametrize(
    ("hand", "sensible"),
    [("R20 B1 G2", {1}), ("R20 R19 R18", {3}), ("B1 G2 Y1", {0}), ("R20", {1}), ("Y2", {0})],
)
def test_plain_hands_get_sensible_bids(name, seats, hand, sensible):
    size = len(hand.split())
    rest = iter(str(card) for card in DECK if 3 < card.number < 10)
    others = [" ".join(next(rest) for _ in range(size)) for _ in range(seats - 1)]
    view = arranged([hand, *others], "R10", "")
    assert {bots.create(name, seed).choose(view) for seed in range(20)} <= sensible


def test_casual_sheds_its_dangerous_card_under_a_trump():
    view = arranged(["R5 B1 B2", "G19 G2 Y3", "B7 B8 B9"], "R10", "1 0 0 R5")
    assert bots.create("casual").choose(view) == Card("G", 19)


def test_only_a_led_trump_shows_who_has_none():
    hands = ["R5 B1", "R6 Y3", "B7 B8"]
    assert shown_without_trumps(arranged(hands, "R10", "1 0 0 R5 R6 B7").round) == {2}
    assert shown_without_trumps(arranged(hands, "R10", "1 0 0 B1 R6 B7").round) == set()


@pytest.mark.parametrize(("lead", "rest", "least"), [("bidder", "zero", 15), ("winner", "beginner", 25)])
def test_casual_leads_its_baselines(lead, rest, least):
    """A seeded guard against a broken bot. The figures come from `benchmarks.ladder`."""
    assert run(Match(("casual", rest, rest, rest), 48, Rules(lead)))[0].lead > least
