from itertools import pairwise

import pytest

from grasshopper import from_record, to_record
from grasshopper.coach.positions import open_positions, turns
from grasshopper.coach.review import game_before, judge_choice, review_game, review_round, summarise
from grasshopper.errors import Problem
from grasshopper.service.cache import round_keys
from tests.coach.games import KEPT_THE_TWENTY, ZERO_WITH_TOP_TRUMPS, about_to_shed, played, second_round
from tests.helpers import random_positions, with_other_unseen_cards


def costliest(record):
    return summarise(list(review_game(from_record(record, seed=0), 0))).costliest[0]


def test_a_planted_blunder_in_play_is_found():
    found = costliest(KEPT_THE_TWENTY)
    assert (found.round, found.trick, found.move, found.best, found.verdict) == (2, 1, "Y1", "Y20", "blunder")
    assert found.reason.code == "reason-shed-under-trump"


def test_a_planted_blunder_in_bidding_costs_exactly_what_the_rules_say():
    found = costliest(ZERO_WITH_TOP_TRUMPS)
    # 12 points for two tricks bid and taken, against 2 points and a grasshopper.
    assert (found.trick, found.move, found.best, found.loss) == (None, 0, 2, 12 - (2 - 5))


def test_a_blunder_that_goes_unpunished_is_judged_the_same():
    lucky = second_round(["Y1 Y20", "R15 R9", "B4 B5"], [0, 1, 0], "R15 B4 Y1 R9 B5 Y20")
    assert from_record(lucky).scores[1].net[0] == 20
    assert costliest(lucky) == costliest(KEPT_THE_TWENTY)


def test_no_verdict_changes_with_unseen_cards():
    for game, following in list(pairwise(random_positions(4, "winner", max_hand=4, seed=3)))[::4]:
        seat = game.to_move
        move = next(move for move in game.view(seat).legal_moves if game.after(move) == following)
        other = with_other_unseen_cards(game, seat)
        assert judge_choice(game.view(seat), move) == judge_choice(other.view(seat), move)


def test_cards_that_play_alike_are_no_mistake():
    game = from_record(second_round(["Y7 G7", "R15 G9", "B4 B5"], [0, 1, 0], "R15 B4"), seed=0)
    for move in game.view(0).legal_moves:
        decision = judge_choice(game.view(0), move)
        assert (decision.best, decision.loss) == (str(move), 0)


def test_there_is_one_decision_for_each_choice_and_only_gaps_beyond_the_noise_count():
    game = played("random", max_hand=5)
    decisions = [decision for round_ in review_game(game, 0) for decision in round_.decisions]
    views = [before.view(0) for number in range(1, 11) for before, _ in turns(game, number)]
    assert len(decisions) == sum(len(view.legal_moves) > 1 for view in views)
    for decision in decisions:
        made = next(option for option in decision.options if option.move == decision.move)
        gap = max(option.points for option in decision.options) - made.points
        assert decision.loss == pytest.approx(gap if gap > made.noise else 0, abs=0.01)
        assert (decision.loss == 0) == (decision.best == decision.move)
    assert {"best", "fine", "blunder"} <= {decision.verdict for decision in decisions}


def test_the_score_is_par_plus_luck_less_the_losses():
    game = played("random")
    rounds = list(review_game(game, 0))
    summary = summarise(rounds)
    last = summary.accounts[-1]
    losses = sorted((decision.loss for round_ in rounds for decision in round_.decisions), reverse=True)
    assert last.points == game.totals[0] == pytest.approx(last.par + last.luck - last.loss, abs=0.02)
    assert last.loss == pytest.approx(sum(losses), abs=0.01)
    assert [decision.loss for decision in summary.costliest] == losses[:3]


def test_careless_play_loses_more_than_good_play():
    def loss(bot):
        return sum(summarise(list(review_game(played(bot, seed=s), 0))).accounts[-1].loss for s in range(4))

    assert loss("random") > loss("beginner") > loss("expert")


def test_an_unfinished_round_is_reviewed_as_far_as_it_went():
    review = review_round(about_to_shed(), 0, 2)
    assert [decision.trick for decision in review.decisions] == [None]
    assert review.points is None and summarise([review]).accounts == []


@pytest.mark.parametrize("seat", [-1, 3])
def test_a_seat_that_does_not_exist_is_refused(seat):
    with pytest.raises(Problem, match="seats are 0 to 2"):
        review_game(played(), seat)


@pytest.mark.parametrize("lead", ["bidder", "winner"])
def test_positions_show_every_trick_as_it_was_played(lead):
    game = played("random", lead=lead)
    for round_, deal in zip(game.rounds, game.deals, strict=True):
        bidding, *tricks = open_positions(game, round_.number)
        assert [place.seat for place in bidding.places][-1] == round_.dealer
        assert all(set(place.hand) == set(map(str, deal.hands[place.seat])) for place in bidding.places)
        for index, (position, trick) in enumerate(zip(tricks, round_.tricks, strict=True)):
            assert [place.played for place in position.places] == list(map(str, trick.cards))
            assert (position.places[0].seat, position.winning) == (trick.leader, trick.winner)
            assert sum(place.taken for place in position.places) == index
            assert all(
                p.played in p.hand and len(p.hand) == round_.hand_size - index for p in position.places
            )


def test_a_what_if_starts_just_before_the_choice():
    game = from_record(KEPT_THE_TWENTY, seed=0)
    assert game_before(game, 0, 2, 1) == about_to_shed() == game_before(about_to_shed(), 0, 2, 1)
    assert game_before(game, 0, 2, None).round.bids == (None, 1, 0)
    with pytest.raises(Problem, match="did not get to"):
        game_before(game, 0, 2, 3)


def test_kept_rounds_are_found_again_when_the_game_goes_on_but_not_under_another_judge(monkeypatch):
    early, late = to_record(about_to_shed()), to_record(from_record(KEPT_THE_TWENTY, seed=0))
    keys = round_keys(early, 0)
    assert round_keys(late, 0)[0] == keys[0] and round_keys(late, 0)[1] != keys[1]
    assert round_keys(early, 1)[0] != keys[0]
    monkeypatch.setattr("grasshopper.service.cache.fingerprint", lambda: "other weights")
    assert round_keys(early, 0)[0] != keys[0]
