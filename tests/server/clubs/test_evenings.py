from statistics import fmean

import pytest

from tests.support.client import client_of, ok, play, whose_turn
from tests.support.clubs import Member, begin_evening, club_of, tables_of
from tests.support.server import Server, wait_for


def test_all_tables_get_the_same_deals_and_the_score_follows_the_rules(http):
    members = club_of(http, 5)
    evening, expected = begin_evening(members, table_size=3), {each.id: 0 for each in members}
    for game in (1, 2):
        tables = tables_of(members, evening, game)
        totals = [play(seats, seed=index)["totals"] for index, seats in enumerate(tables)]
        shown = [each for each in members[0].get(evening)["tables"] if each["game"] == game]
        records = [seats[0].record() for seats in tables]
        assert len({str([(r["first_dealer"], each["hands"]) for each in r["rounds"]]) for r in records}) == 1
        for table, own in zip(shown, totals, strict=True):
            for seat, member in enumerate(table["members"]):
                if member:
                    expected[member] += own[seat] - fmean(each[seat] for each in totals)
    end = members[1].get(evening)
    assert end["finished"] and {row["member"]: row["score"] for row in end["standings"]} == pytest.approx(
        expected
    )
    assert {row["games"] for row in members[0].get()["standings"]} == {2}


def test_no_card_leaves_a_table_until_the_game_is_over_everywhere(http):
    organiser, *players = club_of(http, 5)
    body = {"members": [each.id for each in players], "games": 1, "table_size": 2, "rules": {"max_hand": 1}}
    evening = f"/evenings/{ok(organiser.ask('POST', '/evenings', **body))['evening']}"
    first, second = tables_of(players, evening, 1)
    projector = Member(http, organiser.club, None, organiser.get(evening)["projector"])
    assert projector.get(evening)["projector"] is players[0].get(evening)["projector"] is None
    assert projector.ask("GET").status_code == projector.ask("PATCH", evening, games=2).status_code == 401

    seat, view = whose_turn(first)
    assert not any(each["host"] or each["hints"] for each in view["seats"])
    ok(seat.move(view))
    for route in ("/take-back", "/propose-take-back"):
        assert seat.ask("POST", route, version=view["version"] + 1).status_code == 403
    assert seat.ask("GET", "/hint").status_code == seat.ask("PATCH", paused=True).status_code == 403
    play(first)
    assert seat.ask("POST", "/rematch").status_code == seat.ask("GET", "/record").status_code == 403
    for outsider in (
        seat.spectator,
        organiser.at(seat.code),
        projector.at(seat.code),
        type(seat)(http, seat.code, second[0].token),
    ):
        assert outsider.ask("GET").status_code == outsider.ask("GET", "/record").status_code == 403
        with outsider.live() as live:
            assert live.refusal() == (4403, "club-evening-secret")
    assert organiser.get()["games"] == organiser.get("/export")["games"] == []
    play(second)
    assert organiser.get(evening)["finished"] and seat.spectator.record() == organiser.at(seat.code).record()


def test_latecomers_join_the_next_game_and_a_stuck_table_is_moved_on(http):
    *early, late = members = club_of(http, 5)
    evening = begin_evening(early, games=3, table_size=2)
    ok(
        members[0].ask(
            "PATCH", evening, members=[each.id for each in members if each is not early[3]], games=2
        )
    )
    for seats in tables_of(members, evening, 1):
        ok(members[0].ask("POST", f"{evening}/tables/{seats[0].code}/move-on", everybody=True))
    shown = wait_for(lambda: (found := late.get(evening))["game"] == 2 and found)
    playing = {each for table in shown["tables"] if table["game"] == 2 for each in table["members"]}
    assert playing == {each.id for each in (*early[:3], late)} and shown["games"] == 2


def test_an_evening_of_sixty_behind_one_address_meets_no_limit(tmp_path):
    with Server(tmp_path) as server, client_of(server.url) as http:
        members = club_of(http, 60)
        evening = begin_evening(members)
        for game in (1, 2):
            for member in members:
                assert len([table for table in member.get()["tables"] if table["yours"]]) == 1
            for seats in tables_of(members, evening, game):
                play(seats)
        assert len(members[-1].get(evening)["standings"]) == 60


def test_moving_on_from_a_stale_screen_takes_no_other_seat(http):
    members = club_of(http, 4)
    evening = begin_evening(members)
    (seats,) = tables_of(members, evening, 1)

    def stand_ins_after_moving_on(seat):
        ok(members[0].ask("POST", f"{evening}/tables/{seats[0].code}/move-on", seat=seat))
        return [at for at, each in enumerate(seats[0].view()["seats"]) if each["stand_in"]]

    slow, view = whose_turn(seats)
    ok(slow.move(view))
    assert stand_ins_after_moving_on(view["seat"]) == []
    following = slow.view()["to_move"]
    assert stand_ins_after_moving_on(following) == [following]
    wait_for(lambda: slow.view()["to_move"] != following)
    assert stand_ins_after_moving_on(following) == [following]


def test_the_same_secret_begins_one_evening(http):
    members = club_of(http, 4)
    assert begin_evening(members, id="a secret") == begin_evening(members, id="a secret")
    assert len(members[0].get()["evenings"]) == len(members[0].get()["tables"]) == 1
    begin_evening(members, id="another secret")
    assert len(members[0].get()["evenings"]) == 2
