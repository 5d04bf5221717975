import json
from dataclasses import replace
from datetime import date

from grasshopper.data import to_json
from grasshopper.history.game import played_game
from grasshopper.history.revisions import after
from grasshopper.scorepad.loading import parse_games
from grasshopper.scorepad.writing import to_csv
from grasshopper.standings.season import season_of
from tests.club.clubs import mended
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
    ok(ann.ask("DELETE", f"/games/{records[0]['id']}"))
    assert [(each["id"], each["taken_out_by"]) for each in bo.get()["taken_out"]] == [
        (records[0]["id"], ann.id)
    ]
    assert {row["games"] for row in bo.get()["standings"]} == {1}
    ok(ann.ask("POST", f"/games/{records[0]['id']}/put-back"))
    assert [game["record"] for game in bo.get("/export")["games"]] == records


def test_a_sheet_is_added_corrected_and_removed(http):
    ann = Member.founder(http)
    (sheet,) = parse_games(SHEET)
    first = replace(sheet, id="3f0c1d2e4b5a69788796")
    assert [add(ann, each)["added"] for each in (to_csv(first), SHEET)] == [1, 0]
    assert add(ann, to_csv(mended(first))) == {"added": 0, "replaced": 1, "notes": []}
    assert ann.get(f"/games/{first.id}")["game"]["earlier_totals"] == list(first.totals)
    unfinished = to_csv(replace(first, id="another-game-0123456789", scores=first.scores[:2]))
    assert error_of(ann.ask("POST", "/games", content=unfinished)) == (422, "club-game-unfinished")
    body = {"invite": ann.invite, "name": "", "claim": ann.get()["members"][1]["id"]}
    assert [http.post(f"/api/clubs/{ann.club}/members", json=body).status_code for _ in "ab"] == [201, 409]
    ok(ann.ask("DELETE", f"/games/{first.id}"))
    assert "taken out" in add(ann, to_csv(first))["notes"][0] and ann.get()["games"] == []
    ok(ann.ask("POST", f"/games/{first.id}/put-back"))
    assert ann.get()["game_count"] == 1


def test_a_device_offers_its_games_and_hears_of_corrections(http):
    ann = Member.founder(http)
    (sheet,) = parse_games(SHEET)
    first, later = (
        json.loads(to_json(played_game(replace(each, id="3f0c1d2e4b5a69788796"))))
        for each in (sheet, mended(sheet))
    )
    later["revision"] = after([first["revision"]], "phone")
    answers = [ok(ann.ask("POST", "/history", games=[each]))[0] for each in (first, later, first)]
    assert [(each["standing"], each["copy"]) for each in answers] == [("counts", None)] * 2 + [
        ("counts", later)
    ]
    told = ann.get("/history")
    assert [each["copy"] for each in told["games"]] == [later] and told["until"] == ann.get()["amended"]
    assert ann.get(f"/history?since={told['until']}")["games"] == []


def test_a_game_against_bots_makes_no_bot_a_member_and_a_days_first_result_stands(http):
    ann, seat = Member.founder(http), Seat.host(http, max_hand=1, bots=["zero"] * 2, start=True)
    play([seat])
    assert add(ann, json.dumps(seat.record()))["added"] == 1
    for total in (50, 150):
        ok(ann.ask("POST", "/daily", day=str(date.today()), total=total))
    club = ann.get()
    assert (len(club["members"]), [each["total"] for each in club["daily"]]) == (1, [50])
    assert ann.get(f"/games/{club['games'][0]['id']}/record")["rounds"] == seat.record()["rounds"]


def test_the_same_secret_opens_one_table(http):
    members = club_of(http, 2)
    seats = seated(members, id="a secret")
    code = seats[0].code
    assert seated(members, id="a secret")[0].code == code
    assert [each["code"] for each in members[0].get()["tables"]] == [code]
    play(seats)
    assert members[0].get()["game_count"] == 1
    assert seated(members, id="a secret")[0].code == code != seated(members, id="another secret")[0].code


def test_a_sheet_whose_points_disagree_counts_only_when_told_to_ignore_them(http):
    (ann,) = club_of(http, 1)
    content = (EXAMPLES / "family-sheets" / "points-disagree.csv").read_bytes()
    assert ann.ask("POST", "/games", content=content).json()["error"]["code"] == "sheet-points-differ"
    assert ok(ann.ask("POST", "/games?points=ignore", content=content))["added"] == 1
    assert ann.get()["games"][0]["totals"] == [7, 15]
