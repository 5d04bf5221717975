"""The network that foresees flat Monte Carlo."""

import numpy as np

from grasshopper import Rules, new_game
from grasshopper.bots import flat, weights
from grasshopper.bots.expert import ranked_actions
from grasshopper.kernel.engine.views import action_of, state_of
from grasshopper.training import selfish
from grasshopper.training.model import fixed_point


def surprise(network, view, move):
    odds = {action: np.exp(-gap) for action, gap in ranked_actions(network, state_of(view)).items()}
    return -np.log(0.01 + odds.get(action_of(move, view.round.trump), 0) / sum(odds.values()))


def test_its_moves_surprise_it_less_than_they_do_expert_and_a_short_fit_lies_between():
    player, choices = flat.create(1), []
    for seed in range(3):
        game = new_game(list("ABCD"), Rules(max_hand=8), seed=seed)
        while not game.finished:
            view = game.view(game.to_move)
            game = game.after(move := player.choose(view))
            choices += [(view, move)] * (len(view.legal_moves) > 1)
    fitted = fixed_point(selfish.fit([(8, 20_000, 1.5e-3)]))
    shipped, short, expert = (
        np.mean([surprise(each, *choice) for choice in choices])
        for each in (weights.load(weights.SELFISH), fitted, weights.shipped())
    )
    assert shipped < 0.6 < short < 0.9 * expert
