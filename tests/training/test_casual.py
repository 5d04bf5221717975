"""The fit of `casual`'s weights reckons as `casual` does, learns, and repeats itself."""

from itertools import islice

import pytest
import torch

from grasshopper import bots
from grasshopper.bots import champion, odds
from grasshopper.training import casual


@pytest.fixture(scope="module")
def views():
    return list(islice(casual.positions(seed=1), 200))


def chosen(views, weights):
    return casual.values(casual.moves_in(views), *map(torch.tensor, weights))


def test_it_values_moves_as_casual_does(views):
    values = chosen(views, (odds.TO_LOSE, odds.TO_WIN, odds.TO_OVERTAKE))
    played = [view.legal_moves.index(bots.choose("casual", 0, view)) for view in views]
    assert torch.allclose(values[range(len(views)), played], values.amax(1), atol=1e-4)


def test_a_fit_loses_less_than_its_start_and_is_the_same_again(views):
    start, fitted = casual.fit(views, steps=0), casual.fit(views, steps=40)
    assert casual.fit(views, steps=40) == fitted
    points = [[each.points for each in champion.evaluate(view, 99, 32)] for view in views]
    before, after = (
        sum(row[place] for row, place in zip(points, chosen(views, weights).argmax(1), strict=True))
        for weights in (start, fitted)
    )
    assert after > before + 10
