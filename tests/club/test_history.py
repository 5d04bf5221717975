"""Which games count in a club, and how they are shown."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from grasshopper.club import events, games, members, viewing
from grasshopper.club.applying import apply
from grasshopper.history.copies import root_of
from grasshopper.history.people import People, Person
from grasshopper.history.revisions import joined
from grasshopper.scorepad.loading import parse_games
from grasshopper.standings.season import season_of
from tests.club.clubs import (
    INVITE,
    SHEET,
    TYPED,
    add,
    club_of,
    history_of,
    mended,
    names_in,
    offered,
    refused,
    shown,
)
from tests.helpers import EXAMPLES


def on_day(day, **changes):
    return replace(SHEET, id=f"{day:020x}", played_at=datetime(2026, 3, day, tzinfo=UTC), **changes)


def test_a_sheet_counts_once_and_its_new_names_become_members_without_a_device():
    club, _ = club_of("nagyi")
    assert [add(club, *sheets)[0] for sheets in ([SHEET, SHEET], [SHEET], [TYPED])] == [1, 0, 0]
    assert [(each.name, each.devices) for each in shown(club).members] == [
        ("nagyi", 1),
        *((name, 0) for name in SHEET.players[1:]),
    ]


def test_the_same_numbers_are_another_game_under_another_id_or_date():
    club, _ = club_of("Ann")
    assert add(club, SHEET, replace(SHEET, id="0123456789abcdef0123"))[0] == 2
    club, _ = club_of("Ann")
    assert [add(club, replace(on_day(day), id=TYPED.id))[0] for day in (1, 2, 1)] == [1, 1, 0]


def revised(sheet, *revisions):
    return replace(sheet, revision=joined(root_of(SHEET), *revisions))


def test_a_file_with_no_revision_corrects_its_game_visibly_and_can_take_that_back():
    club, ann = club_of("Ann")
    add(club, SHEET)
    assert add(club, mended(SHEET)) == (0, 1, [])
    (game,) = shown(club).games
    assert (game.totals, game.earlier_totals) == (list(mended(SHEET).totals), list(SHEET.totals))
    assert game.corrected_by == ann.id
    shorter = replace(SHEET, scores=SHEET.scores[:2], ended_early=True)
    assert add(club, shorter, revised(SHEET)) == (0, 0, ["club-older-copy"] * 2)
    assert add(club, SHEET) == (0, 1, []) and shown(club).games[0].totals == list(SHEET.totals)


def test_a_later_revision_replaces_an_earlier_and_only_independent_ones_are_a_question():
    club, _ = club_of("Ann")
    add(club, revised(SHEET))
    assert add(club, revised(mended(SHEET), "a:1")) == (0, 1, [])
    assert add(club, revised(SHEET)) == (0, 0, ["club-older-copy"])
    assert add(club, revised(SHEET, "b:1")) == (0, 0, ["club-copies-differ"])
    assert shown(club).games[0].totals == list(mended(SHEET).totals)
    assert add(club, revised(SHEET, "a:1", "b:2")) == (0, 1, [])


def test_a_correction_that_was_undone_before_the_club_heard_of_it_does_not_come_later():
    club, _ = club_of("Ann")
    assert [add(club, revised(SHEET, *each)) for each in ([], ["a:2"])] == [(1, 0, []), (0, 0, [])]
    assert add(club, revised(mended(SHEET), "a:1")) == (0, 0, ["club-older-copy"])


def test_a_correction_may_swap_two_players_numbers():
    club, _ = club_of("Ann")
    add(club, SHEET)
    one, other, third = SHEET.players
    assert add(club, replace(SHEET, players=(other, one, third))) == (0, 1, [])
    assert shown(club).games[0].players == [other, one, third]


def test_only_whoever_added_a_game_or_an_organiser_corrects_it():
    club, ann, bo, cy = club_of("Ann", "Bo", "Cy")
    add(club, SHEET, by=bo)
    assert add(club, mended(SHEET), by=cy) == (0, 0, ["club-not-your-game"])
    assert add(club, mended(SHEET), by=ann) == add(club, SHEET, by=bo) == (0, 1, [])


def test_no_copy_brings_back_a_game_that_was_taken_out():
    club, _ = club_of("Ann")
    add(club, SHEET)
    apply(club, games.take_out(club, club.active_members[0], SHEET.id))
    assert add(club, SHEET, revised(mended(SHEET), "a:1")) == (0, 0, ["club-taken-out"] * 2)
    assert add(club, TYPED)[0] == 0 and (shown(club).games, names_in(club)) == ([], ["Ann"])
    told = viewing.amendments(club, 0)
    assert [each.standing for each in told.games] == ["taken-out"] and told.until == shown(club).amended
    apply(club, games.put_back(club, SHEET.id))
    assert [each.standing for each in viewing.amendments(club, told.until).games] == ["counts"]
    assert shown(club).game_count == 1 and names_in(club) == ["Ann", *SHEET.players]


def test_former_names_find_their_members():
    club, ann, grandma, granny, dad = club_of("Ann", "Grandma", "Granny", "Dad")
    apply(club, members.merge(club, ann, granny.id, grandma.id))
    apply(club, members.change(club, ann, dad.id, "Peter", None))
    add(club, replace(SHEET, players=("granny", "Dad", "Annie")), people=[Person("1", "Ann", ["Annie"])])
    assert names_in(club) == ["Ann", "Grandma", "Peter"]
    assert shown(club).games[0].members == [grandma.id, dad.id, ann.id]


def test_a_name_that_is_taken_again_is_the_new_members_but_not_in_earlier_games():
    club, ann, dad = club_of("Ann", "Dad")
    game = replace(SHEET, players=("Dad", "Ann", "Bo"))
    add(club, game)
    apply(club, members.change(club, ann, dad.id, "Peter", None))
    apply(club, members.join(club, INVITE, "Dad", "token", None))
    add(club, mended(game), on_day(1, players=game.players[::-1]))
    assert [each.players for each in shown(club).games] == [["Bo", "Ann", "Dad"], ["Peter", "Ann", "Bo"]]


def test_a_mended_typo_is_no_member():
    club, _ = club_of("Nagyi")
    add(club, replace(SHEET, players=("Ngayi", *SHEET.players[1:])))
    add(club, SHEET)
    assert names_in(club) == list(SHEET.players)


def test_an_evening_that_two_phones_scored_is_asked_about():
    club, _ = club_of("Ann")
    add(club, SHEET)
    second = replace(mended(SHEET), id="0123456789abcdef0123")
    (verdict,) = offered(club, [second], can_ask=True).verdicts
    assert (verdict.standing, verdict.copy, shown(club).game_count) == ("looks-like", SHEET.id, 1)
    assert add(club, replace(second, apart=(SHEET.id,)), can_ask=True) == (1, 0, [])
    # A file's sender cannot be asked.
    assert add(club, replace(SHEET, id="a-third-one-0123456789")) == (1, 0, ["club-likely-copy"])


def test_the_rulebooks_notation_of_a_game_is_a_copy_of_it():
    club, _ = club_of("Ann")
    files = (EXAMPLES / "family-sheets" / name for name in ("bid-and-got.csv", "points-only.csv"))
    assert [add(club, *parse_games(file.read_bytes()))[0] for file in files] == [1, 0]


@pytest.mark.parametrize("merged", [False, True])
def test_a_correction_stays_with_a_member_who_was_renamed_or_merged(merged):
    club, ann, bo = club_of("Ann", "Bo")
    add(club, SHEET)
    nagyi = club.active_members[2].id
    apply(
        club,
        members.merge(club, ann, nagyi, bo.id)
        if merged
        else members.change(club, ann, nagyi, "Granny", None),
    )
    before = shown(club)
    assert add(club, mended(SHEET)) == (0, 1, [])
    after = shown(club)
    assert (after.members, after.games[0].members) == (before.members, before.games[0].members)
    assert after.games[0].players[0] == ("Bo" if merged else "Granny")


def test_no_file_stands_for_a_game_at_one_of_the_clubs_tables():
    club, ann, *_ = club_of(*SHEET.players)
    (game,) = games.add_games(club, ann, [games.offer_of(SHEET, People([]))], True, False, set()).event.games
    apply(club, events.TableAdded(game.id, "BCDFGH"))
    assert add(club, SHEET) == (0, 0, ["club-server-saw-it"])
    apply(club, events.TableClosed(game.id, replace(game, added_by=None)))
    assert add(club, SHEET) == (0, 0, [])
    assert add(club, mended(SHEET)) == (0, 0, ["club-server-saw-it"])
    assert [(each.totals, each.seen_by_server) for each in shown(club).games] == [(list(SHEET.totals), True)]


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"scores": SHEET.scores[:2]}, "club-game-unfinished"),
        ({"practice": True}, "pad-import-practice"),
        ({"bots": ("zero",) * 3}, "club-only-bots"),
        ({"players": ("Bo", "BO", "Cy")}, "club-member-twice"),
    ],
)
def test_a_game_that_cannot_count_is_noted_among_others(changes, code):
    club, _ = club_of("Ann")
    assert add(club, on_day(1, **changes), on_day(2)) == (1, 0, [code])
    assert names_in(club) == ["Ann", *SHEET.players]


def test_a_bot_becomes_no_member():
    club, nagyi = club_of("Nagyi")
    add(club, replace(SHEET, bots=(None, "zero", "casual")))
    assert (names_in(club), shown(club).games[0].members) == (["Nagyi"], [nagyi.id, None, None])


def test_a_full_history_still_takes_a_correction(monkeypatch):
    monkeypatch.setattr(games, "MAX_GAMES", 1)
    club, _ = club_of("Ann")
    add(club, SHEET)
    assert add(club, mended(SHEET)) == (0, 1, [])
    with refused("club-too-many-games"):
        add(club, on_day(1))


def test_the_standings_are_a_seasons_in_whatever_order_the_games_arrive():
    club, _ = club_of("Nagyi")
    sheets = [
        on_day(day, players=SHEET.players[day % 3 :] + SHEET.players[: day % 3]) for day in (4, 6, 2, 7)
    ]
    history = history_of(club)
    for sheet in sheets:
        add(club, sheet)
        history.update(history_of(club).games, club.history_version)
    rows = viewing.club_view(club, club.active_members[0].token_hashes[0], history, []).standings
    assert [(club.members[row.member].name, row.games, row.wins, row.rating) for row in rows] == [
        (row["name"], row["games"], row["wins"], row["rating"])
        for row in season_of(sheets, bots=False)["everybody"]["players"]
    ]


def test_duels_say_who_finished_above_whom():
    club, *people = club_of(*SHEET.players)
    add(club, on_day(1), on_day(2))
    last, middle, first = sorted(people, key=lambda each: SHEET.totals[people.index(each)])
    duels = viewing.duels(club, history_of(club), middle)
    assert {each.member: (each.won, each.lost, each.drawn) for each in duels} == {
        last.id: (2, 0, 0),
        first.id: (0, 2, 0),
    }


def test_the_places_close_up_behind_a_member_who_has_left_and_their_games_stay():
    club, ann = club_of("Ann")
    add(club, SHEET)
    first, *others = (row.member for row in shown(club).standings)
    apply(club, events.DailyPlayed("2026-03-01", first, 50))
    apply(club, members.remove(club, ann, first, INVITE))
    view = shown(club)
    assert [(row.place, row.member) for row in view.standings] == list(enumerate(others, 1))
    assert first not in {each.member for each in (*view.records, *view.daily)}
    assert view.games[0].players == list(SHEET.players)


def test_games_come_a_page_at_a_time_with_the_latest_first():
    club, _ = club_of("Ann")
    add(club, *map(on_day, range(1, viewing.GAMES_AT_ONCE + 3)))
    pages = [viewing.latest_games(club, history_of(club), skip) for skip in (0, viewing.GAMES_AT_ONCE, 99)]
    days = [[datetime.fromisoformat(game.played_at).day for game in page] for page in pages]
    assert days == [list(range(viewing.GAMES_AT_ONCE + 2, 2, -1)), [2, 1], []]
