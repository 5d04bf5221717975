"""OpenSpiel's own ISMCTS as a bot. It enters the arena as `grasshopper.adapters.ismcts:create`."""

from dataclasses import dataclass

import numpy as np

from grasshopper.adapters import _needing_the_extra, encoding
from grasshopper.adapters.openspiel import state_from_view
from grasshopper.bots.base import SeededBot
from grasshopper.rules import Move, View

with _needing_the_extra():
    from open_spiel.python.algorithms import ismcts, mcts

SIMULATIONS = 100
# On the scale of a round's points.
_EXPLORATION = 14.0


@dataclass(frozen=True)
class IsmctsBot(SeededBot):
    """Searches to the end of the round: later deals are fresh, and would only add noise."""

    simulations: int = SIMULATIONS

    def decide(self, view: View) -> Move:
        chance = self.rng(view)
        state = state_from_view(view, this_round_only=True)
        generator = np.random.RandomState(chance.getrandbits(32))
        search = ismcts.ISMCTSBot(
            state.get_game(),
            mcts.RandomRolloutEvaluator(1, generator),
            _EXPLORATION,
            self.simulations,
            random_state=generator,
            child_selection_policy=ismcts.ChildSelectionPolicy.UCT,
        )
        # Its default sampler has no seed.
        search.set_resampler(lambda root, player: root.resample_from_infostate(player, chance.random))
        return encoding.move_of(search.step(state))


create = IsmctsBot
