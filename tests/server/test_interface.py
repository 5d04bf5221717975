"""The fixed HTTP interface, as a program with no socket and no Origin uses it."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from grasshopper import bots, from_record
from grasshopper.scorepad.sheet import result_of
from grasshopper.table.view import BotName
from tests.support.client import Seat, company, error_of, ok, play, whose_turn


@pytest.mark.parametrize(("lead", "count"), [("bidder", 1), ("winner", 6)])
def test_a_whole_game_against_bots(http, lead, count):
    body = {"name": "Ann", "rules": {"lead": lead, "max_hand": 3}, "bots": ["casual"] * count}
    created = http.post("/api/tables", json=body)
    assert (created.status_code, created.json()["seat"]) == (201, 0)
    ann = Seat(http, created.json()["code"], created.json()["token"])
    assert ann.view()["phase"] == "lobby"
    assert ok(ann.ask("POST", "/start"))["phase"] == "bidding"
    last = play([ann])

    record = ann.spectator.record()
    game = from_record(record)
    assert game.finished and record["rules"] == body["rules"]
    assert (last["totals"], last["winners"], last["to_move"]) == (game.totals, game.winners, None)
    result = result_of(game)
    assert [{name: line[name] for name in result["rounds"][0]} for line in last["sheet"]] == result["rounds"]
    assert record["id"] == last["id"] and datetime.fromisoformat(record["played_at"]).tzinfo
    assert not record["practice"] and not record["ended_early"]


def test_the_usual_rules_and_every_bot_are_offered(http):
    ticket = ok(http.post("/api/tables", json={"name": "Ann", "rules": None, "later": "ignored"}))
    assert Seat(http, ticket["code"]).view()["rules"] == {"lead": "bidder", "max_hand": 10}
    assert set(BotName.__args__) == set(bots.NAMES)


def test_joining_is_refused_when_full_started_or_the_name_is_taken(http):
    host = Seat.host(http, name="Zoë", bots=["zero"] * 5)
    assert error_of(host.spectator.ask("POST", "/join", name=" ZOË ")) == (409, "table-name-taken")
    joined = host.spectator.ask("POST", "/join", name="Ben")
    assert (joined.status_code, joined.json()["seat"]) == (201, 6)
    assert error_of(host.spectator.ask("POST", "/join", name="Cy")) == (409, "table-full")
    ok(host.ask("POST", "/start"))
    assert error_of(host.spectator.ask("POST", "/join", name="Cy")) == (409, "table-started")


def test_only_the_host_starts_and_only_with_company(http):
    host = Seat.host(http)
    assert error_of(host.ask("POST", "/start")) == (409, "table-too-few")
    assert error_of(host.guest("Ben").ask("POST", "/start")) == (403, "table-host-only")
    assert error_of(host.spectator.ask("POST", "/start")) == (401, "table-token-needed")
    assert error_of(host.move({"version": 1}, 0)) == (409, "table-not-started")
    ok(host.ask("POST", "/start"))
    assert error_of(host.ask("POST", "/start")) == (409, "table-started")


def test_a_seat_is_its_token(http):
    host, _ = company(http)
    watched = host.spectator.view()
    assert (watched["seat"], watched["hand"], watched["legal_moves"]) == (None, [], [])
    for wrong in ("guess", Seat.host(http).token):
        assert error_of(Seat(http, host.code, wrong).ask("GET")) == (401, "table-wrong-token")
    assert error_of(Seat(http, "nowhere").ask("GET")) == (404, "table-not-found")
    typed = f"{host.code[:3]}-{host.code[3:]}".lower()
    assert Seat(http, typed, host.token).view() == host.view()


def test_a_wrong_move_changes_nothing(http):
    seats = company(http)
    mover, view = whose_turn(seats)
    other = seats[1 - view["seat"]]
    assert other.view()["legal_moves"] == []
    assert error_of(other.move(view, 0)) == (409, "table-not-your-turn")
    assert error_of(mover.move(view | {"version": view["version"] - 1})) == (409, "table-stale")
    assert error_of(mover.spectator.move(view)) == (401, "table-token-needed")
    assert error_of(mover.move(view, 2)) == (422, "illegal-bid-range")
    assert error_of(mover.move(view, view["hand"][0])) == (422, "illegal-bid-first")
    assert view["why_not"] == {view["hand"][0]: "illegal-bid-first"}
    for nonsense in (True, 1.0, "1", "R21", [0], {}, 10**400):
        assert mover.move(view, nonsense).status_code == 422
    assert mover.view() == view


def test_the_same_id_again_changes_nothing(http):
    seats = company(http)
    view = play(seats, until=lambda view: view["phase"] == "playing")
    mover, card = seats[view["seat"]], view["legal_moves"][0]
    after = ok(mover.move(view, card.lower(), "mine"))
    assert after["version"] == view["version"] + 1
    assert ok(mover.move(view, card, "mine")) == after
    assert error_of(mover.move(view, 0, "mine")) == (409, "table-id-used")
    # Ids belong to their seat.
    other, its_view = whose_turn(seats)
    assert ok(other.move(its_view, move_id="mine"))["version"] == after["version"] + 1
    play(seats)
    assert ok(mover.move(view, card, "mine"))["phase"] == "finished"


def test_the_record_holds_the_finished_rounds_only(http):
    seats = company(http)
    assert seats[0].record()["rounds"] == []
    play(seats, until=lambda view: view["round"] == 2 and view["phase"] == "playing")
    assert len(seats[0].record()["rounds"]) == 1


def test_a_socket_hears_every_change_and_answers_pings(http):
    seats = company(http, max_hand=1)
    with seats[1].live() as own, seats[0].spectator.live() as watching:
        first = own.next()["view"]
        assert first == seats[1].view() and watching.next()["view"]["seat"] is None
        own.socket.send(json.dumps({"ping": True}))
        assert own.next() == {"pong": True}
        last = play(seats)
        for live in (own, watching):
            versions = set()
            live.until(lambda view, seen=versions: seen.add(view["version"]) or view["phase"] == "finished")
            assert versions >= set(range(first["version"] + 1, last["version"] + 1))


def test_a_socket_is_told_why_it_is_refused(http):
    host = Seat.host(http)
    with Seat(http, host.code, "guess").live() as live:
        assert live.refusal() == (4401, "table-wrong-token")
    with Seat(http, "nowhere").live() as live:
        assert live.refusal() == (4404, "table-not-found")
    for hello in ("{", "[" * 500, '{"token": 5}', b"\xff"):
        with host.live(hello=False) as live:
            live.socket.send(hello)
            assert live.refusal() == (4400, "server-wrong-hello")


def at_once(*requests):
    with ThreadPoolExecutor(len(requests)) as pool:
        return sorted(answer.status_code for answer in pool.map(lambda request: request(), requests))


@pytest.mark.parametrize("attempt", range(5))
def test_of_racing_requests_exactly_one_takes_effect(http, attempt):
    host = Seat.host(http, bots=["zero"] * 5)
    joins = (lambda name=name: host.spectator.ask("POST", "/join", name=name) for name in "ABCD")
    assert at_once(*joins) == [201, 409, 409, 409]
    assert len(host.view()["seats"]) == 7

    seats = company(http, 3)
    mover, view = whose_turn(seats)
    assert at_once(*[lambda: mover.move(view, 0, "twice")] * 4) == [200] * 4
    assert mover.view()["version"] == view["version"] + 1
    mover, view = whose_turn(seats)
    assert at_once(lambda: mover.move(view, 0), lambda: mover.move(view, 1)) == [200, 409]
    assert mover.view()["version"] == view["version"] + 1
