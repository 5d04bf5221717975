"""An evening as people see it, and its score."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from statistics import fmean

from grasshopper.club import view
from grasshopper.club.state import Club, Evening, Member, PlannedTable
from grasshopper.table.state import Table


def evening_view(
    club: Club, evening: Evening, playing: Mapping[str, Table], now: float, organiser: bool
) -> view.EveningView:
    """`playing` holds the tables of the game in play, by id."""
    return view.EveningView(
        id=evening.id,
        club=club.name,
        began_at=evening.began_at,
        finished=not evening.game_in_play,
        called_off=evening.called_off,
        game=len(evening.games),
        games=evening.game_count if evening.game_in_play else len(evening.games),
        rounds=evening.rules.round_count,
        rules=evening.rules.plain(),
        members=[member.id for member in still_coming(club, evening)],
        tables=[
            _table(club, evening, number, planned, playing.get(planned.id), now)
            for number, game in enumerate(evening.games, 1)
            for planned in game.tables
        ],
        standings=_standings(club, evening),
        projector=evening.projector if organiser else None,
    )


def past_evening_view(club: Club, shown: view.EveningView) -> view.EveningView:
    """One that came with the club from another server, where it was scored. Its file may have no places."""
    rows = [replace(row, name=club.members[club.present_id(row.member)].name) for row in shown.standings]
    return replace(shown, club=club.name, standings=_placed(rows))


def still_coming(club: Club, evening: Evening) -> list[Member]:
    members = map(club.members.__getitem__, dict.fromkeys(map(club.present_id, evening.members)))
    return [member for member in members if not member.removed]


def _table(
    club: Club, evening: Evening, game: int, planned: PlannedTable, table: Table | None, now: float
) -> view.EveningTable:
    seat = table.to_move if table else None
    return view.EveningTable(
        code=planned.code,
        game=game,
        members=club.present_ids(player.member for player in planned.players),
        players=[player.name for player in planned.players],
        finished=seat is None,
        round=table.game.round.number if table and table.game else evening.rules.round_count,
        waiting_for=seat,
        waiting_seconds=max(0, round(now - table.turn_since)) if table and seat is not None else 0,
    )


def _standings(club: Club, evening: Evening) -> list[view.EveningStanding]:
    """A score is the total less the mean of that seat over all tables; at a single table, less its mean."""
    staying = {member.id for member in still_coming(club, evening)}
    seated = (player.member for game in evening.games for table in game.tables for player in table.players)
    scores: dict[str, list[float]] = defaultdict(
        list, {each: [] for each in (*staying, *club.present_ids(seated)) if each}
    )
    for game in evening.games[: evening.games_over]:
        stored = (club.games.get(table.id) for table in game.tables)
        results = [each.game for each in stored if each and not each.taken_out]
        for result in results:
            for seat, member in enumerate(club.present_ids(result.members)):
                beside = [each.totals[seat] for each in results] if len(results) > 1 else result.totals
                if member:
                    scores[member].append(result.totals[seat] - fmean(beside))
    rows = [
        view.EveningStanding(each, club.members[each].name, sum(own), len(own), left=each not in staying)
        for each, own in scores.items()
    ]
    return _placed(rows)


def _placed(rows: list[view.EveningStanding]) -> list[view.EveningStanding]:
    rows.sort(key=lambda row: (not row.games, row.left, -row.score, row.name))
    places: dict[float, int] = {}
    for place, row in enumerate(rows, 1):
        row.place = places.setdefault(round(row.score, 6), place) if row.games and not row.left else None
    return rows
