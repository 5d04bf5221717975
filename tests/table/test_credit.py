"""A game is a person's if they made at least half of their seat's choices."""

import pytest

from grasshopper import Rules
from grasshopper.rules import plain_move
from grasshopper.table import events
from grasshopper.table.commands import hosting, opening, seating
from grasshopper.table.records import record_of


def game_of_ann_and_bo(max_hand):
    table = opening.new_table("Ann", "ann", Rules(max_hand=max_hand), [])[0].table()
    table = seating.join(table, "Bo", "bo").apply(table, 0)
    return hosting.start(table, table.players[0]).apply(table, 0)


def played(table, makes_choice, how):
    """`makes_choice` is asked with the number of each of Bo's choices. A bot plays all his forced cards."""
    choices = 0
    while (seat := table.to_move) is not None:
        legal = table.game.view(seat).legal_moves
        choices += seat == 1 and len(legal) > 1
        by_bot = seat == 1 and not (len(legal) > 1 and makes_choice(choices))
        if how == "stand-in":
            table = events.PlayerChanged(1, {"stand_in": by_bot}, 0).apply(table, 0)
        kind = events.TimedOut if by_bot and how == "clock" else events.Moved
        table = kind(seat, plain_move(legal[0])).apply(table, 0)
    return table, choices


@pytest.mark.parametrize("how", ["stand-in", "clock"])
@pytest.mark.parametrize("max_hand", [1, 3])
def test_half_of_the_choices_are_enough_and_fewer_are_not(max_hand, how):
    start = game_of_ann_and_bo(max_hand)
    half = -(-played(start, bool, how)[1] // 2)
    assert record_of(played(start, lambda choice: choice <= half, how)[0])["bots"] == [None, None]
    assert record_of(played(start, lambda choice: choice < half, how)[0])["bots"] == [None, "casual"]


@pytest.mark.parametrize("how", ["stand-in", "clock"])
def test_the_record_names_the_moves_that_were_made_for_a_person(how):
    start = game_of_ann_and_bo(1)
    table, _ = played(start, lambda choice: choice == 1, how)
    first, blind = table.game.rounds
    card = 2 + [seat for seat, _ in first.plays()].index(1)
    assert record_of(table)["stood_in"] == [{"round": 1, "place": card}, {"round": 2, "place": blind.dealer}]
