"""The rules, one sentence at a time."""

import pickle

import pytest

from grasshopper import IllegalMove, Rules, from_record, new_game
from grasshopper.errors import explain
from grasshopper.rules import DECK, RULEBOOK_SCORING, Colour, Score, card_named, highest_bidder, winning_card
from grasshopper.rules.scoring import totals, winners


def cards(names):
    return [card_named(name) for name in names.split()]


def second_round(lead="bidder", bids=(None, None, None), plays=""):
    """Red is trump, and South bids first."""
    first = {
        "hands": [["R7"], ["B19"], ["G2"]],
        "trump": "R12",
        "bids": [1, 0, 0],
        "plays": ["R7", "B19", "G2"],
    }
    hands = [["R2", "G18"], ["B20", "Y1"], ["R9", "B5"]]
    second = {"hands": hands, "trump": "R15", "bids": list(bids), "plays": plays.split()}
    record = {"format": "grasshopper-game", "version": 1, "players": ["North", "East", "South"]}
    return from_record(record | {"rules": {"lead": lead}, "first_dealer": 0, "rounds": [first, second]})


def test_there_are_eighty_cards():
    assert {str(card) for card in DECK} == {f"{colour}{n}" for colour in "RYGB" for n in range(1, 21)}
    assert len(DECK) == 80


@pytest.mark.parametrize(
    ("max_hand", "sizes"),
    [
        (10, (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 1)),
        (3, (1, 2, 3, 2, 1, 1)),
        (1, (1, 1)),
    ],
)
def test_hands_grow_and_shrink_before_the_blind_round(max_hand, sizes):
    assert Rules(max_hand=max_hand).hands == sizes


@pytest.mark.parametrize(
    ("played", "taker"),
    [
        ("Y4 G9 B7", "G9"),
        ("Y3 G15 B15 Y15", "G15"),
        ("B20 G20 R1", "R1"),
        ("R9 R2 B20", "R9"),
        ("B5 R3 G18", "R3"),
    ],
)
def test_who_takes_the_trick(played, taker):
    assert str(winning_card(cards(played), Colour.RED)) == taker


@pytest.mark.parametrize(
    ("bids", "dealer", "leader"),
    [((0, 0, 0), 0, 1), ((0, 0, 0), 2, 0), ((2, 1, 2), 0, 2), ((2, 1, 2), 2, 0), ((1, 0, 0), 0, 0)],
)
def test_the_first_of_the_highest_bidders_leads(bids, dealer, leader):
    assert highest_bidder(bids, dealer) == leader


@pytest.mark.parametrize(("lead", "next_leader"), [("bidder", 2), ("winner", 0)])
def test_who_leads_the_second_trick(lead, next_leader):
    assert second_round(lead, (0, 0, 1), "B5 R2 Y1").to_move == next_leader


def test_a_led_trump_calls_for_a_trump_from_whoever_holds_one():
    game = second_round(bids=(0, 0, 1), plays="R9")
    assert game.view(0).legal_moves == cards("R2")
    assert game.after("R2").view(1).legal_moves == cards("Y1 B20")


def test_a_trump_from_anybody_but_the_leader_obliges_nobody():
    assert second_round(bids=(0, 1, 0), plays="Y1 R9").view(0).legal_moves == cards("G18 R2")


def test_points_and_grasshoppers():
    score = Score(bids=(0, 1, 3, 2, 0, 1), tricks=(0, 1, 3, 0, 2, 3), scoring=RULEBOOK_SCORING)
    assert score.points == (20, 11, 13, 0, 2, 3)
    assert score.grasshoppers == (False, False, False, True, True, True)
    assert totals([score, score], 6) == (40, 22, 26, -10, -6, -4)


def test_equal_totals_share_the_win():
    assert winners([-3, -9, -3]) == (0, 2)


def test_nobody_sees_the_blind_card_and_the_trick_plays_itself():
    game = new_game(["North", "South"], Rules(max_hand=1), seed=1, first_dealer=0).after(0).after(0)
    while not game.round.blind:
        game = game.after(game.view(game.to_move).legal_moves[0])
    assert [game.view(seat).hand for seat in (0, 1)] == [(), ()]
    assert game.view(0).legal_moves == [0, 1]
    game = game.after(0).after(1)
    assert game.finished
    assert game.to_move is None
    assert game.round.tricks[0].cards == (game.deals[1].hands[1][0], game.deals[1].hands[0][0])
    with pytest.raises(IllegalMove, match="game is over"):
        game.after(0)


@pytest.mark.parametrize(
    ("bids", "plays", "move", "rule"),
    [
        ((None, None, None), "", 3, "0 to the hand size, here 2"),
        ((None, None, None), "", -1, "0 to the hand size, here 2"),
        ((None, None, None), "", "R9", "everybody bids before"),
        ((None, None, None), "", True, "neither a bid nor a card"),
        ((None, None, None), "", 1.0, "neither a bid nor a card"),
        ((None, None, None), "", None, "neither a bid nor a card"),
        ((0, 0, 1), "", 1, "a card must be played"),
        ((0, 0, 1), "", "R21", "neither a bid nor a card"),
        ((0, 0, 1), "", "R2", "R2 is not in it"),
        ((0, 0, 1), "R9", "G18", "whoever holds a trump must play one"),
    ],
)
def test_an_illegal_move_names_its_rule(bids, plays, move, rule):
    with pytest.raises(IllegalMove, match=rule) as refused:
        second_round(bids=bids, plays=plays).after(move)
    assert (
        explain(refused.value, "en") == str(refused.value) == str(pickle.loads(pickle.dumps(refused.value)))
    )


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: new_game(["Alone"]), "2 to 7 players"),
        (lambda: new_game(list("ABCDEFGH")), "2 to 7 players"),
        (lambda: new_game("AB"), "list of names"),
        (lambda: new_game(["A", "B"], first_dealer=2), "seat from 0 to 1"),
        (lambda: new_game(["A", "B"]).view(-1), "seats are 0 to 1"),
        (lambda: Rules(lead="dealer"), '"bidder" or "winner"'),
        (lambda: Rules(max_hand=11), "from 1 to 10"),
        (lambda: Rules(max_hand=True), "from 1 to 10"),
    ],
)
def test_a_game_that_cannot_be_is_refused(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()
