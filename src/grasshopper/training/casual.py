"""Fits the weights in `bots/odds.py`, so that `casual` loses little by `champion.evaluate`.

As a program it prints them.
"""

import random
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from grasshopper import bots
from grasshopper.bots import champion
from grasshopper.bots.heuristics import under_and_over
from grasshopper.bots.odds import TO_LOSE, TO_OVERTAKE, TO_WIN, Odds
from grasshopper.dealing import new_game
from grasshopper.kernel.layout import MAX_MOVES
from grasshopper.rules import (
    LEADS,
    MAX_HAND,
    MAX_PLAYERS,
    Card,
    Move,
    Rules,
    View,
    highest_bidder,
)

_POSITIONS, _DEALS = 12_000, 32
_TABLE_SIZES = (2, 3, 4, 4, 5, 6, 7)
# `casual` is not among them, or the fit would depend on the one before it.
_LEARNERS, _OPPONENTS = ("beginner", "expert"), ("beginner", "expert", "zero")
_SHARE_OF_A_GAME = 0.6
_STEPS, _RATE = 300, 0.1
# It keeps `casual` midway between `beginner` and `expert`. With less, the first step up is too high.
_DECAY = 0.03
# A softmax over the moves stands in for taking the best. It is sharpened from one temperature to the other.
_TEMPERATURES = 2.0, 0.2


class Moves(NamedTuple):
    """What `casual` reckons with, in a row for each legal move of each position, padded with zeros."""

    places: Tensor
    points: Tensor
    cards: Tensor
    threats: Tensor
    may_win: Tensor


def positions(seed: int = 0) -> Iterator[View]:
    """Choices of seat 0, which meets one or two kinds of opponent in each game."""
    for number in count():
        chance = random.Random(f"{seed} {number}")
        kinds = chance.sample(_OPPONENTS, chance.randint(1, 2))
        levels = [chance.choice(_LEARNERS), *chance.choices(kinds, k=chance.choice(_TABLE_SIZES) - 1)]
        players = [bots.create(level, number) for level in levels]
        names = [f"Seat {seat}" for seat in range(len(players))]
        game = new_game(names, Rules(chance.choice(LEADS)), seed=chance.getrandbits(64))
        while not game.round.blind and (seat := game.to_move) is not None:
            view = game.view(seat)
            if seat == 0 and len(view.legal_moves) > 1 and chance.random() < _SHARE_OF_A_GAME:
                yield view
            game = game.after(players[seat].choose(view))


def _row(view: View, odds: Odds, move: Move) -> tuple[object, ...]:
    assert view.seat is not None
    round_ = view.round
    cards, threats = np.zeros((MAX_HAND, len(TO_WIN))), np.zeros((MAX_PLAYERS - 1, 2 + len(TO_OVERTAKE)))
    may_win = isinstance(move, Card) and bool(under_and_over([move], round_)[1])
    if isinstance(move, Card):
        bid, held = round_.bids[view.seat] or 0, list(odds.card_features(len(view.hand) - 1, round_.leader))
        del held[view.hand.index(move)]
        for place, (forced, free, features) in enumerate(odds.threats(move)):
            threats[place] = forced, free, *features
    else:
        leader = highest_bidder(round_.with_bid(view.seat, move).bids, round_.dealer)
        bid, held = move, list(odds.card_features(len(view.hand), leader))
    cards[: len(held)] = held
    points = [
        view.rules.scoring.net_points(bid, round_.taken[view.seat] + more) for more in range(MAX_HAND + 2)
    ]
    return points, cards, threats, may_win


def moves_in(views: Sequence[View]) -> Moves:
    places, rows = [], []
    for number, view in enumerate(views):
        odds = Odds(view)
        places += [number * MAX_MOVES + place for place in range(len(view.legal_moves))]
        rows += [_row(view, odds, move) for move in view.legal_moves]
    columns = (torch.tensor(np.array(column, np.float32)) for column in zip(*rows, strict=True))
    return Moves(torch.tensor(places), *columns)


def values(moves: Moves, to_lose: Tensor, to_win: Tensor, to_overtake: Tensor) -> Tensor:
    """By position and move: the points that `casual` expects with these weights."""
    chances = (moves.cards @ torch.stack([to_lose, to_win], 1)).sigmoid() * moves.cards.any(2, keepdim=True)
    points = moves.points
    for least, most in zip(chances.amin(2).T, chances.amax(2).T, strict=True):
        gain = points.diff()
        points = points[:, :-1] + torch.where(gain > 0, most[:, None], least[:, None]) * gain
    forced, free, features = moves.threats[..., 0], moves.threats[..., 1], moves.threats[..., 2:]
    now = moves.may_win * (1 - forced - free * (features @ to_overtake).sigmoid()).prod(1)
    padded = torch.full(((int(moves.places[-1]) // MAX_MOVES + 1) * MAX_MOVES,), -1000.0)
    return padded.index_put((moves.places,), points[:, 0].lerp(points[:, 1], now)).view(-1, MAX_MOVES)


def fit(views: Sequence[View], steps: int = _STEPS) -> list[tuple[float, ...]]:
    """TO_LOSE, TO_WIN and TO_OVERTAKE."""
    torch.set_num_threads(1)
    moves, worth = moves_in(views), torch.zeros(len(views), MAX_MOVES)
    for number, view in enumerate(views):
        points = torch.tensor([each.points for each in champion.evaluate(view, number, _DEALS)])
        worth[number, : len(points)] = points - points.max()
    weights = [torch.zeros(len(each)) for each in (TO_LOSE, TO_WIN, TO_OVERTAKE)]
    # It starts from a card's odds against random cards, a little lower or higher as it is steered.
    weights[0][:2], weights[1][:2] = torch.tensor([0.7, -0.3]), torch.tensor([0.7, 0.3])
    optimiser = torch.optim.Adam([each.requires_grad_() for each in weights], weight_decay=_DECAY)
    for step, temperature in enumerate(np.geomspace(*_TEMPERATURES, steps)):
        optimiser.param_groups[0]["lr"] = _RATE * (1 - step / steps)
        optimiser.zero_grad()
        torch.autograd.backward(-((values(moves, *weights) / temperature).softmax(1) * worth).sum(1).mean())
        optimiser.step()
    return [tuple(round(weight, 2) for weight in each.tolist()) for each in weights]


if __name__ == "__main__":
    fitted = fit(list(islice(positions(), _POSITIONS)))
    for name, each in zip(("TO_LOSE", "TO_WIN", "TO_OVERTAKE"), fitted, strict=True):
        print(name, "=", each)
