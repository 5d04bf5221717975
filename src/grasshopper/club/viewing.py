"""Building a club's views. None holds a card."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from statistics import fmean
from typing import Any

from grasshopper.club import view
from grasshopper.club.history import History
from grasshopper.club.state import Club, Evening, Member, StoredGame
from grasshopper.history.game import PlayedGame, played_game
from grasshopper.standings.leaderboard import placed
from grasshopper.table.state import Table
from grasshopper.table.view import TableRules

GAMES_AT_ONCE = 20
_AMENDMENTS_AT_ONCE = 100
_DAYS = 7
_EVENINGS = 10


def member_view(member: Member) -> view.MemberView:
    return view.MemberView(member.id, member.name, member.former, member.organiser, len(member.token_hashes))


def club_view(club: Club, you: Member, history: History, tables: Sequence[Table]) -> view.ClubView:
    active = {member.id for member in club.active_members}
    evenings = list(club.evenings.values())[: -_EVENINGS - 1 : -1]
    return view.ClubView(
        id=club.id,
        name=club.name,
        you=you.id,
        invite=club.invite,
        members=list(map(member_view, club.active_members)),
        tables=[_table(club, you, table) for table in tables],
        standings=_standings([row for row in history.summary["players"] if row["name"] in active]),
        records=[
            view.ClubRecord(each["kind"], each["name"], each["value"], each["date"])
            for each in history.summary["records"]
            if each["name"] in active
        ],
        game_count=len(history.games),
        games=latest_games(club, history, 0),
        amended=max(club.amended.values(), default=0),
        daily=[
            view.DailyResult(day, club.present_id(member), total)
            for day in sorted(club.daily, reverse=True)[:_DAYS]
            for member, total in club.daily[day].items()
            if club.present_id(member) in active
        ],
        evenings=[view.EveningSummary(each.id, each.began_at, not each.game_in_play) for each in evenings],
    )


def _standings(rows: Sequence[Mapping[str, Any]]) -> list[view.ClubStanding]:
    """The places close up behind those who have left the club."""
    figures = [each.name for each in fields(view.ClubStanding)][1:]
    return [view.ClubStanding(row["name"], *map(row.__getitem__, figures)) for row in placed(rows)]


def _table(club: Club, you: Member, table: Table) -> view.ClubTable:
    members = club.present_ids([player.member for player in table.players])
    awaited = None if table.awaited_bot or not table.awaited else members[table.seat_of(table.awaited.id)]
    return view.ClubTable(
        code=table.code,
        phase="finished" if table.finished else table.game.phase if table.game else "lobby",
        your_turn=awaited == you.id,
        yours=you.id in members,
        members=members,
        players=[player.name for player in table.players],
        pace=table.pace,
        round=table.game.round.number if table.game else 1,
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
        totals=list(game.totals),
        winners=[seat for seat in stayed if game.totals[seat] == max(map(game.totals.__getitem__, stayed))],
        seen_by_server=game.added_by is None,
        has_record=game.has_record,
        corrected_by=club.present_id(game.added_by) if stored.earlier and game.added_by else None,
        earlier_totals=list(stored.earlier.totals) if stored.earlier else None,
        taken_out=stored.taken_out,
    )


def game_sheet(club: Club, stored: StoredGame) -> view.GameSheet:
    game = stored.game
    rules, start = TableRules(game.rules.lead, game.rules.max_hand), game.start or (0,) * len(game.players)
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


def evening_view(
    club: Club, evening: Evening, playing: Mapping[str, Table], now: float, organiser: bool
) -> view.EveningView:
    """`playing` holds the tables of the game in play, by id."""
    tables = []
    for number, game in enumerate(evening.games, 1):
        for planned in game.tables:
            table = playing.get(planned.id)
            seat = table.to_move if table else None
            tables.append(
                view.EveningTable(
                    code=planned.code,
                    game=number,
                    members=club.present_ids([player.member for player in planned.players]),
                    players=[player.name for player in planned.players],
                    finished=seat is None,
                    round=table.game.round.number if table and table.game else evening.rules.round_count,
                    waiting_for=seat,
                    waiting_seconds=max(0, round(now - table.turn_since))
                    if table and seat is not None
                    else 0,
                )
            )
    return view.EveningView(
        id=evening.id,
        club=club.name,
        finished=not evening.game_in_play,
        game=len(evening.games),
        games=evening.game_count if evening.game_in_play else len(evening.games),
        rounds=evening.rules.round_count,
        members=[member.id for member in still_coming(club, evening)],
        tables=tables,
        standings=_evening_standings(club, evening),
        projector=evening.projector if organiser else None,
    )


def still_coming(club: Club, evening: Evening) -> list[Member]:
    members = map(club.members.__getitem__, dict.fromkeys(map(club.present_id, evening.members)))
    return [member for member in members if not member.removed]


def _evening_standings(club: Club, evening: Evening) -> list[view.EveningStanding]:
    """A score is the total less the mean of that seat over all tables; at a single table, less its mean."""
    scores: dict[str, list[float]] = defaultdict(
        list, {member.id: [] for member in still_coming(club, evening)}
    )
    for game, totals in zip(evening.games, evening.totals, strict=False):
        for table, own in zip(game.tables, totals, strict=True):
            for seat, player in enumerate(table.players):
                if player.member:
                    mean = fmean(each[seat] for each in totals) if len(totals) > 1 else fmean(own)
                    scores[club.present_id(player.member)].append(own[seat] - mean)
    rows = [
        view.EveningStanding(each, club.members[each].name, sum(own), len(own))
        for each, own in scores.items()
    ]
    return sorted(rows, key=lambda row: (-row.score, row.name))


def export(club: Club, shown: view.ClubView, records: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "format": "grasshopper-club",
        "version": 1,
        "name": club.name,
        "members": [
            {"id": each.id, "name": each.name, "removed": each.removed} for each in club.members.values()
        ],
        "standings": shown.standings,
        "games": [
            {"sheet": game_sheet(club, each), "record": records.get(game) if each.game.has_record else None}
            for game, each in club.games.items()
            if not each.taken_out
        ],
        "daily": [
            view.DailyResult(day, club.present_id(each), total)
            for day in club.daily
            for each, total in club.daily[day].items()
        ],
        "evenings": [
            evening_view(club, each, {}, 0, organiser=False) for each in club.evenings.values() if each.totals
        ],
    }
