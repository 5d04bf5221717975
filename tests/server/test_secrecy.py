"""Nobody is sent a card that they may not see."""

import json
import random
import re
from contextlib import ExitStack

import pytest
from pydantic import TypeAdapter

from grasshopper import from_record
from grasshopper.table.view import TableView
from grasshopper.table.viewing import lesson_view
from tests.helpers import random_positions, with_other_unseen_cards
from tests.support.client import client_of, company, ok, whose_turn

VIEW = TypeAdapter(TableView)
CARD = re.compile(r"(?<![\w-])[RYGB](?:20|1\d|[1-9])(?![\w-])")


def positions_of(record):
    """The game before every move, and at its end."""
    game = from_record(record)
    position = game.start(game.players, game.rules, game.deals, game.first_dealer)
    while not position.finished:
        yield position
        now = position.round
        whole = game.rounds[now.number - 1]
        played = len(list(now.plays()))
        position = position.after(whole.bids[now.to_move] if now.bidding else list(whole.plays())[played][1])
    yield position


def cards_shown(game, seat):
    """Worked out from the deals, not from a view: this round and the last, and the seat's own cards."""
    shown = {
        card for each in game.rounds[-2:] for card in (each.trump_card, *(card for _, card in each.plays()))
    }
    if seat is not None and not game.round.blind:
        shown |= set(game.deals[game.round.number - 1].hands[seat])
    return set(map(str, shown))


@pytest.mark.parametrize("lead", ["bidder", "winner"])
def test_the_bytes_of_a_whole_game(server, lead):
    answers = []
    with client_of(server.url) as http, ExitStack() as stack:
        seats = company(http, 3, bots=["casual"], rules={"lead": lead, "max_hand": 4})
        everybody = {0: seats[0], 2: seats[1], 3: seats[2], None: seats[0].spectator}
        sockets = {number: stack.enter_context(seat.live()) for number, seat in everybody.items()}
        http.event_hooks["response"].append(answers.append)
        chance = random.Random(1)
        records = []
        while (view := (turn := whose_turn(seats))[1])["phase"] != "finished":
            mover = turn[0]
            refused = mover.move(view, 11)
            assert refused.status_code == 422 and not CARD.search(refused.text)
            records.append((view["round"], mover.record()))
            mover.spectator.view()
            ok(mover.move(view, chance.choice(view["legal_moves"])))
        record = seats[0].record()
        by_token = {f"Bearer {seat.token}": number for number, seat in everybody.items()}
        sent = [
            (by_token.get(answer.request.headers.get("authorization")), answer.text, answer.json())
            for answer in answers
            if "phase" in answer.json()
        ]
        for number, live in sockets.items():
            while (
                not sent[-1][1].startswith('{"view"')
                or sent[-1][0] != number
                or sent[-1][2]["to_move"] is not None
            ):
                text = live.socket.recv(60)
                sent.append((number, text, json.loads(text)["view"]))

    positions = list(positions_of(record))
    first = view["version"] - len(positions) + 1
    assert len(sent) > 5 * len(positions)
    for number, text, fields in sent:
        assert set(CARD.findall(text)) == cards_shown(positions[fields["version"] - first], number)
        assert not any(seat.token in text for seat in seats)
        declared = VIEW.validate_json(json.dumps(fields), strict=True)
        # The schema fills in the house rules that an answer leaves out.
        assert VIEW.dump_python(declared, mode="json") | {"rules": {"lead": lead, "max_hand": 4}} == fields
    for round_number, earlier in records:
        assert earlier["rounds"] == record["rounds"][: round_number - 1]

    stored = b"".join(path.read_bytes() for path in server.folder.glob("games.db*"))
    assert seats[0].code.encode() in stored and not any(seat.token.encode() in stored for seat in seats)
    logged = server.output
    assert '"route": "/api/tables/{code}/moves"' in logged and not CARD.search(logged)
    assert not any(secret in logged for secret in (seats[0].code, "Guest", *(seat.token for seat in seats)))


@pytest.mark.parametrize("seats", [2, 7])
def test_games_that_differ_only_in_unseen_cards_look_the_same(seats):
    levels = ["zero"] * seats
    for index, game in enumerate(random_positions(seats, max_hand=3, seed=seats)):
        seat = index % seats
        twin = with_other_unseen_cards(game, seat, seed=index)
        assert lesson_view(game.view(seat), levels, "game") == lesson_view(twin.view(seat), levels, "game")


def test_a_view_says_why_a_card_is_not_legal_and_who_is_winning():
    withheld = 0
    for game in random_positions(4, max_hand=5, seed=3):
        if game.phase == "playing":
            view = lesson_view(game.view(game.to_move), ["zero"] * 4, "game")
            assert sorted([*view.legal_moves, *view.why_not]) == sorted(view.hand)
            assert set(view.why_not.values()) <= {"illegal-must-trump"}
            assert [play.winning for play in view.current.on_table[-1:]] == [game.round.winning][
                : len(game.round.on_table)
            ]
            withheld += len(view.why_not)
    assert withheld
