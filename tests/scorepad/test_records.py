"""The season accepts and refuses exactly what `replay` does."""

import copy
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grasshopper import from_record, to_record
from grasshopper.errors import Problem
from grasshopper.rules import DECK, LEADS
from grasshopper.scorepad import loading
from grasshopper.scorepad.sheet import rounds_of
from tests.helpers import random_positions


@cache
def played(seats, lead):
    *_, game = random_positions(seats, lead, max_hand=4, seed=seats)
    return game


@pytest.mark.parametrize("lead", LEADS)
@pytest.mark.parametrize("seats", range(2, 8))
def test_a_whole_game_comes_to_its_scores(seats, lead):
    assert loading.sheet_of(to_record(played(seats, lead))).scores == rounds_of(played(seats, lead).scores)


def outcome(read, record):
    try:
        return rounds_of(read(record).scores)
    except Problem as problem:
        return str(problem)


VALUES = st.sampled_from([None, True, 1.0, "r7", "", [], {}, *range(-1, 6), *map(str, DECK[::5])])


@settings(max_examples=300)
@given(st.integers(2, 4), st.sampled_from(LEADS), st.booleans(), st.data())
def test_a_damaged_record_fares_as_in_replay(seats, lead, swap, data):
    record = copy.deepcopy(to_record(played(seats, lead)))
    fields = data.draw(st.sampled_from(record["rounds"]))
    if swap:
        # One player's two cards change places, which is legal unless a trump was owed.
        first, second = (fields["plays"].index(data.draw(st.sampled_from(fields["hands"][0]))) for _ in "ab")
        fields["plays"][first], fields["plays"][second] = fields["plays"][second], fields["plays"][first]
    else:
        parts = [
            fields,
            fields["bids"],
            fields["plays"],
            fields["hands"],
            fields["hands"][0],
            record["rules"],
        ]
        part = data.draw(st.sampled_from(parts))
        place = data.draw(st.sampled_from(list(part if isinstance(part, dict) else range(len(part)))))
        part[place] = data.draw(VALUES)
    assert outcome(loading.sheet_of, record) == outcome(from_record, record)
