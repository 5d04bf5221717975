"""One table of requests, good and bad, against a server and against a device."""

import json

import pytest

from grasshopper.browser.engine import CODE_PREFIX, OPERATIONS
from grasshopper.server import api
from grasshopper.table.keys import digest
from tests.helpers import EXAMPLES, ROOT
from tests.support.client import client_of
from tests.support.device import Storage
from tests.support.server import Server

RECORD = (EXAMPLES / "two-players-short.json").read_bytes()
SHEET = (EXAMPLES / "sheet-long.csv").read_bytes()
GAME = {"players": ["Ann", "Bo"], "max_hand": 1, "rounds": [{"bids": [0, 0], "tricks": [0, 1]}] * 2}
CHALLENGE = (ROOT / "tests/fixtures/v4/challenge-1.txt").read_text().strip()
LOSSES = {"own": 1, "levels": [1, 2, 3]}
TALLY = {"judge": "", "choices": 1, "mistakes": {}, "bids": LOSSES, "cards": LOSSES}
OK = None
# Who asks, what, with which body, and the error's code. `T` is the table, and `R` the review.
REQUESTS = [
    (None, "POST tables", b"", "server-not-json"),
    (None, "POST tables", b"[]", "server-not-json"),
    (None, "POST tables", b"[" * 9, "file-too-deep"),
    (None, "POST tables", b" " * 20_000, "server-body-too-large"),
    (None, "POST tables", {}, "server-field-missing"),
    (None, "POST tables", {"name": "Ann", "bots": "zero"}, "server-field-wrong"),
    (None, "POST tables", {"name": "Ann", "bots": ["os:system"]}, "server-field-not-among"),
    (None, "POST tables", {"name": "Ann", "rules": []}, "rules-not-an-object"),
    (None, "POST tables", {"name": "Ann", "rules": {"max_hand": 11}}, "rules-number"),
    (None, "POST tables", {"name": "Ann", "id": "short"}, "server-field-too-short"),
    (None, "PUT tables", {}, "server-wrong-method"),
    (None, "GET nothing", None, "server-no-such-route"),
    (None, "GET tables/nowhere", None, "table-not-found"),
    (None, "POST tables", {"name": "Ann", "rules": {"max_hand": 1}, "first_dealer": 0}, OK),
    (None, "POST T/join", {"name": "ann"}, "table-name-taken"),
    (None, "POST T/join", {"name": "Bo"}, OK),
    (None, "POST T/join", {"name": "Cy"}, OK),
    ("Cy", "PATCH T/players/2", {"token_hash": digest("mine"), "name": "Cyrus"}, OK),
    ("Cy", "PATCH T/players/0", {"token_hash": digest("mine")}, OK),
    ("Ann", "PATCH T", {"token_hash": digest("mine"), "host": 2, "players": []}, OK),
    ("mine", "GET T", None, "table-wrong-token"),
    ("Ann", "GET T?here=true", None, OK),
    ("Ann", "GET T?here=perhaps", None, "server-field-wrong"),
    ("Ann", "PATCH T/players/one", {}, "server-field-wrong"),
    ("Ann", "PATCH T", {"clock": 0}, "server-field-too-low"),
    ("Ann", "PATCH T", {"paused": 1}, "server-field-wrong"),
    ("Ann", "POST T/players/2/link", None, OK),
    ("Cy", "GET T", None, "table-link-replaced"),
    ("Ann", "DELETE T/players/2", None, OK),
    ("Bo", "POST T/bots", {"level": "zero"}, "table-host-only"),
    ("Ann", "POST T/bots", {"level": "zero"}, OK),
    ("Ann", "PATCH T", {"order": [0, 1, 3], "youngest": 3}, OK),
    (None, "GET T/record", None, "table-not-started"),
    (None, "POST T/start", None, "table-token-needed"),
    ("Ann", "POST T/start", None, OK),
    ("Ann", "POST T/moves", {"id": 1, "version": 8, "move": True}, "server-field-wrong"),
    ("Ann", "POST T/moves", {"id": 1, "version": 8, "move": 2}, "illegal-bid-range"),
    ("Ann", "POST T/moves", {"id": 1, "version": 7, "move": 1}, "table-stale"),
    ("Ann", "POST T/moves", {"id": 1, "version": 8, "move": 1}, OK),
    ("Ann", "POST T/moves", {"id": 1, "version": 8, "move": 0}, "table-id-used"),
    ("Bo", "GET T/hint", None, "coach-no-hints"),
    ("Bo", "POST T/hinted", None, OK),
    (None, "POST T/review-ahead", None, "table-token-needed"),
    (None, "POST waiting", {"seats": [{"code": "nowhere", "token": "none"}]}, OK),
    ("Bo", "POST T/shown", {"version": 9, "shown": True}, OK),
    ("Ann", "POST T/take-back", {"version": 9}, "table-take-back-in-company"),
    ("Ann", "POST T/propose-take-back", {"version": 9}, OK),
    ("Bo", "POST T/consent", {"proposal": 11, "agree": True}, OK),
    (None, "POST T/players/3/take-over", {"name": "Di"}, OK),
    ("Bo", "POST T/reactions", {"reaction": "<b>"}, "server-field-not-among"),
    ("Bo", "POST T/rematch", None, "table-not-finished"),
    (None, "GET T/record", None, OK),
    ("Bo", "DELETE T", None, "table-host-only"),
    ("Ann", "DELETE T", None, OK),
    ("Ann", "GET T", None, "table-not-found"),
    (None, "POST continuations", {"record": {}, "seats": [], "host": 0}, "server-field-missing"),
    (None, "POST tutorial", {"moves": []}, OK),
    (None, "POST tutorial", {"moves": [[]]}, "server-field-wrong"),
    (None, "POST progress", {"tallies": [TALLY]}, OK),
    (None, "POST progress", {"tallies": [TALLY | {"mistakes": {"luck": 1}}]}, "server-field-not-among"),
    (None, "POST progress", {"tallies": [TALLY | {"bids": {"own": float("nan")}}]}, "server-field-wrong"),
    (None, "GET puzzles/bid/0", None, "server-field-too-low"),
    (None, "GET puzzles/chess/1", None, "server-field-not-among"),
    (None, "GET daily/1999-01-01", None, "coach-no-such-day"),
    (None, "POST daily/today", {"name": " "}, "name-empty"),
    (None, "POST reviews", b"{}", "record-wrong-format"),
    (None, "POST reviews", RECORD, OK),
    (None, "GET R", None, OK),
    (None, "GET R/rounds/1", None, OK),
    (None, "GET R/seats/0?known=-1", None, "server-field-too-low"),
    (None, "GET R/seats/0/tally", None, "coach-review-not-ready"),
    (None, "GET R/seats/2/champion", None, "coach-no-such-seat"),
    (None, "POST R/what-if", {"seat": 0, "round": 1, "bots": "zero"}, OK),
    (
        None,
        "POST challenges",
        {"record": json.loads(RECORD), "seat": 0, "name": "Ann"},
        "challenge-needs-bots",
    ),
    (None, "POST challenges/read", {"text": CHALLENGE}, OK),
    (None, "POST challenges/read", {"text": CHALLENGE[:50]}, "challenge-cut"),
    (None, "POST challenges/play", {"text": CHALLENGE, "name": "Ed"}, OK),
    (None, "POST ratings", {"games": [GAME]}, OK),
    (None, "POST pad/import", SHEET, OK),
    (None, "POST pad/import?max_hand=11", SHEET, "server-field-too-high"),
    (None, "POST pad/import?encoding=rot13", SHEET, "server-field-not-among"),
    (None, "POST pad/season", {"games": [GAME]}, OK),
    (None, "POST pad/season", {"games": [GAME | {"max_hand": "1"}]}, "server-field-wrong"),
]
# They follow from the clock, the shuffle or the code.
BY_CHANCE = ("token", "hand", "why_not", "trump", "trump_card", "played_at", "turn_since")


