import json
from functools import partial

import pytest

from grasshopper.server.schema import openapi
from tests.helpers import run_command
from tests.support.client import Seat, company, error_of, ok, play
from tests.support.clubs import Member, begin_evening, club_of, seated

PATHS = openapi()["paths"]
ROUTES = [
    (method.upper(), path.partition("{club}")[2])
    for path in PATHS
    if "{club}" in path
    for method in PATHS[path]
]
FOR_ANY_MEMBER = {"/tables", "/games", "/daily", "/devices", "/push", "/history", "/sharing"}


def redeem(http, code, **more):
    return http.post("/api/clubs/codes", json={"code": code} | more)


def test_every_route_with_no_token_another_clubs_a_removed_members_and_a_plain_members(http):
    ann, plain, removed, *_ = members = club_of(http, 5)
    evening = begin_evening(members).rpartition("/")[2]
    ok(ann.ask("DELETE", f"/members/{removed.id}"))
    outsiders = [
        Member(http, ann.club, None, token) for token in (None, Member.founder(http).token, removed.token)
    ]
    assert len(ROUTES) > 20
    for method, route in ROUTES:
        if (method, route) == ("POST", "/members"):
            continue
        path = route.format(member=ann.id, game="none", evening=evening, code="BCDFGH")
        for outsider in outsiders:
            refused = outsider.ask(method, path, name="Eve")
            assert refused.status_code == 401 and "Meadow" not in refused.text, (method, route)
        status = plain.ask(method, path, name="Eve").status_code
        assert (status == 403) == (method != "GET" and route not in FOR_ANY_MEMBER), (method, route, status)


def test_joining_needs_the_invitation_and_a_free_name_and_can_be_sent_again(http):
    ann = Member.founder(http)

    def join(**body):
        return http.post(f"/api/clubs/{ann.club}/members", json={"invite": ann.invite, "name": "Bo"} | body)

    assert [join(invite="wrong").status_code, join(name="a\u200bnn").status_code] == [403, 409]
    assert ok(join(id="a secret of Bo")) == ok(join(id="a secret of Bo"))
    assert join().status_code == 409
    assert ok(redeem(http, ann.invite.lower()))["invitation"]["name"] == "The Meadow"
    renewed = ok(ann.ask("POST", "/invite"))["invite"]
    assert (join(name="Cy").status_code, redeem(http, ann.invite).status_code) == (403, 404)
    assert join(name="Cy", invite=renewed).status_code == 201
    again = [
        ok(http.post("/api/clubs", json={"name": "A", "member": "B", "id": "founded once"})) for _ in "ab"
    ]
    assert again[0] == again[1]


def test_a_device_code_works_once(http):
    ann = Member.founder(http)
    code = ok(ann.ask("POST", "/devices"))["code"]
    second = ok(redeem(http, code, id="second phone"))["membership"]
    assert ok(redeem(http, code, id="second phone"))["membership"] == second
    assert Member(http, **second).get()["you"] == ann.id and redeem(http, code).status_code == 404


@pytest.mark.parametrize("how", ["link", "removal"])
def test_a_revoked_token_stops_at_every_table_at_once(http, how):
    ann, bo = club_of(http, 2)
    tables = [seated([ann, bo]) for _ in "ab"]
    with tables[0][1].live() as live:
        assert live.next()["view"]["club"] == ann.club
        new = ok(
            ann.ask("POST", f"/members/{bo.id}/link")
            if how == "link"
            else ann.ask("DELETE", f"/members/{bo.id}")
        )
        assert live.refusal() == (4401, "club-link-revoked")
    for host, guest in tables:
        assert guest.ask("GET").status_code == 401
        if new:
            assert Seat(http, guest.code, new["token"]).view()["seats"][1]["links_reissued"] == 1
        else:
            assert play([host])["seats"][1]["left"]


def test_a_seat_never_opens_the_club_and_no_host_makes_a_members_link(http):
    ann, bo = club_of(http, 2)
    host, _ = seated([bo, ann], start=False)
    guest = host.guest("Visitor")
    assert error_of(host.ask("POST", "/players/1/link")) == (403, "club-members-link")
    assert Member(http, ann.club, None, guest.token).ask("GET").status_code == 401
    assert ann.club not in guest.ask("GET").text + host.spectator.ask("GET").text


def test_the_last_organiser_shares_the_role_before_leaving_and_a_club_is_deleted_whole(http):
    ann, bo = club_of(http, 2)
    seats = seated([ann, bo])
    assert error_of(ann.ask("DELETE", f"/members/{ann.id}")) == (409, "club-last-organiser")
    ok(ann.ask("PATCH", f"/members/{bo.id}", organiser=True, name="Bodo"))
    ok(ann.ask("DELETE", f"/members/{ann.id}"))
    assert [each["name"] for each in bo.get()["members"]] == ["Bodo"]
    ok(bo.ask("DELETE"))
    assert bo.ask("GET").status_code == seats[1].spectator.ask("GET").status_code == 404


