import random
from dataclasses import replace

import pytest

from benchmarks.progress import games_of
from grasshopper import from_record
from grasshopper.coach.intervals import student
from grasshopper.coach.progress import FEWEST_CHOICES, progress
from grasshopper.coach.puzzles import generate
from grasshopper.coach.review import review_game, summarise
from grasshopper.coach.tally import COMPARED, Losses, Tally, tally
from grasshopper.errors import Problem
from tests.coach.games import KEPT_THE_TWENTY, ZERO_WITH_TOP_TRUMPS, played, second_round

LEVELS = [30.0, 16.0, 8.0]


def tally_of(game, seat=0):
    return tally(game, seat, list(review_game(game, seat)))


def made_up(bids, cards=None, size=1.0, **mistakes):
    """A game in which the levels give away `LEVELS` times its size, in bids and again in cards."""
    levels = [size * each for each in LEVELS]
    parts = (Losses(size * own, levels) for own in (bids, bids if cards is None else cards))
    return Tally("judge", round(100 * size), *parts, mistakes)


def noisy(mean, games, chance):
    return [made_up(chance.gammavariate(8, mean / 8)) for _ in range(games)]


@pytest.mark.parametrize("level", COMPARED)
def test_twenty_games_by_a_level_are_named_after_it(level):
    found = progress([tally_of(game) for game in games_of([level], 20, max_hand=4, seed=1)])
    assert found.assessment.overall.like == level


def test_a_tally_adds_up_to_the_reviews_losses():
    game = played("random", max_hand=4)
    rounds = list(review_game(game, 0))
    found, summary = tally(game, 0, rounds), summarise(rounds)
    assert found.bids.own + found.cards.own == pytest.approx(summary.accounts[-1].loss, abs=0.11)
    assert found.choices == summary.choices
    assert found.bids.own > max(found.bids.levels)


@pytest.mark.parametrize(
    ("record", "kind"),
    [
        (KEPT_THE_TWENTY, "zero"),
        (ZERO_WITH_TOP_TRUMPS, "low-bid"),
        (second_round(["Y1 Y2", "G3 G9", "B4 B5"], [2, 0, 0]), "high-bid"),
        # North needs one trick, and ducks the one that the 20 was sure to take.
        (second_round(["Y1 Y20", "G15 R9", "B4 B5"], [1, 2, 0], "G15 B4 Y1"), "play"),
    ],
)
def test_a_mistake_has_its_kind(record, kind):
    assert tally_of(from_record(record, seed=0)).mistakes[kind] == 1


def test_there_are_puzzles_about_playing_for_tricks():
    puzzle = generate("play", 1)
    own = next(place for place in puzzle.position.places if place.seat == puzzle.seat)
    assert puzzle.kind == "play" and puzzle.best in own.hand and (own.bid or own.taken)


def test_too_few_games_name_no_level():
    assert [progress([made_up(16)] * count).games_needed for count in range(5)] == [3, 2, 1, 0, 0]
    assert progress([made_up(16)] * 2).assessment is None
    tiny = made_up(16, size=0.05)
    enough = FEWEST_CHOICES // tiny.choices
    assert [progress([tiny] * count).games_needed for count in (0, 1, enough - 1)] == [3, 3, 1]
    assert progress([tiny] * (enough + 5)).assessment.games == enough


@pytest.mark.parametrize(
    ("own", "like", "nearly", "opponents"),
    [
        (90, "newcomer", None, "beginner beginner beginner"),
        (30, "beginner", None, "beginner beginner casual"),
        (16, "casual", None, "casual casual expert"),
        (13, "casual", "expert", "casual expert expert"),
        (9, "expert", None, "expert expert champion"),
        (1, "champion", None, "champion champion champion"),
    ],
)
def test_the_nearest_level_is_named_whatever_the_games_sizes(own, like, nearly, opponents):
    found = progress([made_up(own, size=size) for size in (0.2, 1, 2, 0.5)])
    assert (found.assessment.overall.like, found.assessment.overall.nearly) == (like, nearly)
    assert found.opponents == opponents.split()


def test_bidding_and_card_play_are_told_apart_and_only_recent_games_count():
    old, new = made_up(30, zero=9), made_up(8, 30, play=2, zero=1)
    found = progress([old] * 10 + [new] * 20).assessment
    assert (found.bids.like, found.cards.like, found.games, len(found.history)) == (
        "expert",
        "beginner",
        20,
        30,
    )
    assert (found.habit.kind, found.habit.count, found.habit.of) == ("play", 40, 60)


def test_shorter_games_are_no_improvement():
    chance = random.Random(0)
    found = progress(
        [made_up(chance.uniform(14, 18), size=size) for size in [2] * 10 + [0.4] * 10]
    ).assessment
    assert found.trend == "unclear"
    assert found.history[0].average == pytest.approx(found.history[-1].average, rel=0.15)


def test_a_real_change_is_seen():
    chance = random.Random(0)
    games = noisy(30, 10, chance) + noisy(16, 10, chance)
    trends = [progress(each).assessment.trend for each in (games, games[::-1], games[:5])]
    assert trends == ["better", "worse", None]


@pytest.mark.parametrize("games", [3, 8, 20])
def test_the_intervals_hold_about_nineteen_times_in_twenty(games):
    chance = random.Random(games)
    found = [progress(noisy(13, games, chance)).assessment for _ in range(300)]
    assert 270 <= sum(abs(each.overall.points - 26) <= each.overall.margin for each in found) < 298
    ranges = [(each.overall.at_least, each.overall.at_most) for each in found]
    assert (
        sum(low in ("expert", "champion") or high in ("newcomer", "beginner") for low, high in ranges) <= 15
    )
    assert sum(each.trend in ("better", "worse") for each in found) <= 30


def test_students_quantiles():
    assert [student(each) for each in (2, 5, 19)] == pytest.approx([4.303, 2.571, 2.093], rel=0.01)


def test_games_in_which_nobody_slipped_can_be_added_up():
    nothing = Losses(0, [0, 0, 0])
    found = progress([Tally("judge", 100, nothing, nothing, {})] * 3).assessment
    assert (found.overall.points, found.habit) == (0, None)


@pytest.mark.parametrize("bids", [Losses(float("nan"), LEVELS), Losses(-1, LEVELS), Losses(1, [1.0])])
def test_a_damaged_tally_is_refused(bids):
    with pytest.raises(Problem, match="damaged"):
        progress([replace(made_up(16), bids=bids)] * 3)
