"""Whether a game counts as a full result."""

import pytest

from grasshopper import Rules, new_game
from grasshopper.rules import plain_move
from grasshopper.table.commands.opening import arranged_table, new_table
from grasshopper.table.events import Moved, PlayerChanged, TableChanged, TakenBack
from grasshopper.table.presence import NOBODY
from grasshopper.table.records import record_of
from grasshopper.table.viewing import public_view


def on_and_off(field):
    return [PlayerChanged(0, {field: value}, 0) for value in (True, False)]


@pytest.mark.parametrize(
    ("events", "caveats"),
    [
        ([], []),
        (on_and_off("hints"), ["hints"]),
        (on_and_off("stand_in"), ["substitute"]),
        ([Moved(0, 0), TakenBack()], ["practice"]),
        ([TableChanged({"last_round": 1})], ["ended-early"]),
        ([TableChanged({"last_round": 1}), TableChanged({"last_round": None})], []),
    ],
)
def test_the_view_and_the_record_say_why_a_game_is_no_full_result(events, caveats):
    game = new_game(["Ann", "Lili"], Rules(max_hand=1), seed=1, first_dealer=1)
    opened, *start = arranged_table(
        game, 0, "ann", bots=[None, "zero"], kind="daily", hints=False, practice=False
    )
    table = opened.table()
    for event in (*start, *events):
        table = event.apply(table, 0)
    while not table.finished:
        table = Moved(table.to_move, plain_move(table.game.view(table.to_move).legal_moves[0])).apply(
            table, 0
        )
    # What happens on the podium changes no result.
    table = PlayerChanged(0, {"hints": True}, 0).apply(table, 0)
    assert public_view(table, NOBODY).view.caveats == record_of(table)["caveats"] == caveats


def test_hints_that_are_allowed_from_the_start_count():
    opened, started = new_table("Ann", "ann", Rules(), ["zero"], start=True)
    assert started.apply(opened.table(), 0).caveats == ["hints"]
