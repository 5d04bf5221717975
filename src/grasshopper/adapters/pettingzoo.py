"""A whole game as a PettingZoo AEC environment. Each round's net points are the rewards."""

import secrets
from math import prod
from typing import Any, ClassVar

import numpy as np

from grasshopper.adapters import _needing_the_extra, encoding
from grasshopper.dealing import new_game, shuffler
from grasshopper.rules import MAX_HAND, Lead, Rules, View
from grasshopper.rules.options import check_player_count

with _needing_the_extra():
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

_RENDER_MODES = ("ansi", "human")


def env(
    players: int = 4, lead: Lead = "bidder", max_hand: int = MAX_HAND, render_mode: str | None = None
) -> Any:
    return OrderEnforcingWrapper(GrasshopperEnv(players, Rules(lead, max_hand), render_mode))


class GrasshopperEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "grasshopper_v1",
        "render_modes": list(_RENDER_MODES),
        "is_parallelizable": False,
    }

    def __init__(self, players: int, rules: Rules, render_mode: str | None) -> None:
        super().__init__()
        check_player_count(players)
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f"render_mode must be None, 'ansi' or 'human', not {render_mode!r}")
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        size, actions = sum(map(prod, encoding.layout(players).values())), len(encoding.MOVES)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                {
                    "observation": spaces.Box(-1, 1, (size,), np.float32),
                    "action_mask": spaces.Box(0, 1, (actions,), np.int8),
                }
            )
            for agent in self.possible_agents
        }
        # Not the system's own source of chance, which cannot be copied or pickled.
        self._rules, self._chance = rules, shuffler(secrets.randbits(128))

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed also fixes the games of later resets that give none."""
        if seed is not None:
            self._chance = shuffler(seed)
        self._game = new_game(self.possible_agents, self._rules, self._chance.getrandbits(128))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._game.to_move or 0]

    def view(self, agent: str) -> View:
        """What the agent knows, in the form that our bots take."""
        return self._game.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.view(agent)
        return {"observation": encoding.observe(view), "action_mask": encoding.action_mask(view)}

    def step(self, action: Any) -> None:
        """An illegal action raises `IllegalMove`, and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        before, game = self._game, self._game.after(encoding.move_of(action))
        self._game = game
        self._cumulative_rewards[self.agent_selection] = 0
        self.rewards = {
            agent: now - then
            for agent, now, then in zip(self.agents, game.totals, before.totals, strict=True)
        }
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, game.finished)
        self.agent_selection = self.agents[game.to_move or 0]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What a spectator sees."""
        text = f"{encoding.round_text(self._game.round)} totals={self._game.totals}"
        if self.render_mode == "human":
            print(text)
            return None
        return text

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this of whatever renders."""
