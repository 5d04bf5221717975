"""Importing this registers the game `python_grasshopper` with OpenSpiel. Returns are the final totals."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from math import prod
from random import Random
from typing import Any

import numpy as np

from grasshopper.adapters import _needing_the_extra, encoding
from grasshopper.adapters.position import Position, round_actions
from grasshopper.rules import DECK, MAX_HAND, MAX_PLAYERS, MIN_PLAYERS, Rules, View
from grasshopper.rules.options import check_player_count
from grasshopper.rules.scoring import totals

with _needing_the_extra():
    import pyspiel

_DEFAULTS = {"players": 4, "lead": "bidder", "max_hand": MAX_HAND}
_GAME_TYPE = pyspiel.GameType(
    short_name="python_grasshopper",
    long_name="Python Grasshopper",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.GENERAL_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=MAX_PLAYERS,
    min_num_players=MIN_PLAYERS,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


class GrasshopperGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        settings: dict[str, Any] = {**_DEFAULTS, **(params or {})}
        seats, rules = settings["players"], Rules(settings["lead"], settings["max_hand"])
        check_player_count(seats)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.MOVES),
            max_chance_outcomes=len(DECK),
            num_players=seats,
            min_utility=-rules.scoring.grasshopper * rules.round_count,
            max_utility=rules.scoring.zero * rules.round_count,
            max_game_length=seats * (rules.round_count + sum(rules.hands[:-1])),
        )
        super().__init__(_GAME_TYPE, info, settings)

    def _start(self) -> Position:
        settings = self.get_parameters()
        rules = Rules(settings["lead"], settings["max_hand"])
        return Position(self.num_players(), rules, rules.round_count)

    def new_initial_state(self) -> "GrasshopperState":
        return GrasshopperState(self, self._start())

    def max_chance_nodes_in_history(self) -> int:
        start = self._start()
        return 1 + sum(start.seats * size + 1 for size in start.rules.hands)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if params:
            raise ValueError(f"observations take no parameters, and got {params}")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("an observation is one player's or a spectator's")
        return _Observer(
            self.num_players(), kind.perfect_recall, kind.private_info != pyspiel.PrivateInfoType.NONE
        )


class GrasshopperState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: GrasshopperGame, position: Position) -> None:
        super().__init__(game)
        self._position = position

    def view(self, player: int) -> View | None:
        """What `player` knows, in the form that our bots take. None while cards are being dealt."""
        return self._position.view(player)

    def current_player(self) -> int:
        position = self._position
        if position.finished:
            return int(pyspiel.PlayerId.TERMINAL)
        return (position.in_play.round.to_move or 0) if position.in_play else int(pyspiel.PlayerId.CHANCE)

    def _legal_actions(self, player: int) -> list[int]:
        view = self.view(player)
        return sorted(map(encoding.action_of, view.legal_moves)) if view else []

    def chance_outcomes(self) -> list[tuple[int, float]]:
        actions = self._position.chances()
        return [(action, 1 / len(actions)) for action in actions]

    def _apply_action(self, action: int) -> None:
        self._position = self._position.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"Dealer {action}" if self._position.dealer is None else f"Deal {DECK[action]}"
        move = encoding.move_of(action)
        return f"Bid {move}" if isinstance(move, int) else str(move)

    def is_terminal(self) -> bool:
        return self._position.finished

    def returns(self) -> list[float]:
        scores = self._position.scores if self._position.finished else ()
        return list(map(float, totals(scores, self._position.seats)))

    def resample_from_infostate(
        self, player_id: int, probability_sampler: Callable[[], float]
    ) -> "GrasshopperState":
        """A state that `player_id` cannot tell from this one, drawn evenly and blind to the true cards."""
        position, chance = self._position, Random(probability_sampler())
        if position.dealer is None:
            return _replayed(self.get_game(), (), (), position.rules, None)
        view = position.view(player_id)
        latest = (
            round_actions(view.round, player_id, view.hand, chance)
            if view
            else position.resampled_deal(player_id, chance)
        )
        history = self.history()
        return _replayed(
            self.get_game(),
            history[: len(history) - len(latest)],
            latest,
            position.rules,
            position.last_round,
        )

    def __str__(self) -> str:
        """The whole state, hidden cards included, as OpenSpiel expects."""
        return f"{_public_text(self._position, recall=True)} dealt={list(self._position.dealt)}"


class _Observer:
    """An information state has perfect recall, and is a string only."""

    def __init__(self, seats: int, perfect_recall: bool, private: bool) -> None:
        self._perfect_recall, self._private = perfect_recall, private
        shapes = {} if perfect_recall else encoding.layout(seats)
        self.tensor = np.zeros(sum(map(prod, shapes.values())), np.float32)
        self.dict, start = {}, 0
        for name, shape in shapes.items():
            self.dict[name] = self.tensor[start : (start := start + prod(shape))].reshape(shape)

    def set_from(self, state: GrasshopperState, player: int) -> None:
        view = state._position.view(player if self._private else None)
        self.tensor[:] = encoding.observe(view) if view and not self._perfect_recall else 0

    def string_from(self, state: GrasshopperState, player: int) -> str:
        position = state._position
        text = _public_text(position, recall=self._perfect_recall)
        if not self._private:
            return text
        own = sorted(position.dealt[place] for place in position.own_places(player))
        return f"{text} seat={player} cards={own}"


def _public_text(position: Position, *, recall: bool) -> str:
    """With `recall` it opens with the earlier rounds, and else with the totals."""
    if position.dealer is None:
        return "start" if recall else "totals=[] start"
    past = position.past_text if recall else f"totals={list(totals(position.scores, position.seats))} "
    if position.in_play:
        return past + encoding.round_text(position.in_play.round)
    return f"{past}round={position.number} dealer={position.dealer} dealing={len(position.dealt)}"


def state_from_view(view: View, seed: int = 0, *, this_round_only: bool = False) -> GrasshopperState:
    """A state that fits `view`, with unseen cards drawn from `seed`. It may be made to end with the round.

    It follows the view's house rules, though the bounds and parameters of its game are the rulebook's.
    """
    rules, chance = view.rules, Random(seed)
    game = GrasshopperGame({"players": len(view.players), "lead": rules.lead, "max_hand": rules.max_hand})
    past = [view.first_dealer]
    for round_ in view.rounds[:-1]:
        past += round_actions(round_, None, (), chance)
    latest = round_actions(view.round, view.seat, view.hand, chance)
    return _replayed(game, past, latest, rules, view.round.number if this_round_only else None)


def _replayed(
    game: GrasshopperGame, past: Iterable[int], latest: Iterable[int], rules: Rules, last_round: int | None
) -> GrasshopperState:
    state: GrasshopperState = _after_past_rounds(str(game), rules, tuple(past)).clone()
    if last_round:
        state._position = replace(state._position, last_round=last_round)
    for action in latest:
        state.apply_action(action)
    return state


@lru_cache(maxsize=16)
def _after_past_rounds(game: str, rules: Rules, history: tuple[int, ...]) -> GrasshopperState:
    """Kept, because a search resamples one round many times over."""
    loaded = pyspiel.load_game(game)
    state = GrasshopperState(loaded, Position(loaded.num_players(), rules, rules.round_count))
    for action in history:
        state.apply_action(action)
    return state


pyspiel.register_game(_GAME_TYPE, GrasshopperGame)
