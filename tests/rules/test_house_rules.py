import json
import random

import pytest

from grasshopper import IllegalMove, Rules, from_record, new_game, to_record
from grasshopper.errors import Problem
from grasshopper.rules import UnknownRule
from grasshopper.scorepad.sheet import result_of
from tests.helpers import EXAMPLES, played_out, random_rules, run_command


def reckoned(given, bid, took):
    """The round's points, and what it adds to the total, straight from the six numbers."""
    numbers = given["scoring"]
    if bid != took:
        points = took * numbers["missed_per_trick"] - abs(bid - took) * numbers["per_trick_off"]
        return points, points - numbers["grasshopper"]
    return (numbers["kept"] + bid * numbers["per_trick"] if bid else numbers["zero"],) * 2


@pytest.mark.parametrize("seed", range(40))
def test_random_rules_agree_with_a_reckoning_of_their_own(seed):
    chance = random.Random(seed)
    given, seats = random_rules(chance), chance.randint(2, 7)
    game = new_game(list("ABCDEFG")[:seats], Rules.from_plain(given), seed)
    while not game.finished:
        view, size = game.view(game.to_move), given["hands"][len(game.scores)]
        is_blind = given["blind"] and len(game.scores) == len(given["hands"]) - 1
        if game.phase == "bidding":
            made = [bid for bid in view.round.bids if bid is not None]
            is_bound = given["bids"] == "uneven" and len(made) == seats - 1
            assert view.legal_moves == [n for n in range(size + 1) if not is_bound or sum(made) + n != size]
            assert len(view.hand) == (0 if is_blind else size)
        game = game.after(chance.choice(view.legal_moves))
    result, totals = result_of(game), [0] * seats
    for size, line in zip(given["hands"], result["rounds"], strict=True):
        figures = [reckoned(given, *each) for each in zip(line["bids"], line["tricks"], strict=True)]
        assert (sum(line["tricks"]), line["points"]) == (size, [points for points, _ in figures])
        totals = [total + net for total, (_, net) in zip(totals, figures, strict=True)]
    assert game.totals == result["totals"] == totals
    assert from_record(json.loads(json.dumps(to_record(game)))).rounds == game.rounds


def test_the_example_replays_to_its_result():
    replayed = run_command("replay", EXAMPLES / "house-rules.json", "--json")
    assert json.loads(replayed.stdout) == json.loads((EXAMPLES / "house-rules.result.json").read_bytes())


def test_only_a_record_with_house_rules_has_version_2():
    spelled_out = Rules(hands=[1, 2, 1, 1], blind=True, scoring={"zero": 20})
    record = to_record(played_out(spelled_out))
    assert (record["version"], record["rules"]) == (1, {"lead": "bidder", "max_hand": 2})
    assert to_record(played_out(Rules(max_hand=2, bids="uneven")))["version"] == 2


def test_the_dealer_may_not_make_the_bids_add_up_even_in_the_blind_round():
    game = new_game(["A", "B"], Rules(hands=[1], blind=True, bids="uneven"), first_dealer=1).after(0)
    with pytest.raises(IllegalMove, match="may not bid 1"):
        game.after(1)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"hands": []}, '"hands" must be a list of 1 to 40'),
        ({"hands": [1] * 41}, '"hands" must be a list of 1 to 40'),
        ({"hands": [3, 11]}, r'"hands\[1\]" must be a whole number from 1 to 10'),
        ({"hands": [1, 2], "blind": True}, "last round of 1 card, not 2"),
        ({"bids": "even"}, '"bids" must be "free" or "uneven"'),
        ({"scoring": {"zero": 101}}, '"scoring.zero" must be a whole number from 0 to 100'),
        ({"scoring": {"kept": True}}, '"scoring.kept" must be'),
    ],
)
def test_rules_outside_their_limits_are_refused_with_the_field(given, message):
    with pytest.raises(Problem, match=message):
        Rules.from_plain(given)


@pytest.mark.parametrize("rules", [{"follow_suit": True}, {"scoring": {"follow_suit": 1}}])
def test_an_unknown_rule_is_refused_by_name(rules):
    with pytest.raises(UnknownRule, match='"follow_suit"'):
        from_record(to_record(new_game(["A", "B"])) | {"rules": rules})
