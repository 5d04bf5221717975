import json

from grasshopper import Rules, from_record
from grasshopper.client.views import view_of
from grasshopper.history.loading import games_in
from tests.helpers import EXAMPLES, ROOT, holds
from tests.support.client import company, error_of, ok, play
from tests.support.clubs import Member, begin_evening, club_of, seated

ASKED = {"hands": [2, 1], "bids": "uneven", "scoring": {"per_trick_off": 100}}
PLAIN = Rules.from_plain(ASKED).plain()


def test_a_table_plays_by_the_lobbys_rules_and_so_does_its_rematch(http):
    seats = host, _ = company(http, start=False)
    assert error_of(host.ask("PATCH", rules={"follow_suit": True})) == (422, "rules-unknown")
    assert ok(host.ask("PATCH", rules=ASKED))["rules"] == PLAIN
    ok(host.ask("POST", "/start"))
    view = play(seats, until=lambda view: view["current"]["forbidden_bid"] is not None)
    forbidden = view["current"]["forbidden_bid"]
    assert (
        view["legal_moves"] == view_of(view, []).legal_moves == [bid for bid in (0, 1, 2) if bid != forbidden]
    )
    assert error_of(seats[view["seat"]].move(view, forbidden)) == (422, "illegal-bids-add-up")
    assert len(play(seats, until=lambda view: view["round"] == 2)["hand"]) == 1
    view, record = play(seats), host.record()
    assert (record["version"], record["rules"], from_record(record).totals) == (2, PLAIN, view["totals"])
    assert min(view["totals"]) < -50
    host.code = ok(host.ask("POST", "/rematch"))["code"]
    assert host.view()["rules"] == PLAIN


def test_bots_and_the_clock_never_name_the_forbidden_bid(http):
    rules = {"hands": [1] * 3, "bids": "uneven"}
    (host,) = company(http, 1, rules=rules, bots=["zero", "beginner"], clock=1)
    view = host.until(lambda view: view["phase"] == "finished")
    assert view["seats"][0]["late_moves"] and all(sum(line["bids"]) != 1 for line in view["sheet"])


def test_a_game_of_forty_rounds_can_end_after_any_of_them(http):
    seats = company(http, rules={"hands": [1] * 40})
    play(seats, until=lambda view: view["round"] == 21)
    ok(seats[0].ask("PATCH", ending=True))
    view = play(seats)
    assert (len(view["sheet"]), view["caveats"], seats[0].record()["ended_early"]) == (
        21,
        ["ended-early"],
        True,
    )


def test_a_club_remembers_its_rules_keeps_their_figures_apart_and_moves_with_them(http):
    members = club_of(http, 4)
    ann, rules = members[0], json.dumps({"scoring": {"zero": 10}})
    totals = play(seated(members[:2], rules=ASKED))["totals"]
    sheet = (EXAMPLES / "family-sheets/dealt-downwards.csv").read_bytes()
    assert ok(ann.ask("POST", f"/games?rules={rules}", content=sheet))["added"] == 1
    club = ann.get()
    assert (club["rules"], [game["totals"] for game in club["games"]]) == (PLAIN, [totals, [32, 4]])
    assert [row["average"] is None for row in club["standings"]].count(True) == 2
    assert [len(each["players"]) for each in club["other_rules"]] == [2]
    evening = ann.get(begin_evening(members, rules={"hands": [3]}))
    assert evening["rules"] == ann.get()["rules"] == Rules(hands=[3]).plain()

    file = json.dumps(ann.get("/export")).encode()
    assert sorted(list(each.totals) for each in games_in(file)) == sorted([totals, [32, 4]])
    moved = Member(http, **ok(http.post("/api/clubs/import?member=Ann", content=file))).get()
    assert [moved[part] for part in ("games", "other_rules", "rules")] == [
        club["games"],
        club["other_rules"],
        PLAIN,
    ]
    newer = http.post("/api/clubs/import?member=Ann", content=file.replace(b'"blind"', b'"follow_suit"'))
    assert error_of(newer) == (422, "rules-unknown")


def test_a_stored_export_with_house_rules_opens(http):
    file = (ROOT / "tests/fixtures/v4/club-export-2.json").read_bytes()
    club = Member(http, **ok(http.post("/api/clubs/import?member=Ann", content=file)))
    stored, again = json.loads(file), club.get("/export")
    assert holds(again["games"], stored["games"]) and holds(again["evenings"], stored["evenings"])
    assert again["version"] == 2 and again["evenings"][0]["rules"] == PLAIN
