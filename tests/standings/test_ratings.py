from dataclasses import astuple, replace
from itertools import accumulate, combinations, product

import pytest

from grasshopper import Rules, bots, new_game
from grasshopper.coach.replay import played_on
from grasshopper.history.people import merged
from grasshopper.rules import SCORING_PRESETS, Scoring
from grasshopper.scorepad.sheet import Sheet, rounds_of
from grasshopper.standings.ratings import LEVEL_RATINGS, PER_POINT, START, Bot, Ratings
from grasshopper.standings.season import ratings_of, season_of
from tests.standings.test_season import duel


def test_ratings_follow_the_order_of_the_totals():
    ratings = Ratings([{"Ada": 120, "Bo": -5, "Cy": 60}] * 5)
    assert ratings["Ada"] > ratings["Cy"] > ratings["Bo"]
    assert ratings["a newcomer"] == START


def test_equal_totals_are_a_tie_in_any_seat():
    ratings = Ratings([{"Ada": 0, "Bo": -5, "Cy": 0}])
    assert ratings["Ada"] == pytest.approx(ratings["Cy"])
    assert ratings["Ada"] > START


@pytest.mark.parametrize("players", range(2, 8))
@pytest.mark.parametrize("earlier_games", [0, 10])
def test_among_equals_no_pattern_of_ties_is_misordered(players, earlier_games):
    draws = [dict.fromkeys(range(players), 0)] * earlier_games
    for steps, turn in product(product((0, 1), repeat=players - 1), range(players)):
        rising = list(accumulate(steps, initial=0))
        totals = rising[turn:] + rising[:turn]
        ratings = Ratings([*draws, dict(enumerate(totals))])
        for low, high in combinations(sorted(range(players), key=totals.__getitem__), 2):
            if totals[low] == totals[high]:
                assert ratings[low] == pytest.approx(ratings[high])
            else:
                assert ratings[low] < ratings[high]


def sheet_of(game, levels):
    return Sheet(game.players, game.rules, rounds_of(game.scores), bots=levels)


def played(levels, seed, rules=None):
    game = new_game(["Ann", "Pip", "Momo", "Kiki"][: len(levels)], rules or Rules(), seed=seed)
    return played_on(game, levels, seed, game.rules.round_count)


def test_a_level_keeps_its_rating_and_lends_it_to_whoever_keeps_up():
    for level, fixed in LEVEL_RATINGS.items():
        ratings = Ratings([{"Ann": 150, Bot(level): 150}] * 30)
        assert ratings[Bot(level)] == fixed
        assert ratings["Ann"] == pytest.approx(fixed, abs=15)
    assert list(LEVEL_RATINGS) == list(bots.LEVELS) == sorted(LEVEL_RATINGS, key=LEVEL_RATINGS.get)


def test_a_wider_lead_brings_more_but_no_one_game_brings_everything():
    narrow, wide, absurd = (Ratings([{"Ann": lead, Bot("casual"): 0}])["Ann"] for lead in (10, 60, 6000))
    assert START < narrow < wide < absurd < START + 10 * (wide - START) * 2


def test_a_rating_settles_and_still_follows_somebody_who_gets_better():
    ratings, steps = Ratings(), []
    for lead in [0] * 200 + [30] * 150:
        before = ratings["Ann"]
        ratings.add({"Ann": lead, Bot("casual"): 0})
        steps.append(ratings["Ann"] - before)
    assert 1 < max(steps) < 5
    assert ratings["Ann"] == pytest.approx(START + 30 * PER_POINT, abs=25)


def test_the_same_game_moves_a_rating_alike_in_a_scoring_of_another_scale():
    game, found = played(["casual", "beginner", "zero"], 1, Rules(max_hand=4)), []
    for times in (1, 5):
        scoring = Scoring(*(times * each for each in astuple(Scoring())))
        scores = tuple(replace(each, scoring=scoring) for each in game.scores)
        scaled = replace(game, rules=Rules(max_hand=4, scoring=scoring), scores=scores)
        assert sheet_of(scaled, ()).totals == tuple(times * each for each in game.totals)
        found.append(Ratings().add_sheet(sheet_of(scaled, (None, "beginner", None)), ["Ann", None, "Bo"]))
    assert found[0] == pytest.approx(found[1]) and found[0]["Ann"] != START


@pytest.mark.parametrize(
    "scoring", [*SCORING_PRESETS.values(), Scoring(0, 0, 0, 0, 0, 0), Scoring(0, 0, 0, 100)]
)
@pytest.mark.parametrize("hands", [(1,), (3, 10, 2)])
def test_among_equals_ratings_follow_the_totals_under_any_house_rules(scoring, hands):
    game = played(["random"] * 4, 3, Rules(hands=hands, scoring=scoring))
    ratings = list(Ratings().add_sheet(sheet_of(game, ()), game.players).values())
    for one, other in combinations(range(4), 2):
        ahead = round(ratings[one] - ratings[other], 6)
        assert (ahead > 0, ahead < 0) == (
            game.totals[one] > game.totals[other],
            game.totals[one] < game.totals[other],
        )


def test_bots_games_rate_a_beginner_below_a_casual_player_and_the_season_agrees():
    table = (None, "beginner", "casual", "casual")
    found = {}
    for level in ("beginner", "casual"):
        sheets = [
            replace(sheet_of(played([level, *table[1:]], seed), table), id=str(seed)) for seed in range(20)
        ]
        found[level], change = ratings_of(sheets, game_id="19")["Ann"]
        assert change == found[level] - ratings_of(sheets[:19])["Ann"][0] != 0
        for with_bots in (False, True):
            rows = {
                row["name"]: row["rating"]
                for row in season_of(sheets, bots=with_bots)["everybody"]["players"]
            }
            assert rows == {"Ann": found[level]} | {
                each: LEVEL_RATINGS[each] for each in table[1:] if with_bots
            }
    assert found["beginner"] < found["casual"]


def test_only_a_game_that_counts_for_somebody_moves_their_rating():
    first, second = (duel("Ann", "Pip", day, id=str(day), bots=(None, "expert")) for day in (1, 2))
    alone = ratings_of([first], game_id="1")
    assert alone["Ann"][0] > START and alone["Ann"][1] is None
    for other in (replace(second, practice=True), replace(second, bots=("casual", "expert"))):
        assert ratings_of([first, other], game_id="2") == alone
    renamed = replace(second, players=("Anni", "Pip"))
    assert ratings_of([first, renamed], merged([("Anni", "Ann")]), "2") == ratings_of(
        [first, second], (), "2"
    )
