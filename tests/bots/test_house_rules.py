"""Every bot, and the coach, plays to the rules in force."""

import random

import numpy as np
import pytest

from benchmarks.house_rules import BELIEVER, UNSEEN
from grasshopper import Rules, bots, from_record, new_game
from grasshopper.arena import Match, run
from grasshopper.bots import flat
from grasshopper.bots.champion import Champion, evaluate
from grasshopper.coach.hints import hint
from grasshopper.coach.review import judge_choice, review_game, summarise
from grasshopper.kernel.ai.house_rules import encode_house_rules
from grasshopper.kernel.engine.views import state_of
from grasshopper.rules import SCORING_PRESETS, Scoring, card_named
from grasshopper.training.plans import house_scorings
from tests.coach.games import second_round
from tests.helpers import random_positions

TEN_AND_TWO = SCORING_PRESETS["ten-and-two"]


def players():
    simple = (bots.create(name, 1) for name in bots.NAMES if name != "champion")
    return [*simple, Champion(1, 32), flat.create(1)]


def one_round(hands, bids, plays="", /, **rules):
    """North's view. North deals, and red is trump."""
    record = second_round(hands, bids, plays)
    rules = Rules(hands=[len(hands[0].split())], **rules).plain()
    return from_record(record | {"rules": rules, "first_dealer": 0, "rounds": record["rounds"][1:]}).view(0)


@pytest.mark.parametrize("seed", range(8))
def test_every_bot_moves_legally_under_any_rules(seed):
    chance = random.Random(seed)
    scoring = Scoring(*(chance.choice([0, 0, 1, 10, 100]) * bool(seed) for _ in range(6)))
    rules = Rules(hands=[chance.randint(2, 5), 2, 1, 1], blind=True, bids="uneven", scoring=scoring)
    game = new_game(list("ABCDE"[: 2 + seed % 4]), rules, seed=seed)
    while not game.finished:
        view = game.view(game.to_move)
        assert {bot.choose(view) for bot in players()} | {hint(view).move} <= set(view.legal_moves)
        game = game.after(chance.choice(view.legal_moves[:2]))
    assert len(summarise(list(review_game(game, 0))).accounts) == 4


@pytest.mark.parametrize(("scoring", "takes"), [(Scoring(), True), (TEN_AND_TWO, False)])
def test_over_its_bid_a_bot_takes_tricks_only_where_they_pay(scoring, takes):
    # North has bid 0 and taken a trick, and now plays last. The bids of the others are lost as well.
    view = one_round(["R3 Y2 Y19", "G3 G9 G4", "B4 B5 B6"], [0, 3, 3], "G9 B4 R3 G4 B5", scoring=scoring)
    assert {str(bots.choose(name, 1, view)) for name in ("zero", "beginner")} == {"Y19" if takes else "Y2"}


def test_the_search_counts_the_points_in_force():
    view = one_round(["R19 R20", "G3 G9", "B4 B5"], [None, 0, 1], bids="uneven", scoring=TEN_AND_TWO)
    assert [(each.move, each.points) for each in evaluate(view)] == [(0, -4), (2, 14)]


def test_a_scoring_in_fives_gives_the_same_verdicts():
    one, other = (
        judge_choice(
            one_round(["Y11 Y15", "R15 G9", "B4 B5"], [0, 1, 0], "R15 B4", scoring=each), card_named("Y11")
        )
        for each in (Scoring(), Scoring(100, 50, 5, 5, 0, 25))
    )
    assert one.verdict == other.verdict == "mistake"
    assert other.loss == pytest.approx(5 * one.loss, abs=0.01)


def test_the_rulebook_leaves_the_inputs_for_house_rules_empty():
    for game in list(random_positions(4, max_hand=3))[:-1]:
        encode_house_rules(np.array(state_of(game.view(game.to_move))), inputs := np.zeros(64))
        assert not inputs.any()


def test_expert_beats_those_who_believe_in_the_rulebook():
    """A seeded guard. The figures come from `benchmarks.house_rules`."""
    assert not set(UNSEEN.values()) & set(house_scorings())
    rules = Rules(scoring=UNSEEN["seven-a-trick"])
    first = run(Match(("expert", *[BELIEVER] * 3), 32, rules))[0]
    assert first.lead > first.lead_ci95
