"""Who sits where, and how an evening is scored."""

from dataclasses import replace
from itertools import combinations

import pytest

from grasshopper import Rules
from grasshopper.club import events, members, tables, viewing
from grasshopper.club.events import apply
from tests.club.clubs import club_of, refused

RULES = Rules(max_hand=1)


def club_with(count):
    return club_of(*(f"Member {number:02}" for number in range(count)))


def plan(people, size, earlier=()):
    codes = [f"TABLE{number}" for number in range(tables.table_count(len(people), size))]
    return tables.plan_game(people, earlier, RULES, size, codes)


def people_at(game):
    return [[player.member for player in table.players if player.member] for table in game.tables]


def begin(club, people, size):
    ids, first = [each.id for each in people], plan(people, size)
    apply(
        club, events.EveningBegun("evening", "2026-03-01T19:00:00Z", ids, 2, RULES, size, "projector", first)
    )
    return club.evening("evening")


def view_of(club, organiser=False):
    return viewing.evening_view(club, club.evening("evening"), {}, 0, organiser)


def test_whoever_opens_a_table_is_its_host_if_they_sit_there():
    club, ann, bo, cy = club_of("Ann", "Bo", "Cy")

    def opened(asker, bots):
        return tables.table_for(club, asker, [bo, cy], bots, RULES, "live", None, False)[0]

    assert [opened(asker, []).host for asker in (ann, bo, cy)] == [0, 0, 1]
    assert [each.member for each in opened(ann, ["zero"] * 5).players] == [bo.id, cy.id, *[None] * 5]
    with refused("table-full"):
        opened(ann, ["zero"] * 6)


@pytest.mark.parametrize(
    ("count", "size", "spread"), [(9, 4, [3, 3, 3]), (4, 5, [4]), (5, 2, [1, 2, 2]), (60, 4, [4] * 15)]
)
def test_people_are_spread_evenly_and_bots_fill_the_tables(count, size, spread):
    _, *people = club_with(count)
    game = plan(people, size)
    assert sorted(map(len, people_at(game))) == spread
    assert sorted(each for table in people_at(game) for each in table) == sorted(each.id for each in people)
    assert {len(table.players) for table in game.tables} == {size}
    assert not any(player.hints for table in game.tables for player in table.players)


def test_in_three_games_of_two_each_of_four_meets_everybody():
    _, *people = club_with(4)
    games = []
    for _ in range(3):
        games.append(plan(people, 2, games))
    met = sorted(tuple(sorted(table)) for game in games for table in people_at(game))
    assert met == list(combinations(sorted(each.id for each in people), 2))


def test_a_score_is_the_total_less_the_mean_of_that_seat_at_all_tables():
    club, *people = club_with(4)
    evening = begin(club, people, 2)
    (a, b), (c, d) = people_at(evening.games[0])
    evening.games.append(evening.games[0])
    evening.totals += [[[40, 10], [20, 14]], [[0, 30], [2, 0]]]
    view = view_of(club)
    assert [(row.member, row.score, row.games) for row in view.standings] == [
        (b, 13, 2),
        (a, 9, 2),
        (c, -9, 2),
        (d, -13, 2),
    ]
    assert view.finished


def test_at_a_single_table_it_is_the_total_less_the_tables_mean_with_its_bots():
    club, *people = club_with(2)
    evening = begin(club, people, 3)
    seats = [player.member for player in evening.games[0].tables[0].players]
    evening.totals.append([[{people[0].id: 40, people[1].id: 11, None: 9}[each] for each in seats]])
    assert [(row.member, row.score) for row in view_of(club).standings] == [
        (people[0].id, 20),
        (people[1].id, -9),
    ]


def test_who_plays_next_follows_latecomers_merges_and_removals():
    club, ann, bo, twin, gone, late = club_with(5)
    begin(club, [bo, twin, gone], 2)
    apply(club, events.EveningChanged("evening", [bo.id, twin.id, gone.id, late.id], 3))
    apply(club, members.merge(club, ann, twin.id, bo.id))
    apply(club, members.remove(club, ann, gone.id))
    view = view_of(club)
    assert (view.members, view.games, view.finished) == ([bo.id, late.id], 3, False)


def test_only_an_organiser_is_shown_the_projectors_token():
    club, *people = club_with(2)
    begin(club, people, 2)
    assert view_of(club, organiser=True) == replace(view_of(club), projector="projector") != view_of(club)
