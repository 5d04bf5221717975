import pytest

from grasshopper import IllegalMove
from grasshopper.coach.review import judge_choice
from grasshopper.coach.tutorial import LEARNER, STEPS, beats_after
from grasshopper.errors import Problem


def ways_through(moves=()):
    """Every way to the end, as the list of its beats."""
    beats = beats_after(moves)
    if not beats[-1].welcome:
        yield beats
    for move in beats[-1].welcome:
        for rest in ways_through((*moves, move if isinstance(move, int) else str(move))):
            yield beats + rest


WAYS = list(ways_through())


@pytest.mark.parametrize("way", WAYS)
def test_every_way_has_every_step_and_ends_with_the_learner_winning(way):
    assert [beat.step for beat in way] == list(range(1, STEPS + 1))
    assert way[-1].game.winners == [LEARNER]


@pytest.mark.parametrize("way", WAYS)
def test_every_legal_move_is_welcome_or_steered(way):
    for beat in way:
        if beat.welcome:
            assert sorted(map(str, [*beat.welcome, *beat.steer])) == sorted(
                map(str, beat.game.view(LEARNER).legal_moves)
            )


@pytest.mark.parametrize("way", WAYS)
def test_what_the_guide_says_is_what_happens(way):
    at = {beat.message.removeprefix("tutorial-"): beat.game.view(LEARNER) for beat in way}
    assert at["trick-taken"].rounds[0].tricks[0].winner == LEARNER
    equal = at["equal-first"].round.tricks[0]
    assert [card.number for card in equal.cards[:2]] == [15, 15] and equal.winner == equal.leader == 2
    assert at["trump-taken"].rounds[1].tricks[1].winner == LEARNER
    assert (sum(at["add-up"].round.bids), at["add-up"].round.hand_size) == (4, 3)
    assert at["who-leads"].round.bids == (1, 2, 1) and at["who-leads"].round.leader == 1
    assert list(map(str, at["led-trump"].legal_moves)) == ["R19"]
    assert len(at["any-card"].legal_moves) == 2
    assert at["exact"].scores[-1].points[LEARNER] == 11
    assert at["zero-kept"].scores[-1].points[LEARNER] == 20
    assert at["you-lead"].round.leader == LEARNER and at["you-lead"].round.bids == (1, 1, 0)
    assert at["grasshopper"].scores[-1].grasshoppers[LEARNER]
    assert at["blind"].round.blind and at["blind"].hand == ()
    assert ("blind-missed" in at) == at["done"].scores[-1].grasshoppers[LEARNER] != ("blind-kept" in at)


def test_the_coach_blames_no_move_that_the_guide_insists_on():
    steered = [beat for beat in WAYS[0] if beat.steer]
    assert len(steered) == 5
    for beat in steered:
        assert [judge_choice(beat.game.view(LEARNER), move).loss for move in beat.welcome] == [0], (
            beat.message
        )


def test_both_blind_bids_are_welcome():
    assert {way[-2].message for way in WAYS} == {"tutorial-blind-kept", "tutorial-blind-missed"}


def test_moves_off_the_script_are_refused():
    with pytest.raises(Problem, match="G2"):
        beats_after(["R17", "G2"])
    with pytest.raises(IllegalMove):
        beats_after(["B20"])
