"""The search: honest, repeatable, right where the answer is known, and out to win."""

import os
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from grasshopper import Rules, bots, new_game
from grasshopper.bots import flat
from grasshopper.bots.champion import Champion, evaluate
from grasshopper.bots.champion.lookahead import Lookahead
from grasshopper.bots.champion.styles import styles_in
from grasshopper.errors import Problem
from grasshopper.kernel.ai.inference import DUCKING, NETWORK, RANDOM, SELFISH
from grasshopper.kernel.engine.views import action_of
from grasshopper.rules import RULEBOOK_SCORING, Round, Score, View, card_named, strength
from tests.helpers import ROOT, random_positions, with_other_unseen_cards


def sheet(totals):
    """One line that gives these totals: a missed bid is worth its tricks less 5."""
    return (Score((-1,) * len(totals), tuple(total + 5 for total in totals), RULEBOOK_SCORING),)


def situation(hand, bids, plays="", *, number=2, totals=None, dealer=None, trump="R10"):
    """A round under `lead="bidder"`, with a sheet that gives these totals."""
    hand, seats = sorted(map(card_named, hand.split())), len(bids)
    size = len(hand) + len(plays.split()) // seats
    dealer = seats - 1 if dealer is None else dealer
    round_ = Round(number, size, number == 20, dealer, Rules(), card_named(trump), tuple(bids))
    for name in plays.split():
        round_ = round_.with_card(card_named(name))
    scores = sheet(totals) if totals else ()
    hand = tuple(sorted(hand, key=lambda card: strength(card, round_.trump)))
    return View(tuple("ABCDEFG"[:seats]), Rules(), (round_,), scores, round_.to_move, hand)


@pytest.mark.parametrize(("seats", "lead"), [(2, "bidder"), (4, "winner"), (7, "bidder")])
def test_no_move_changes_when_only_unseen_cards_do(seats, lead):
    makers = (lambda: bots.create("expert", 5), lambda: Champion(5, effort=16), lambda: flat.create(5))
    for game in random_positions(seats, lead, max_hand=4):
        if (seat := game.to_move) is not None:
            view, other = game.view(seat), with_other_unseen_cards(game, seat).view(seat)
            for make in makers:
                assert make().choose(view) == make().choose(other) in view.legal_moves


def some_figures():
    views = [game.view(game.to_move) for game in random_positions(3, max_hand=4) if not game.finished][::9]
    return repr([(bots.create("champion", 7).choose(view), evaluate(view, 7, 16)) for view in views])


def test_another_process_with_other_threads_thinks_the_same():
    expected = some_figures()
    program = "from tests.bots.champion.test_champion import some_figures; print(some_figures())"
    env = os.environ | {"OMP_NUM_THREADS": "3", "OPENBLAS_NUM_THREADS": "3", "PYTHONHASHSEED": "9"}
    assert (
        subprocess.check_output([sys.executable, "-c", program], env=env, cwd=ROOT, text=True).strip()
        == expected
    )


