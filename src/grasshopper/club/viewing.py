"""Building a club's views. None holds a card."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import fields, replace
from itertools import islice
from typing import Any

from grasshopper.club import view
from grasshopper.club.history import History
from grasshopper.club.state import Club, Member, StoredGame
from grasshopper.history.game import PlayedGame, played_game
from grasshopper.rules import Rules
from grasshopper.standings.leaderboard import placed
from grasshopper.table.state import Table
from grasshopper.table.waiting import duty_of

GAMES_AT_ONCE = 20
_AMENDMENTS_AT_ONCE = 100
_TAKEN_OUT = 200
_DAYS = 7
_EVENINGS = 10


def member_view(member: Member) -> view.MemberView:
    return view.MemberView(member.id, member.name, member.former, member.organiser, len(member.token_hashes))


def club_view(
    club: Club, token_hash: str, history: History, tables: Sequence[Table], now: float = 0
) -> view.ClubView:
    you, active = club.holder(token_hash), {member.id for member in club.active_members}
    evenings = [
        *(
            view.EveningSummary(each.id, each.began_at, True, each.called_off)
            for each in club.past_evenings.values()
        ),
        *(
            view.EveningSummary(each.id, each.began_at, not each.game_in_play, each.called_off)
            for each in club.evenings.values()
        ),
    ]
    amended = (club.games[each] for each in reversed(club.amended))
    sharing = (club.by_token_hash.get(each) for each in club.shared_devices.get(token_hash, [token_hash]))
    return view.ClubView(
        id=club.id,
        name=club.name,
        you=you.id,
        invite=club.invite,
        members=list(map(member_view, club.active_members)),
        removed=[member_view(each) for each in club.members.values() if each.removed and you.organiser],
        has_recovery=you.recovery_hash is not None,
        sharing=sorted({each.id for each in sharing if each}),
        tables=[_table(club, you, table, now) for table in tables],
        standings=_standings([row for row in history.summary["players"] if row["name"] in active]),
        records=_records(history.summary, active),
        house=history.summary["house"],
        other_rules=[_figures(each, active) for each in history.summary["other_rules"]],
        rules=(club.rules or (history.games[-1][0].rules if history.games else Rules())).plain(),
        game_count=len(history.games),
        games=latest_games(club, history, 0),
        taken_out=[
            _summary(club, each) for each in islice((each for each in amended if each.taken_out), _TAKEN_OUT)
        ],
        amended=max(club.amended.values(), default=0),
        daily=[
            view.DailyResult(day, club.present_id(member), total)
            for day in sorted(club.daily, reverse=True)[:_DAYS]
            for member, total in club.daily[day].items()
            if club.present_id(member) in active
        ],
        evenings=evenings[: -_EVENINGS - 1 : -1],
    )


def _standings(rows: Sequence[Mapping[str, Any]]) -> list[view.ClubStanding]:
    """The places close up behind those who have left the club."""
    figures = [each.name for each in fields(view.ClubStanding)][1:]
    return [view.ClubStanding(row["name"], *map(row.__getitem__, figures)) for row in placed(rows)]


def _records(summary: Mapping[str, Any], active: Container[str]) -> list[view.ClubRecord]:
    held = (each for each in summary["records"] if each["name"] in active)
    return [view.ClubRecord(each["kind"], each["name"], each["value"], each["date"]) for each in held]


def _figures(summary: Mapping[str, Any], active: Container[str]) -> view.ClubFigures:
    rows = (row for row in summary["players"] if row["name"] in active)
    players = [view.ClubAverage(row["name"], row["games"], row["average"]) for row in rows]
    return view.ClubFigures(summary["house"], summary["games"], players, _records(summary, active))


def _table(club: Club, you: Member, table: Table, now: float) -> view.ClubTable:
    members = club.present_ids([player.member for player in table.players])
    duty = duty_of(table, table.players[members.index(you.id)], now) if you.id in members else None
    return view.ClubTable(
        code=table.code,
        phase=table.phase,
        your_turn=duty is not None and duty.kind != "question",
        waits=duty.kind if duty else None,
        rules=table.rules.plain(),
        yours=you.id in members,
        members=members,
        players=[player.name for player in table.players],
        pace=table.pace,
        round=table.round_number,
        rounds=table.rules.round_count,
        evening=table.evening,
    )


def latest_games(club: Club, history: History, skip: int) -> list[view.GameSummary]:
    end = max(len(history.games) - skip, 0)
    page = reversed(history.games[max(end - GAMES_AT_ONCE, 0) : end])
    return [_summary(club, club.games[game.id]) for game, _ in page if game.id in club.games]


def _summary(club: Club, stored: StoredGame) -> view.GameSummary:
    game, members = stored.game, club.present_ids(stored.game.members)
    stayed = game.sheet.stayed
    return view.GameSummary(
        id=game.id,
        played_at=game.played_at,
        players=[
            club.members[each].name if each else name
            for each, name in zip(members, game.players, strict=True)
        ],
        members=members,
        house=game.rules.house() or None,
        bots=list(game.bots or [None] * len(members)),
        totals=list(game.totals),
        winners=[seat for seat in stayed if game.totals[seat] == max(map(game.totals.__getitem__, stayed))],
        seen_by_server=game.added_by is None,
        has_record=game.has_record,
        corrected_by=club.present_id(game.added_by) if stored.earlier_totals and game.added_by else None,
        earlier_totals=list(stored.earlier_totals) if stored.earlier_totals else None,
        caveats=list(game.caveats),
        taken_out=stored.taken_out,
        taken_out_by=stored.taken_out_by and club.present_id(stored.taken_out_by),
    )


def game_sheet(club: Club, stored: StoredGame) -> view.GameSheet:
    game = stored.game
    rules, start = game.rules.plain(), game.start or (0,) * len(game.players)
    return view.GameSheet(
        _summary(club, stored), rules, game.first_dealer, list(game.sheet.scores), list(start)
    )


def copy_of(stored: StoredGame) -> PlayedGame:
    """With the names as they were written, which its revision goes by."""
    return played_game(replace(stored.game.sheet, revision=stored.revision))


def amendments(club: Club, since: int) -> view.Amendments:
    later = [(game_id, seq) for game_id, seq in club.amended.items() if seq > since]
    # The games of one entry stay together.
    until = later[:_AMENDMENTS_AT_ONCE][-1][1] if later else since
    games = (club.games[game_id] for game_id, seq in later if seq <= until)
    placed = [
        view.Placed(each.game.id, "taken-out" if each.taken_out else "counts", None, copy_of(each))
        for each in games
    ]
    return view.Amendments(placed, until)


def duels(club: Club, history: History, member: Member) -> list[view.Duel]:
    counts = {
        other.id: [history.duels[member.id, other.id, way] for way in (1, -1, 0)]
        for other in club.active_members
    }
    return [view.Duel(other, *count) for other, count in counts.items() if any(count)]