def without_chance(answer):
    if isinstance(answer, dict):
        return {name: without_chance(value) for name, value in answer.items() if name not in BY_CHANCE}
    if isinstance(answer, list):
        return list(map(without_chance, answer))
    return answer.removeprefix(CODE_PREFIX) if isinstance(answer, str) else answer


async def answers_of(ask):
    tokens, places, answers = {"mine": "mine"}, {}, []
    for number, (who, line, body, code) in enumerate(REQUESTS):
        method, path = line.split()
        path = places.get(path[0], path[0]) + path[1:]
        content = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        # With the same keys, both give out the same ids and codes.
        answer = await ask(method, path, tokens.get(who), f"request {number}", content)
        fields = answer if isinstance(answer, dict) else {}
        assert fields.get("error", {}).get("code") == code, (line, body, answer)
        if "token" in fields and body and "name" in body:
            tokens[body["name"]], places["T"] = fields["token"], f"tables/{fields['code']}"
        if line == "POST reviews" and not code:
            places["R"] = f"reviews/{fields['id']}"
        answers.append(without_chance(answer))
    return answers


@pytest.mark.anyio
async def test_a_server_and_a_device_give_the_same_answers(tmp_path, tab):
    async def ask_server(method, path, token, key, content):
        headers = {"Idempotency-Key": key} | ({"Authorization": f"Bearer {token}"} if token else {})
        answer = http.request(method, f"/api/{path}", content=content, headers=headers)
        return (
            answer.json() | {"status": answer.status_code}
            if answer.is_error
            else json.loads(answer.text or "null")
        )

    with Server(tmp_path) as server, client_of(server.url) as http:
        of_the_server = await answers_of(ask_server)
    async with tab(Storage()) as ask_device:
        assert await answers_of(ask_device) == of_the_server


def test_the_table_asks_for_every_operation_of_a_device():
    asked = (
        line.partition("?")[0].replace(" T", " tables/A").replace(" R", " reviews/A").split()
        for _, line, *_ in REQUESTS
    )
    reached = {
        (method, each.path)
        for method, path in asked
        for each in OPERATIONS.all
        if each.pattern.fullmatch(f"/api/{path}")
    }
    assert {(each.method, each.path) for each in OPERATIONS.all} <= reached


def test_a_device_lacks_only_what_is_declared_for_a_server_alone():
    lacking = [each for each in api.OPERATIONS.all if each not in OPERATIONS.all]
    assert {each.work.__module__.split(".")[-2] for each in lacking} == {"server_only"}