def test_playing_loads_no_pytorch_and_the_fingerprint_no_numba():
    program = """
import sys
from grasshopper import bots, new_game
from grasshopper.bots import champion
assert len(champion.fingerprint()) == 16 and "numba" not in sys.modules
game = new_game(["A", "B"], seed=1)
bots.create("champion").choose(game.view(game.to_move))
assert "numba" in sys.modules and "torch" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_certain_outcomes_are_evaluated_exactly():
    # Last to play, on a bid of 1: the 20 of trumps takes one trick, so only ducking this one keeps the bid.
    duck, take = evaluate(situation("G2 R20", (2, 0, 1), "B9 Y4"))
    assert (duck.move, duck.points, duck.error, duck.keep_chance) == (card_named("G2"), 11, 0, 1)
    assert take.move == card_named("R20")
    assert take.points == pytest.approx(11 * take.keep_chance - 3 * (1 - take.keep_chance))


def test_the_blind_bid_is_evaluated_by_the_odds():
    view = replace(situation("R1", (None,) * 4, number=20), hand=())
    zero, one = evaluate(view, effort=4000)
    assert zero.keep_chance == pytest.approx(0.75, abs=0.03)
    assert one.keep_chance == pytest.approx(0.25, abs=0.03)
    assert zero.points == pytest.approx(20 * zero.keep_chance - 4 * (1 - zero.keep_chance))


def test_the_stated_error_is_the_spread_between_seeds():
    view = situation("G3 B12 Y17 R4", (0, 0, None, None))
    runs = [evaluate(view, seed, 128) for seed in range(40)]
    best, other = np.argsort([-np.mean([run[bid].points for run in runs]) for bid in range(5)])[[0, 2]]
    spread = np.std([run[best].points - run[other].points for run in runs])
    assert 0.65 < np.mean([run[other].error for run in runs]) / spread < 1.5


def test_it_reads_a_bid_without_trusting_it_blindly():
    # One card each: a bid of 1 probably beats a plain 18, and a bid of 0 probably does not.
    after_one, after_zero = (
        evaluate(situation("G18", (bid, None)), effort=2000)[1].keep_chance for bid in (1, 0)
    )
    assert 0.02 < after_one < 0.35
    assert 0.85 < after_zero < 0.999


def test_the_chain_counts_towards_the_work_of_a_move(monkeypatch):
    """Late in a long round the playouts are short, and most of the time goes into explaining the others."""
    outcomes, work = Lookahead.outcomes, {}

    def counted(lookahead, actions, deals):
        found = outcomes(lookahead, actions, deals)
        plays = work.get(lookahead, (0, 0))[0] + deals * len(actions) * 7 * len(view.hand)
        work[lookahead] = plays, lookahead.work
        return found

    monkeypatch.setattr(Lookahead, "outcomes", counted)
    expert, game = bots.create("expert"), new_game(list("ABCDEFG"), seed=1)
    while game.to_move is not None:
        view = game.view(game.to_move)
        if view.round.hand_size >= 8 and len(view.hand) <= 3:
            Champion(0, effort=256).choose(view)
        game = game.after(expert.choose(view))
    assert 0.9 < max(plays + chain for plays, chain in work.values()) / (256 * 80 * 5 / 7) < 1.25


def test_it_learns_how_each_seat_plays():
    players = [bots.create(name, 1) for name in ("expert", "zero", "random")] + [flat.create(1)]
    game = new_game(list("ABCD"), seed=2)
    while game.round.number < 14:
        game = game.after(players[game.to_move].choose(game.view(game.to_move)))
    styles = np.reshape(styles_in(game.view(0)), (4, 2, -1))
    assert styles[:, 1].argmax(1).tolist() == [NETWORK, DUCKING, RANDOM, SELFISH]
    assert styles[3, 0, SELFISH] > 0.9
    assert np.allclose(styles.sum(2), 1)


def test_the_longest_game_of_random_moves_still_gives_styles():
    game, player = new_game(list("AB"), Rules(hands=[10] * 40), seed=1), bots.create("random", 1)
    while game.round.number < 40:
        game = game.after(player.choose(game.view(game.to_move)))
    assert np.reshape(styles_in(game.view(0)), (4, -1)).argmax(1).tolist() == [RANDOM] * 4


def blind_bids(other_bid, ahead):
    view = replace(situation("R1", (other_bid, None), number=20, totals=(100, 100 + ahead)), hand=())
    return {Champion(seed).choose(view) for seed in range(5)}


def test_it_gambles_from_behind_at_the_end():
    # Against a bid of 1, a 0 gains 9 or 1, while a 1 gains or loses 16.
    assert blind_bids(other_bid=1, ahead=0) == {0}
    assert blind_bids(other_bid=1, ahead=-12) == {1}


def test_it_gives_up_points_to_make_a_win_safe():
    # Against a bid of 0, a 0 gains or loses 24, while a 1 loses 9 at most.
    assert blind_bids(other_bid=0, ahead=0) == {0}
    assert blind_bids(other_bid=0, ahead=12) == {1}


def test_with_its_own_bid_lost_it_spoils_the_leaders():
    expert, harm = bots.create("expert"), []
    for seed in range(30):
        game = new_game(list("ABC"), Rules(max_hand=6), seed=seed)
        while not game.finished:
            view, round_ = game.view(game.to_move), game.round
            game = game.after(expert.choose(view))
            if (
                round_.bidding
                or round_.taken[view.seat] <= round_.bids[view.seat]
                or len(view.legal_moves) < 2
            ):
                continue
            # The same position with each opponent in the lead: how far is the first of them then behind?
            totals = (np.roll(ahead, view.seat) + 100 for ahead in ((0, 60, 0), (0, 0, 60)))
            moves = [Champion(1, 256).choose(replace(view, scores=sheet(each.tolist()))) for each in totals]
            if moves[0] == moves[1]:
                continue
            actions = [action_of(move, round_.trump) for move in moves]
            points = np.reshape(Lookahead(view, seed=2).outcomes(actions, 1000), (1000, 2, -1)).mean(0)
            harm.append((points[0, 2] - points[0, 1]) - (points[1, 2] - points[1, 1]))
    assert sum(harm) > 3
    assert sum(each > 0 for each in harm) > 3 * sum(each < 0 for each in harm)


@pytest.mark.parametrize("effort", [0, 15, 10**9, 32.0, "high"])
def test_a_bad_effort_is_refused(effort):
    with pytest.raises(Problem, match="effort must be a whole number from 16"):
        evaluate(situation("G2", (None, None)), effort=effort)
    with pytest.raises(Problem, match="effort"):
        Champion(1, effort)


def test_a_view_out_of_turn_is_refused():
    view = replace(situation("G2", (None, None)), seat=1)
    for think in (
        evaluate,
        bots.create("champion").choose,
        bots.create("expert").choose,
        flat.create(1).choose,
    ):
        with pytest.raises(Problem):
            think(view)
