"""Moves on the live socket are the route's moves."""

import json

from grasshopper.server.limits import MESSAGES_IN_TEN_SECONDS
from tests.support.client import Seat, company, ok, whose_turn


def send(live, view, move=None, move_id="a", **more):
    move = view["legal_moves"][0] if move is None else move
    live.socket.send(json.dumps({"move": {"id": move_id, "version": view["version"], "move": move}} | more))
    views = []
    while "moved" not in (message := live.next()):
        views.append(message["view"])
    return message["moved"], views


def test_a_move_is_made_once_whichever_way_it_is_sent_again(http):
    seat, view = whose_turn(company(http))
    with seat.live() as live:
        answer, views = send(live, view)
        assert answer == {"id": "a"} and views[-1]["version"] == view["version"] + 1
        assert send(live, view)[0] == {"id": "a"}
    assert ok(seat.move(view, move_id="a"))["version"] == view["version"] + 1


def test_a_refusal_has_the_routes_status_and_words_and_leaves_the_socket_open(http):
    seat, view = whose_turn(company(http))
    with seat.live() as live, seat.spectator.live() as watching:
        by_route = seat.move(view, 5)
        assert send(live, view, 5)[0] == {"id": "a", "status": 422} | by_route.json()
        assert send(live, view, 5, language="de")[0]["error"] != by_route.json()["error"]
        assert send(live, view | {"version": 0})[0]["status"] == 409
        assert send(live, view, True)[0]["error"]["code"] == "server-field-wrong"
        assert send(watching, view)[0]["status"] == 401
        assert seat.view()["version"] == view["version"] and send(live, view)[0] == {"id": "a"}


def test_moves_that_are_made_count_against_no_limit_but_refused_ones_do(http):
    seat, made = Seat.host(http, max_hand=10, bots=["zero"], start=True), 0
    with seat.live() as live:
        while made <= MESSAGES_IN_TEN_SECONDS:
            view = seat.turn()
            assert send(live, view, move_id=made)[0] == {"id": made}
            made += 1
        for _ in range(2 * MESSAGES_IN_TEN_SECONDS + 1):
            live.socket.send(json.dumps({"move": {"id": "late", "version": view["version"], "move": 0}}))
        assert live.refusal() == (4429, "server-too-fast")
