"""The lobby, seats, stand-ins, bedtime and rematches."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from grasshopper import from_record
from grasshopper.server.limits import SOCKETS_PER_SEAT
from tests.support.client import Seat, company, error_of, ok, play, whose_turn


def of_seats(view, field):
    return [seat[field] for seat in view["seats"]]


def test_the_host_arranges_the_lobby(http):
    ann, ben, cy = company(http, 3, start=False)
    ok(ann.ask("POST", "/bots", level="beginner"))
    ok(ann.change_player(3, bot="zero", name="Robo"))
    ok(ann.change_player(1, hints=True))
    ok(ben.change_player(1, name="Ben"))
    with cy.live() as live:
        live.next()
        ok(ann.ask("DELETE", "/players/2"))
        assert live.refusal() == (4401, "table-seat-removed")
    assert error_of(ann.ask("PATCH", order=[3, 2, 1, 0])) == (409, "table-order-outdated")
    assert error_of(ann.ask("PATCH", youngest=2)) == (404, "table-no-such-player")
    ok(ann.ask("PATCH", order=[3, 1, 0], youngest=0, rules={"lead": "winner", "max_hand": 4}))

    view = ok(ann.ask("POST", "/start"))
    assert of_seats(view, "name") == ["Robo", "Ben", "Ann"]
    assert of_seats(view, "bot") == ["zero", None, None]
    assert of_seats(view, "hints") == [False, True, False]
    assert (view["seat"], view["first_dealer"], view["rules"]["lead"]) == (2, 2, "winner")
    assert view["hand_sizes"] == [1, 2, 3, 4, 3, 2, 1, 1]
    for late in ({"order": [0, 1, 3]}, {"rules": {}}, {"youngest": None}):
        assert error_of(ann.ask("PATCH", **late)) == (409, "table-started")
    assert error_of(ann.ask("DELETE", "/players/1")) == (409, "table-started")


def test_a_guest_has_none_of_the_hosts_powers(http):
    ann, ben = company(http, start=False)
    before = ben.view()
    for answer in (
        ben.ask("POST", "/bots", level="zero"),
        ben.ask("PATCH", clock=5),
        ben.ask("DELETE"),
        ben.ask("DELETE", "/players/0"),
        ben.ask("POST", "/players/0/link"),
        ben.change_player(1, hints=True),
        ben.change_player(1, host=True),
        ben.change_player(0, name="Silly"),
    ):
        assert error_of(answer) == (403, "table-host-only")
    assert ben.view()["revision"] == before["revision"]
    assert of_seats(ok(ann.change_player(1, host=True)), "host") == [False, True]


def test_a_host_who_leaves_hands_the_role_on(http):
    ann, ben = company(http, start=False)
    ok(ann.ask("DELETE", "/players/0"))
    assert of_seats(ben.view(), "host") == [True]
    assert error_of(ben.ask("DELETE", "/players/1")) == (409, "table-last-person")


def test_hints_are_on_for_somebody_alone_against_bots(http):
    ann = Seat.host(http, bots=["zero"])
    assert of_seats(ann.view(), "hints") == [True, False]
    assert of_seats(ann.guest("Ben").view(), "hints") == [False] * 3


def test_a_new_link_replaces_the_old_one_for_all_to_see(http):
    ann, ben = company(http)
    before = ben.view()
    with ben.live() as lost_phone:
        lost_phone.next()
        new_phone = Seat(http, ann.code, ok(ann.ask("POST", "/players/1/link"))["token"])
        assert lost_phone.refusal() == (4401, "table-link-replaced")
    assert error_of(ben.ask("GET")) == error_of(ben.move(before, 0)) == (401, "table-link-replaced")
    after = new_phone.view()
    assert (after["hand"], after["version"]) == (before["hand"], before["version"])
    assert of_seats(ann.spectator.view(), "links_reissued") == [0, 1]


def test_old_sockets_never_block_a_new_one(http):
    ann = Seat.host(http)
    with ExitStack() as stack:
        sockets = []
        for _ in range(SOCKETS_PER_SEAT + 1):
            sockets.append(stack.enter_context(ann.live()))
            assert sockets[-1].next()["view"]["seat"] == 0
        assert sockets[0].refusal() == (4429, "server-too-many-connections")


def test_a_bot_stands_in_for_somebody_away_until_they_take_the_seat_back(http):
    ann, ben = company(http, max_hand=3)
    with ben.live() as live:
        version = live.next()["view"]["version"]
        assert error_of(ann.change_player(1, stand_in=True)) == (409, "table-not-away")
    assert ann.until(lambda view: view["seats"][1]["away"])["version"] == version
    ok(ann.change_player(1, stand_in=True))
    assert error_of(ann.change_player(0, stand_in=True)) == (409, "table-last-person")
    assert error_of(ann.change_player(1, stand_in=False)) == (403, "table-own-seat-only")
    play([ann], until=lambda view: view["round"] == 3)
    back = ok(ben.change_player(1, stand_in=False))
    assert (back["seats"][1]["away"], back["seats"][1]["stand_in"], len(back["hand"])) == (False, False, 3)
    assert play([ben, ann], until=lambda view: view["seat"] == 1)["round"] == 3


def test_the_game_goes_on_without_somebody_who_leaves(http):
    ann, ben, cy = company(http, 3, max_hand=1)
    ok(ann.ask("DELETE", "/players/0"))
    last = play([ben, cy])
    assert (of_seats(last, "left"), of_seats(last, "host")) == ([True, False, False], [False, True, False])
    assert of_seats(ok(cy.ask("POST", "/rematch")), "name") == ["Guest 1", "Guest 2"]


def test_a_paused_game_waits(http):
    seats = company(http, clock=3600)
    mover, view = whose_turn(seats)
    assert 0 < view["clock"]["left"] <= 3600
    paused = ok(seats[0].ask("PATCH", paused=True))
    assert paused["clock"] == {"seconds": 3600, "deadline": None, "left": None}
    assert mover.view()["legal_moves"] == []
    assert error_of(mover.move(view)) == (409, "table-on-pause")
    assert ok(seats[0].ask("PATCH", paused=False, clock=None))["clock"] is None
    ok(mover.move(view))


def test_the_host_ends_the_game_after_this_round(http):
    seats = company(http, max_hand=5)
    assert ok(seats[0].ask("PATCH", ending=True))["ending"]
    assert not ok(seats[0].ask("PATCH", ending=False))["ending"]
    play(seats, until=lambda view: view["round"] == 2)
    ok(seats[0].ask("PATCH", ending=True))
    last = play(seats)
    assert (last["round"], last["current"]["finished"], last["hand"], last["ending"]) == (2, True, [], True)
    assert last["totals"][last["winners"][0]] == max(last["totals"])
    record = seats[0].record()
    assert record["ended_early"] and from_record(record).totals == last["totals"]
    assert error_of(seats[0].ask("PATCH", ending=False)) == (409, "table-finished")


def test_one_rematch_keeps_the_company_together(http):
    seats = company(http, 3, max_hand=1, bots=["zero"])
    assert error_of(seats[0].ask("POST", "/rematch")) == (409, "table-not-finished")
    last = play(seats)
    with ThreadPoolExecutor(3) as pool:
        views = list(pool.map(lambda seat: ok(seat.ask("POST", "/rematch")), seats))
    (code,) = {view["code"] for view in views}
    assert seats[0].view()["rematch"] == code != last["code"]
    assert [view["seat"] for view in views] == [0, 2, 3]
    assert (views[0]["phase"], of_seats(views[0], "name")) == ("lobby", of_seats(last, "name"))
    ok(Seat(http, code, seats[0].token).ask("DELETE"))
    assert ok(seats[1].ask("POST", "/rematch"))["code"] != code


def test_the_game_ends_after_the_round_that_the_host_is_looking_at(http):
    seats = company(http, max_hand=5, bots=["zero"])
    play(seats, until=lambda view: view["round"] == 3)
    assert error_of(seats[0].ask("PATCH", ending=True, round=1)) == (409, "table-round-passed")
    assert ok(seats[0].ask("PATCH", ending=True, round=3))["phase"] == "bidding"
    last = ok(seats[0].ask("PATCH", ending=True, round=2))
    assert (last["phase"], last["round"], last["current"]["finished"]) == ("finished", 2, True)
    assert from_record(seats[0].record()).totals == last["totals"]

    seats = company(http, max_hand=5)
    play(seats, until=lambda view: view["round"] == 2 and view["current"]["on_table"])
    assert error_of(seats[0].ask("PATCH", ending=True, round=1)) == (409, "table-round-passed")
    assert ok(seats[0].ask("PATCH", ending=True, round=2))["phase"] == "playing"


def test_any_player_may_end_a_pause_but_do_no_more(http):
    ann, ben = company(http)
    assert error_of(ben.ask("PATCH", paused=True)) == (403, "table-host-only")
    ok(ann.ask("PATCH", paused=True))
    assert error_of(ben.ask("PATCH", paused=False, ending=True)) == (403, "table-host-only")
    assert not ok(ben.ask("PATCH", paused=False))["paused"]


def test_the_same_id_gets_the_same_seat_and_a_name_alone_never_does(http):
    ann = Seat.host(http)

    def join(**secret):
        return ann.spectator.ask("POST", "/join", name="Ben", **secret)

    ticket = ok(join(id="ben's secret"))
    assert error_of(join()) == error_of(join(id="another secret")) == (409, "table-name-taken")
    ok(ann.ask("POST", "/start"))
    assert ok(join(id="ben's secret")) == ticket
    ok(ann.ask("POST", "/players/1/link"))
    assert error_of(join(id="ben's secret")) == (401, "table-link-replaced")


def test_a_link_replaced_on_the_podium_is_replaced_in_the_rematch(http):
    ann, ben = company(http, max_hand=1)
    play([ann, ben])
    code = ok(ann.ask("POST", "/rematch"))["code"]
    token = ok(ann.ask("POST", "/players/1/link"))["token"]
    assert error_of(Seat(http, code, ben.token).ask("GET")) == (401, "table-link-replaced")
    assert Seat(http, code, token).view()["seat"] == 1
    assert of_seats(ok(Seat(http, ann.code, token).ask("POST", "/rematch")), "links_reissued") == [0, 1]


def test_somebody_who_left_gets_a_seat_when_they_join_the_rematch(http):
    ann, ben, cy = company(http, 3, max_hand=1)
    ok(ben.ask("DELETE", "/players/1"))
    play([ann, cy])
    ok(ann.ask("POST", "/rematch"))
    view = ok(ben.ask("POST", "/rematch"))
    assert (view["seat"], of_seats(view, "name")) == (2, ["Ann", "Guest 2", "Guest 1"])
    token = ok(ann.ask("POST", "/players/1/link"))["token"]
    assert Seat(http, view["code"], token).view()["seat"] == 2


def test_against_bots_a_move_can_be_taken_back(http):
    ann = Seat.host(http, bots=["casual", "zero"], start=True)
    first = ann.turn()
    assert not first["can_take_back"]
    assert (
        error_of(ann.ask("POST", "/take-back", version=first["version"]))[1] == "table-nothing-to-take-back"
    )
    later = play([ann], until=lambda view: view["round"] == 2)
    assert error_of(ann.ask("POST", "/take-back", version=first["version"])) == (409, "table-stale")
    view = later
    for _ in ("the card", "the bid"):
        view = ok(ann.ask("POST", "/take-back", version=view["version"]))
    assert view["practice"] and view["version"] == later["version"] + 2
    assert all(view[name] == first[name] for name in ("current", "hand", "sheet", "legal_moves"))
    play([ann])
    assert ann.record()["practice"]
    again = ok(ann.ask("POST", "/rematch"))
    assert (again["phase"], again["practice"]) == ("bidding", False)


def test_in_company_a_move_stands(http):
    mover, view = whose_turn(company(http))
    after = ok(mover.move(view))
    assert not after["can_take_back"]
    assert (
        error_of(mover.ask("POST", "/take-back", version=after["version"]))[1] == "table-take-back-in-company"
    )


def test_a_reaction_reaches_everybody_and_leaves_the_version_alone(http):
    ann, ben = company(http)
    with ann.live() as live:
        before = live.next()["view"]
        ok(ben.ask("POST", "/reactions", reaction="well-played"))
        after = live.until(lambda view: view["reactions"])
    assert [(each["seat"], each["reaction"]) for each in after["reactions"]] == [(1, "well-played")]
    assert after["version"] == before["version"]
    assert error_of(ben.ask("POST", "/reactions", reaction="my own words")) == (422, "server-field-not-among")


def test_the_host_deletes_a_game(http):
    ann, ben = company(http)
    with ben.live() as live:
        live.next()
        ok(ann.ask("DELETE"))
        assert live.refusal() == (4404, "table-not-found")
    assert error_of(ann.ask("GET", "/record")) == (404, "table-not-found")
