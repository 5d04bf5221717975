"""Who sits where, and how an evening is scored."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from grasshopper import Rules
from grasshopper.club import events, members, tables
from grasshopper.club.applying import apply
from grasshopper.club.evenings import evening_view
from grasshopper.club.seating import seat_evening
from grasshopper.club.state import ClubGame
from tests.club.clubs import INVITE, club_of, refused

RULES = Rules(max_hand=1)


def club_with(count):
    return club_of(*(f"Member {number:02}" for number in range(count)))


def plan(club, people, size, earlier=()):
    codes = [f"TABLE{number}" for number in range(len(people))]
    return tables.plan_game(club, people, earlier, RULES, size, codes)


def people_at(game):
    return [[player.member for player in table.players if player.member] for table in game.tables]


def begin(club, people, size):
    ids, first = [each.id for each in people], plan(club, people, size)
    apply(
        club, events.EveningBegun("evening", "2026-03-01T19:00:00Z", ids, 2, RULES, size, "projector", first)
    )
    return club.evening("evening")


def view_of(club, organiser=False):
    return evening_view(club, club.evening("evening"), {}, 0, organiser)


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
    club, *people = club_with(count)
    game = plan(club, people, size)
    assert sorted(map(len, people_at(game))) == spread
    assert sorted(each for table in people_at(game) for each in table) == sorted(each.id for each in people)
    assert {len(table.players) for table in game.tables} == {size}
    assert not any(player.hints for table in game.tables for player in table.players)


def test_in_three_games_of_two_each_of_four_meets_everybody():
    club, *people = club_with(4)
    games = []
    for _ in range(3):
        games.append(plan(club, people, 2, games))
    met = sorted(tuple(sorted(table)) for game in games for table in people_at(game))
    assert met == list(combinations(sorted(each.id for each in people), 2))


@pytest.mark.parametrize("count", [*range(4, 24), 37, 59, 60])
def test_turns_at_the_tables_with_most_bots_differ_by_one_at_most(count):
    chance, games, turns = Random(count), [], Counter(dict.fromkeys(map(str, range(count)), 0))
    size = chance.randint(2, 7) if count != 5 else 4
    for _ in range(6):
        games.append(seat_evening([[each] for each in turns], games, size, chance))
        sizes = sorted(map(len, games[-1]))
        assert sum(sizes) == count and len(sizes) == -(-count // size) and sizes[-1] - sizes[0] <= 1
        turns.update(each for table in games[-1] if len(table) == sizes[0] for each in table)
        assert max(turns.values()) - min(turns.values()) <= 1


@pytest.mark.parametrize(("size", "count"), [(3, 3), (4, 2), (6, 1)])
def test_those_who_share_a_device_sit_together(size, count):
    club, *people = club_with(6)
    pairs = [people[at : at + 2] for at in (0, 2, 4)]
    for pair in pairs:
        apply(club, members.share_device(club, [each.name for each in pair]))
    games = []
    for _ in range(3):
        games.append(plan(club, people, size, games))
        seated = list(map(set, people_at(games[-1])))
        assert len(seated) == count and all(any({a.id, b.id} <= table for table in seated) for a, b in pairs)
    apply(club, members.share_device(club, [each.name for each in people[:3]]))
    with refused("club-party-too-large"):
        tables.must_fit_tables(club, people, 2)
    apply(club, members.share_device(club, [people[0].name]))
    assert [people[0].id] in tables.parties(club, people)


def end_game(club, totals, following=None, left_to_bots=()):
    """Nobody scores in these games, but for the points that they start on."""
    for table, own in zip(club.evening("evening").game_in_play.tables, totals, strict=True):
        seated = tuple(None if each.member in left_to_bots else each.member for each in table.players)
        game = ClubGame(table.id, None, ("",) * len(own), seated, RULES, 0, [], tuple(own), False, None)
        apply(club, events.EveningTableEnded("evening", table.id, game))
    apply(club, events.EveningAdvanced("evening", [], following))


def test_a_score_is_the_total_less_the_mean_of_that_seat_at_all_tables():
    club, *people = club_with(4)
    first = begin(club, people, 2).games[0]
    (a, b), (c, d) = people_at(first)
    end_game(
        club,
        [[40, 10], [20, 14]],
        replace(first, tables=[replace(each, id=each.id[1:]) for each in first.tables]),
    )
    end_game(club, [[0, 30], [2, 0]])
    view = view_of(club)
    assert [(row.place, row.member, row.score, row.games) for row in view.standings] == [
        (1, b, 13, 2),
        (2, a, 9, 2),
        (3, c, -9, 2),
        (4, d, -13, 2),
    ]
    assert view.finished


def test_at_a_single_table_it_is_the_total_less_the_tables_mean_with_its_bots():
    club, *people = club_with(2)
    seats = [player.member for player in begin(club, people, 3).games[0].tables[0].players]
    end_game(club, [[{people[0].id: 40, people[1].id: 11, None: 9}[each] for each in seats]])
    assert [(row.member, row.score) for row in view_of(club).standings] == [
        (people[0].id, 20),
        (people[1].id, -9),
    ]


def test_whoever_has_left_cannot_win_and_whoever_has_no_game_has_no_place():
    club, *people = club_with(4)
    (a, b), (c, d) = people_at(begin(club, people, 2).games[0])
    apply(club, events.EveningChanged("evening", [b, c, d], 1))
    end_game(club, [[90, 80], [0, 0]], left_to_bots=[b])
    assert [(row.member, row.place, row.games, row.left) for row in view_of(club).standings] == [
        (d, 1, 1, False),
        (c, 2, 1, False),
        (a, None, 1, True),
        (b, None, 0, False),
    ]


def test_who_plays_next_follows_latecomers_merges_and_removals():
    club, ann, bo, twin, gone, late = club_with(5)
    begin(club, [bo, twin, gone], 2)
    apply(club, events.EveningChanged("evening", [bo.id, twin.id, gone.id, late.id], 3))
    apply(club, members.merge(club, ann, twin.id, bo.id))
    apply(club, members.remove(club, ann, gone.id, INVITE))
    view = view_of(club)
    assert (view.members, view.games, view.finished) == ([bo.id, late.id], 3, False)


def test_only_an_organiser_is_shown_the_projectors_token():
    club, *people = club_with(2)
    begin(club, people, 2)
    assert view_of(club, organiser=True) == replace(view_of(club), projector="projector") != view_of(club)