def test_a_merge_that_opens_a_seat_to_another_token_is_announced_there(http):
    ann, bo, cy = club_of(http, 3)
    seats = seated([bo, cy])
    assert ann.ask("PATCH", f"/members/{bo.id}", merge_into=cy.id).status_code == 409
    ok(ann.ask("PATCH", f"/members/{bo.id}", merge_into=ann.id))
    assert ann.at(seats[0].code).view()["seat"] == seats[0].view()["seat"] == 0
    assert seats[1].view()["seats"][0]["links_reissued"] == 1


def test_a_request_about_a_member_who_was_merged_does_not_hit_the_other(http):
    ann, bo, twin = club_of(http, 3)
    for _ in range(2):
        before = ok(ann.ask("PATCH", f"/members/{twin.id}", merge_into=bo.id))["members"]
    for answer in (
        ann.ask("PATCH", f"/members/{twin.id}", name="Twin"),
        ann.ask("PATCH", f"/members/{twin.id}", merge_into=ann.id),
        ann.ask("POST", f"/members/{twin.id}/link"),
        ann.ask("DELETE", f"/members/{twin.id}"),
    ):
        assert error_of(answer) == (404, "club-no-such-member")
    assert bo.get()["members"] == before


def test_an_organiser_always_has_a_way_back_in(http):
    founded = ok(http.post("/api/clubs", json={"name": "Home", "member": "Ann"}))
    ann = Member(http, founded["club"], founded["member"], founded["token"])
    headers = {"Authorization": f"Bearer {ann.token}", "Idempotency-Key": "its answer was lost"}
    links = [ok(http.post(f"/api/clubs/{ann.club}/members/{ann.id}/link", headers=headers)) for _ in "ab"]
    assert links[0] == links[1] and ann.ask("POST", f"/members/{ann.id}/link").status_code == 401
    for _ in range(2):
        again = Member(http, **ok(redeem(http, founded["recovery"].lower()))["membership"])
        assert again.get()["you"] == ann.id and again.get()["has_recovery"]
    newer = ok(again.ask("POST", "/recovery"))["code"]
    assert [redeem(http, code).status_code for code in (founded["recovery"], newer)] == [404, 200]
    checked = [again.ask("POST", "/recovery/check", code=code) for code in (founded["recovery"], newer)]
    assert [each.status_code for each in checked] == [404, 204]


def test_the_owner_of_a_running_server_lets_a_member_back_in(http, server):
    ann = Member.founder(http, "Ann Lee")
    assert f"{ann.club}  healthy" in run_command("clubs", "--database", server.database).stdout
    asked = ("clubs", ann.club, "--database", server.database, "--link")
    link = json.loads(run_command(*asked, "ann lee", "--json").stdout)
    assert Member(http, **link).get()["you"] == ann.get()["you"] == link["member"]
    assert "There are: Ann Lee" in run_command(*asked, "Bo").stderr


@pytest.mark.parametrize("way_back", ["claim", "link", "merge"])
def test_removing_renews_the_invitation_and_one_who_is_let_back_in_has_their_games(http, way_back):
    ann, bo = club_of(http, 2)
    play(seated([ann, bo]))
    ok(ann.ask("DELETE", f"/members/{bo.id}"))
    join = partial(http.post, f"/api/clubs/{ann.club}/members")
    assert join(json={"invite": ann.invite, "name": "Back"}).status_code == 403
    ann.invite = ann.get()["invite"]
    if way_back == "claim":
        (offered,) = ok(redeem(http, ann.invite))["invitation"]["unclaimed"]
        back = Member(http, **ok(join(json={"invite": ann.invite, "name": "", "claim": offered["id"]})))
    elif way_back == "link":
        back = Member(http, **ok(ann.ask("POST", f"/members/{ann.get()['removed'][0]['id']}/link")))
    else:
        back = ann.bring("Back")
        ok(ann.ask("PATCH", f"/members/{bo.id}", merge_into=back.id))
    assert {row["member"]: row["games"] for row in back.get()["standings"]} == {ann.id: 1, back.id: 1}
    assert bo.ask("GET").status_code == 401


def test_one_club_is_founded_from_a_podium_and_the_other_players_are_invited(http):
    ann, bo = company(http)
    founded = ok(ann.ask("POST", "/club", name="Home", member="Ann"))
    assert error_of(bo.ask("POST", "/club", name="Ours", member="Bo")) == (409, "club-founded-already")
    assert bo.view()["club_founded"] == {"club": founded["club"], "name": "Home", "invite": founded["invite"]}
    assert founded["invite"] not in ann.spectator.ask("GET").text
