"""The chain of hidden hands against Bayes' rule, worked out by hand."""

from collections import Counter
from itertools import combinations

import numpy as np

from grasshopper import Rules
from grasshopper.bots import weights
from grasshopper.kernel.ai.inference import DUCKING, RANDOM
from grasshopper.kernel.ai.search import simulate
from grasshopper.kernel.engine import hands, state
from grasshopper.kernel.engine.rng import stream
from grasshopper.kernel.engine.views import action_of, history_of
from grasshopper.kernel.layout import CHAIN_SIZE, MODELS, OUTCOME_SIZE, PHASES, STATE_SIZE
from grasshopper.rules import DECK, Round, View, card_named


def test_a_hand_comes_up_as_often_as_it_explains_the_play():
    # Seat 1 has ducked a plain 15 with a 6. Half of its moves shed the highest safe card; half are random.
    seen = trump, led, ducked, *hand = [card_named(name) for name in ("R10", "G15", "B6", "Y2", "R3")]
    round_ = Round(3, 3, False, 1, Rules(), trump, (1, 0)).with_card(led).with_card(ducked)
    states, made = history_of(View(("A", "B"), Rules(), (round_,), (), 0, tuple(hand)))
    states = np.reshape(states, (-1, STATE_SIZE))
    styles = np.zeros((2, PHASES, MODELS), np.float32)
    styles[..., [DUCKING, RANDOM]] = 0.5

    def could_have_shed_more(kinds):
        return sum(5 < kind <= 14 for kind in kinds)

    expected = Counter()
    for kinds in combinations([action_of(card, trump.colour) for card in DECK if card not in seen], 2):
        more = could_have_shed_more(kinds)
        expected[more] += 0.49 * (more == 0) + 0.51 / len({5, *kinds})

    world, chains, rng, found = states[-1].copy(), np.zeros((2, CHAIN_SIZE), np.float32), stream(1), Counter()
    evidence = np.asarray(weights.shipped()), states, np.array(made), styles
    for _ in range(20_000):
        simulate(*evidence, world, chains, np.array([1]), rng, np.zeros((1, OUTCOME_SIZE), np.float32))
        held = int(world[state.HAND + 1])
        found[could_have_shed_more([hands.weakest(held), hands.strongest(held)])] += 1
    for more in range(3):
        assert abs(found[more] / found.total() - expected[more] / expected.total()) < 0.02
