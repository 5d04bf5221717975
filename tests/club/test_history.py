"""Which games count in a club, and how they are shown."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from grasshopper.club import events, games, members, viewing
from grasshopper.club.events import apply
from grasshopper.standings.season import season_of
from tests.club.clubs import SHEET, TYPED, add, club_of, history_of, mended, names_in, refused, shown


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


def test_a_correction_replaces_its_game_visibly_and_the_older_copy_does_not_come_back():
    club, ann = club_of("Ann")
    add(club, SHEET)
    assert add(club, mended(SHEET)) == (0, 1, [])
    shorter = replace(SHEET, scores=SHEET.scores[:2], ended_early=True)
    assert add(club, SHEET, shorter) == (0, 0, ["club-older-copy"] * 2)
    (game,) = shown(club).games
    assert (game.totals, game.earlier_totals) == (list(mended(SHEET).totals), list(SHEET.totals))
    assert game.corrected_by == ann.id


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
    (game,) = games.add_games(club, ann, [SHEET], has_record=True).event.games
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
def test_a_game_that_cannot_count_is_refused_alone_and_noted_among_others(changes, code):
    club, _ = club_of("Ann")
    with refused(code):
        add(club, on_day(1, **changes))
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
    rows = viewing.club_view(club, club.active_members[0], history, []).standings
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
    apply(club, members.remove(club, ann, first))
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
