import random

import pytest

from grasshopper import Rules
from grasshopper.rules import plain_move
from grasshopper.table.commands.opening import new_table
from grasshopper.table.events import Moved, TableChanged, TakenBack
from grasshopper.table.presence import NOBODY
from grasshopper.table.viewing import public_view


@pytest.mark.parametrize("last_round", [None, 3])
def test_taking_over_unchanged_parts_changes_no_view(last_round):
    opened, started = new_table("Ann", "ann", Rules(max_hand=4), ["zero"] * 2, start=True)
    table = TableChanged({"last_round": last_round}).apply(started.apply(opened.table(), 0), 0)
    chance, before = random.Random(1), None
    while not table.finished:
        move = plain_move(chance.choice(table.game.view(table.to_move).legal_moves))
        back = table.earlier and chance.random() < 0.1
        table = (TakenBack() if back else Moved(table.to_move, move)).apply(table, 0)
        if chance.random() < 0.8 or table.finished:
            before = public_view(table, NOBODY, before)
            assert before.view == public_view(table, NOBODY).view
    assert before.view.round == (last_round or 8)
