import json
from dataclasses import replace
from datetime import date

import pytest

from grasshopper.scorepad.loading import parse_games
from grasshopper.scorepad.writing import to_csv
from grasshopper.standings.season import season_of
from tests.helpers import EXAMPLES
from tests.support.client import Seat, error_of, ok, play
from tests.support.clubs import Member, club_of, seated

SHEET = (EXAMPLES / "sheet-wide-excel.csv").read_bytes()


def add(member, content):
    return ok(member.ask("POST", "/games", content=content))


def test_tables_and_their_rematches_count_by_themselves_once_and_as_in_a_season(http):
    ann, bo = members = club_of(http, 2)
    seats = seated(members, bots=["zero"])
    assert [table["code"] for table in bo.get()["tables"]] == [seats[0].code]
    play(seats)
    again = [each.at(ok(seats[0].ask("POST", "/rematch"))["code"]) for each in members]
    ok(again[0].ask("POST", "/start"))
    play(again)
    records = [each[0].record() for each in (seats, again)]
    assert add(bo, json.dumps(records[0]))["added"] == 0
    forged = add(bo, json.dumps(records[1] | {"id": records[0]["id"], "players": ["Ann", "X", "Pip"]}))
    assert (forged["added"], forged["replaced"], len(forged["notes"])) == (0, 0, 1)

    club = ann.get()
    names = {each["id"]: each["name"] for each in club["members"]}
    season = season_of(
        [sheet for each in records for sheet in parse_games(json.dumps(each).encode())], bots=False
    )
    assert {
        names[row["member"]]: (row["games"], row["wins"], row["rating"]) for row in club["standings"]
    } == {row["name"]: (row["games"], row["wins"], row["rating"]) for row in season["everybody"]["players"]}
    assert (len(names), club["tables"], club["standings"]) == (2, [], bo.get()["standings"])
    (duel,) = ann.get(f"/members/{ann.id}/duels")
    assert duel["won"] + duel["lost"] + duel["drawn"] == 2
    ok(seats[0].ask("DELETE"))
    assert ann.get(f"/games/{records[0]['id']}/record") == records[0]
    assert ann.ask("DELETE", f"/games/{records[0]['id']}").status_code == 409
    assert [game["record"] for game in bo.get("/export")["games"]] == records


def test_a_sheet_counts_once_and_a_correction_replaces_it_visibly(http):
    ann = Member.founder(http, "nagyi")
    (sheet,) = parse_games(SHEET)
    first = replace(sheet, id="3f0c1d2e4b5a69788796")
    line = first.scores[0]
    mended = replace(
        first, scores=(replace(line, bids=(1 - line.bids[0], *line.bids[1:])), *first.scores[1:])
    )
    assert [add(ann, each)["added"] for each in (to_csv(first), to_csv(first), SHEET)] == [1, 0, 0]
    assert add(ann, to_csv(mended)) == {"added": 0, "replaced": 1, "notes": []}
    assert "older copy" in add(ann, to_csv(first))["notes"][0]
    (game,) = ann.get()["games"]
    assert (game["totals"], game["earlier_totals"]) == (list(mended.totals), list(first.totals))
    assert [(each["name"], each["devices"]) for each in ann.get()["members"]] == [
        ("nagyi", 1),
        *((name, 0) for name in sheet.players if name != "Nagyi"),
    ]
    unfinished = to_csv(replace(first, id="another-game-0123456789", scores=first.scores[:2]))
    assert error_of(ann.ask("POST", "/games", content=unfinished)) == (422, "club-game-unfinished")


def test_a_name_from_a_sheet_is_claimed_or_merged(http):
    ann, bo = club_of(http, 2)
    add(ann, SHEET)
    one, other, third = (each["id"] for each in ann.get()["members"][2:])
    body = {"invite": ann.invite, "name": "", "claim": one}
    assert [http.post(f"/api/clubs/{ann.club}/members", json=body).status_code for _ in "ab"] == [201, 409]
    assert error_of(ann.ask("PATCH", f"/members/{other}", merge_into=third)) == (409, "club-played-together")
    club = ok(ann.ask("PATCH", f"/members/{other}", merge_into=bo.id))
    assert {row["member"] for row in club["standings"]} == {one, bo.id, third}
    assert add(ann, SHEET)["added"] == 0 and len(ann.get()["members"]) == 4


def test_a_game_against_bots_makes_no_bot_a_member_and_a_days_first_result_stands(http):
    ann, seat = Member.founder(http), Seat.host(http, max_hand=1, bots=["zero"] * 2, start=True)
    play([seat])
    assert add(ann, json.dumps(seat.record()))["added"] == 1
    for total in (50, 150):
        ok(ann.ask("POST", "/daily", day=str(date.today()), total=total))
    club = ann.get()
    assert (len(club["members"]), [each["total"] for each in club["daily"]]) == (1, [50])
    assert ann.get(f"/games/{club['games'][0]['id']}/record")["rounds"] == seat.record()["rounds"]


@pytest.mark.parametrize("merged", [False, True])
def test_a_correction_stays_with_a_member_who_was_renamed_or_merged(http, merged):
    ann, bo = club_of(http, 2)
    first = replace(parse_games(SHEET)[0], id="3f0c1d2e4b5a69788796")
    add(ann, to_csv(first))
    change = {"merge_into": bo.id} if merged else {"name": "Granny"}
    before = ok(ann.ask("PATCH", f"/members/{ann.get()['members'][2]['id']}", **change))
    line, *others = first.scores
    mended = replace(first, scores=(replace(line, bids=(1 - line.bids[0], *line.bids[1:])), *others))
    assert add(ann, to_csv(mended))["replaced"] == 1
    after = ann.get()
    assert after["members"] == before["members"]
    assert after["games"][0]["members"] == before["games"][0]["members"]


def test_the_same_secret_opens_one_table(http):
    members = club_of(http, 2)
    seats = seated(members, id="a secret")
    code = seats[0].code
    assert seated(members, id="a secret")[0].code == code
    assert [each["code"] for each in members[0].get()["tables"]] == [code]
    play(seats)
    assert members[0].get()["game_count"] == 1
    assert seated(members, id="a secret")[0].code == code != seated(members, id="another secret")[0].code
